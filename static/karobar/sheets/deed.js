/** Opens a space's sheet, which has its card, who holds it and the rest of its Circuit, and its traffic. */

/** @import { Table } from "../table.js" */
import { andRedraw, button, h, icon, isolate, locale, openSheet, t, tn } from "../../shell/sdk.js";
import { mustWait } from "../automation/must-wait.js";
import { wrapped } from "../board/ring.js";
import { deedCard, setName } from "../cards/deed-card.js";
import { bidAhead } from "../cards/gazette.js";
import { rupees } from "../text/words.js";
import { workButtons } from "./works.js";

const PERCENT = new Intl.NumberFormat(locale, {
  style: "percent",
  minimumFractionDigits: 1,
  numberingSystem: "latn",
});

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
    foot: () => [
      table.queue.draw(),
      // The spaces lie as they do in the strip, in any language.
      h("div.row", { dir: "ltr" }, turnTo(-1, t("Previous space")), turnTo(1, t("Next space"))),
    ],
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
      " ",
      tn(
        "Free Passage for {player}: {count} landing",
        "Free Passage for {player}: {count} landings",
        landings,
        { player: table.whom(Number(seat)) },
      ),
    ),
  );
  /** @param {number} other */
  const holder = (other) => {
    const owner = view.deeds[other]?.owner;
    const by =
      owner === undefined
        ? other === view.lot
          ? t("The next Lot")
          : t("For sale")
        : [h("i.seal", { class: table.livery(owner) }), table.who(owner)];
    return h("div", { class: { this: other === space } }, h("dt", data.board[other].name), h("dd", by));
  };
  return [
    works.length > 0 && [mustWait(table), h("div.row.works", works)],
    space === view.lot &&
      h("p.news", t("<b>Next Quarter’s Lot.</b> It goes to sealed bids then, and cannot be bought before.")),
    space === view.lot && bidAhead(table),
    headline?.spaces.includes(space) &&
      h(
        "p.news",
        // Translators: A Headline's title, and then whole sentences that say what it does.
        t("<b>{headline}.</b> {effect}", { headline: headline.title, effect: headline.effect }),
      ),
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
  /** @param {string} label @param {number} part */
  const bar = (label, part) =>
    h(
      "div",
      h("dt", label),
      h(
        "dd",
        h("span.bar", h("i", { style: { width: `${(100 * part) / scale}%` } })),
        isolate(PERCENT.format(part)),
      ),
    );
  const tower =
    kind === "city" && rivals > 0 && rupees(Math.round(rents[rents.length - 1] * perTurn * rivals));
  return h(
    "section",
    // Translators: How often pieces stop on this space, out of all stops on the board.
    h("h3.eyebrow", t("Traffic: its share of all landings")),
    h(
      "dl.traffic",
      bar(t("In the long run"), share),
      // Translators: Of {all} landings in this game, {here} were on this space.
      bar(t("This game ({here} of {all})", { here: view.landings[space], all }), actual),
    ),
    tower &&
      h(
        "p.note",
        tn(
          "A Tower here would earn about <b>{amount}</b> a Quarter from {count} rival.",
          "A Tower here would earn about <b>{amount}</b> a Quarter from {count} rivals.",
          rivals,
          { amount: tower },
        ),
      ),
  );
}
