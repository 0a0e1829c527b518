/** A space, opened: its card, who holds it and the rest of its Circuit, and its traffic. */

/** @import { Table } from "../table.js" */
import { button, icon } from "../../shell/controls.js";
import { openSheet } from "../../shell/dialogs.js";
import { h, say } from "../../shell/dom.js";
import { andRedraw } from "../../shell/screen.js";
import { count } from "../../shell/wording.js";
import { wrapped } from "../board/ring.js";
import { deedCard, setName } from "../cards/deed-card.js";
import { rupees } from "../words.js";
import { workButtons } from "./works.js";

/** @param {Table} table @param {number} space */
export function openDeed(table, space) {
  const { data } = table;
  /** @param {number} by @param {string} word */
  const turnTo = (by, word) =>
    button(
      [
        by < 0 && icon("back"),
        h("span.unseen", `${word}: `),
        data.board[wrapped(space + by)].name,
        by > 0 && icon("next"),
      ],
      {
        press: andRedraw(() => (space = wrapped(space + by))),
        repeats: true,
      },
    );
  openSheet({
    kind: "deed-sheet",
    title: () => data.board[space].name,
    body: () => [deedCard(data, space, table.view.deeds[space]), h("div.facts", facts(table, space))],
    foot: () => [table.waiting.draw(), h("div.row", turnTo(-1, "Previous space"), turnTo(1, "Next space"))],
  });
}

/** @param {Table} table @param {number} space */
function facts(table, space) {
  const { data, view } = table;
  const { price, set } = data.board[space];
  const headline = table.headline();
  const works = workButtons(table, space);
  const passages = Object.entries(view.deeds[space]?.passages ?? {}).map(([seat, landings]) =>
    h(
      "p",
      icon("passage"),
      say` Free Passage for ${table.whom(Number(seat))}: ${count(landings, "landing")}`,
    ),
  );
  /** @param {number} other */
  const holder = (other) => {
    const owner = view.deeds[other]?.owner;
    const by =
      owner === undefined ? "For sale" : [h("i.seal", { class: table.livery(owner) }), table.who(owner)];
    return h("div", { class: { this: other === space } }, h("dt", data.board[other].name), h("dd", by));
  };
  return [
    works.length > 0 && h("div.row", works),
    headline?.spaces.includes(space) && h("p.news", h("b", `${headline.title}. `), headline.effect),
    price > 0 &&
      h("section", h("h3.eyebrow", setName(data, space)), h("dl.holders", set.map(holder)), passages),
    traffic(table, space),
  ];
}

/** @param {Table} table @param {number} space */
function traffic({ data, view }, space) {
  const { traffic: share, landings_per_turn: perTurn, kind, rents } = data.board[space];
  const all = view.landings.reduce((sum, landings) => sum + landings, 0);
  const actual = all ? view.landings[space] / all : 0;
  const scale = Math.max(0.05, actual);
  const rivals = view.players.filter(({ out }) => !out).length - 1;
  /** @param {string} label @param {number} part @param {string} [more] */
  const bar = (label, part, more = "") =>
    h(
      "div",
      h("dt", label),
      h(
        "dd",
        h("span.bar", h("i", { style: { width: `${(100 * part) / scale}%` } })),
        `${(100 * part).toFixed(1)}%${more}`,
      ),
    );
  const tower =
    kind === "city" && rivals > 0 && rupees(Math.round(rents[rents.length - 1] * perTurn * rivals));
  return h(
    "section",
    h("h3.eyebrow", "Traffic: its share of all landings"),
    h(
      "dl.traffic",
      bar("In the long run", share),
      bar(`This game (${view.landings[space]} of ${all})`, actual),
    ),
    tower &&
      h(
        "p.note",
        say`A Tower here would earn about ${h("b", tower)} a Quarter from ${count(rivals, "rival")}.`,
      ),
  );
}
