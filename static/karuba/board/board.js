/** Draws the middle of the table: your island with your choice on it, or on a TV everyone's. */

/** @import { Action } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { h, t } from "../../shell/sdk.js";
import { picture, tile } from "../art.js";
import { cellSquare, islandPicture, onSquare, placeSquare } from "./island.js";
import { nameplate } from "./plates.js";
import { scores } from "./scores.js";
import { hoveredAction, squares } from "./squares.js";
import { tray } from "./tray.js";

/** @param {Table} table */
export function board(table) {
  const { session, shown } = table;
  const result = !table.resultPutAway && shown.result && scores(table, shown.result);
  const content = session.tv
    ? archipelago(table)
    : [
        !table.island && h("p.whose", table.piece(0), t("{player}’s island", { player: table.who(0) })),
        h("div.own", largeIsland(table), !result && squares(table)),
        tray(table),
      ];
  return h(
    "section.board-frame",
    { "aria-label": table.island ? t("Your island") : t("Islands") },
    content,
    result,
  );
}

/** Draws this player's island, or the first seat's for someone who only watches. @param {Table} table */
function largeIsland(table) {
  const { data, view, you } = table;
  const { colour, beach, jungle } = table.pick;
  const layout = colour ? { ...view.layout, [colour]: { beach, jungle } } : view.layout;
  return islandPicture(data, layout, view.islands[you ?? 0], {
    stacks: view.stacks,
    justLaid: table.justLaid[you ?? 0],
    doomed: table.wouldCutOff,
    lifted: table.draft.explorer,
    under: [
      !table.draft.action && intention(table, table.session.suggested, { faint: true }),
      intention(table, hoveredAction(table), { faint: true }),
      intention(table, table.intended, { firm: !table.draft.action }),
    ],
  });
}

/**
 * Draws the tile on its cell, or the explorer's footprints, before the round resolves.
 * @param {Table} table
 * @param {Action | null | undefined} intended
 * @param {{ faint?: boolean, firm?: boolean }} certainty
 */
function intention(table, intended, certainty) {
  const { data, view, own } = table;
  const look = { ...certainty, fatal: table.cutOffBy(intended).length };
  if (intended?.type === "place" && view.tile) {
    return onSquare("span.intended", cellSquare(intended.cell), { class: look }, tile(data, view.tile));
  }
  const route = intended?.type === "move" ? own?.routes[intended.colour]?.[intended.to] : undefined;
  return route?.map((place, step) => {
    const square = placeSquare(data, view.layout[intended?.colour], place);
    return step < route.length - 1
      ? onSquare("span.footprint", square, { class: certainty }, h("b", step + 1))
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
