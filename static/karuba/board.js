/** The middle of the table: your island with your choice drawn on it, or on a TV everyone's. */

/** @import { Table } from "./table.js" */
import { h } from "../shell/dom.js";
import { picture, tile } from "./art.js";
import { cellSquare, islandPicture, onSquare, placeSquare } from "./island.js";
import { nameplate } from "./plates.js";
import { scores } from "./scores.js";
import { squares } from "./squares.js";
import { tray } from "./tray.js";

/** @param {Table} table */
export function board(table) {
  const { session, shown } = table;
  const result = !table.resultPutAway && shown.result && scores(table, shown.result);
  const content = session.tv
    ? archipelago(table)
    : [h("div.own", largeIsland(table), !result && squares(table)), tray(table)];
  return h(
    "section.board-frame",
    { "aria-label": table.island ? "Your island" : "Islands" },
    content,
    result,
  );
}

/** Someone who only watches is shown the first seat's. @param {Table} table */
function largeIsland(table) {
  const { data, view, you } = table;
  const { colour, beach, jungle } = table.pick;
  const layout = colour ? { ...view.layout, [colour]: { beach, jungle } } : view.layout;
  return islandPicture(data, layout, view.islands[you ?? 0], {
    stacks: view.stacks,
    justLaid: table.justLaid[you ?? 0],
    doomed: table.wouldCutOff,
    lifted: table.draft.explorer,
    under: intention(table),
  });
}

/** The tile on its cell, or the explorer's footprints, before the round resolves. @param {Table} table */
function intention(table) {
  const { data, view, own, intended } = table;
  const look = { firm: !table.draft.action, fatal: table.wouldCutOff.length };
  if (intended?.type === "place" && view.tile) {
    return onSquare("span.intended", cellSquare(intended.cell), { class: look }, tile(data, view.tile));
  }
  const route = intended?.type === "move" ? own?.routes[intended.colour]?.[intended.to] : undefined;
  return route?.map((place, step) => {
    const square = placeSquare(data, view.layout[intended?.colour], place);
    return step < route.length - 1
      ? onSquare("span.footprint", square, {}, h("b", step + 1))
      : onSquare("span.intended.arrival", square, { class: look }, picture(`explorers/${intended?.colour}`));
  });
}

/** @param {Table} table */
function archipelago(table) {
  const { data, view } = table;
  const all = view.islands.map((island, seat) =>
    h(
      "li",
      { key: seat },
      h(
        "div.plate",
        nameplate(table, seat),
        islandPicture(data, view.layout, island, { stacks: view.stacks, justLaid: table.justLaid[seat] }),
      ),
    ),
  );
  return h("ul.archipelago", all);
}
