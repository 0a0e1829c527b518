/** Draws the dock: the round's tile, and the buttons that confirm a choice or take it back. */

/** @import { Child, Option } from "../../shell/sdk.js" */
/** @import { Table } from "../table.js" */
import {
  choiceGroup,
  draggable,
  endButtons,
  firstTip,
  h,
  icon,
  listed,
  optionButtons,
  standing,
  t,
  tc,
  textOf,
  tn,
} from "../../shell/sdk.js";
import { picture, tile } from "../art.js";
import { draftBeneath } from "../board/squares.js";
import { stepWords } from "../text/amounts.js";
import { choiceWords, chosenWords, outcomeWords } from "../text/choices.js";
import { COLOUR, EXPLORER_AS_OBJECT } from "../text/colours.js";
import { standingFacts, templesTaken } from "../text/goal.js";
import { status } from "../text/sentences.js";
import { tip } from "../text/tips.js";
import { tileWords } from "../text/words.js";
import { againButtons } from "./play-again.js";

/** @param {Table} table @returns {Option[]} */
export function options(table) {
  const { draft, ready } = table;
  const [pass, withdraw] = [table.legal("pass"), table.legal("withdraw")];
  const confirm = {
    label: t("Confirm"),
    icon: "check",
    action: ready,
    press: ready && (() => table.confirm()),
    keys: ["c", "enter"],
    kind: "primary",
  };
  const cancel = { label: t("Cancel"), icon: "close", press: () => (table.draft = {}), keys: ["x"] };
  if (table.legal("pick")) {
    return [
      // Translators: A button that clears the spots picked so far.
      { ...cancel, label: t("Start over"), icon: "undo" },
      { ...confirm, why: table.pick.beach ? t("Tap a jungle spot") : t("Tap a beach spot") },
    ];
  }
  if (ready && table.wouldCutOff.length) {
    // Translators: A button: lay the tile in spite of the warning.
    return [cancel, { ...confirm, label: t("Lay it anyway"), icon: "warning", kind: "danger", keys: ["c"] }];
  }
  // Throwing the tile away is never the main button.
  if (ready) return [cancel, ready.type === "pass" ? { ...confirm, kind: "" } : confirm];
  if (draft.explorer) return [cancel];
  // Translators: A button that withdraws the move that you chose.
  if (withdraw)
    return [{ label: t("Take it back"), icon: "undo", action: withdraw, kind: "quiet", keys: ["x"] }];
  return pass
    ? [
        {
          label: tc("do nothing this turn", "Pass"),
          icon: "skip",
          kind: "quiet",
          press: () => (table.draft = { action: pass }),
          keys: ["p"],
        },
      ]
    : [];
}

/** Says what is drafted or chosen, or else what to do next. @param {Table} table @returns {Child} */
function guidance(table) {
  const { intended, draft, wouldCutOff: cut, session } = table;
  if (table.legal("pick")) return t("Tap a beach spot for the explorer, and a jungle spot for its temple.");
  if (!table.legal("pass")) return null;
  if (cut.length) {
    // Translators: A warning: the tile, if laid on {cell}, blocks every path for ever. {explorers} is such as
    // "blue and brown", from the context "explorer as object".
    const warning = tn(
      "On {cell} it cuts {explorers} off from its temple for good.",
      "On {cell} it cuts {explorers} off from their temples for good.",
      cut.length,
      { cell: intended?.cell, explorers: listed(cut.map((colour) => EXPLORER_AS_OBJECT[colour])) },
    );
    return h("b.error", icon("warning"), " ", warning);
  }
  if (intended) {
    if (!draft.action) return chosenWords(intended);
    const earlier = table.own?.choice;
    // Translators: {choice} is the move that you chose earlier, such as "Lay it on B5". It still holds.
    const standing = earlier && t("Until you confirm, “{choice}” stands.", { choice: choiceWords(earlier) });
    const more = standing || outcomeWords(table, intended);
    // Translators: {choice} is such as "Lay it on B5". Only the full stop is to be translated.
    return [t("<b>{choice}.</b>", { choice: choiceWords(intended) }), more && [" ", more]];
  }
  if (draft.explorer) {
    // Translators: {explorer} is such as "blue", from the context "explorer as object".
    return t("Tap a lit place to walk {explorer} there.", { explorer: EXPLORER_AS_OBJECT[draft.explorer] });
  }
  const taken = templesTaken(table);
  if (taken.length) return h("p.taken", taken);
  const first = firstTip(session, tip(table));
  if (first) return first;
  // Translators: "It" is the round's tile.
  if (table.legal("move")) return t("Tap a cell to lay it there, or an explorer to walk.");
  // Translators: "It" is the round's tile.
  return t("Tap a cell to lay it there.");
}

/** @param {Table} table @param {number} number */
function roundTileWords({ data, view }, number) {
  const { steps, treasure } = data.tiles[number];
  const values = { round: view.round, tile: tileWords(data, number), steps: stepWords(steps) };
  // Translators: For a screen reader. In this and the next two, {tile} is such as "tile 13, with paths east
  // and west", and {steps} is such as "2 steps".
  if (!treasure) return t("Round {round}: {tile}; {steps}", values);
  return treasure === "crystal"
    ? t("Round {round}: {tile}, and a crystal; {steps}", values)
    : t("Round {round}: {tile}, and a nugget; {steps}", values);
}

/** @param {Table} table @param {number} number */
function roundTile(table, number) {
  const { data } = table;
  const { steps } = data.tiles[number];
  const drag = {
    carried: tile(data, number),
    begin: () => (table.draft = {}),
    over: draftBeneath(table, "place"),
  };
  const props = {
    key: number,
    role: "img",
    "aria-label": roundTileWords(table, number),
    onpointerdown: table.legal("place") ? draggable(drag) : null,
  };
  const pips = Array.from({ length: steps }, () => h("i"));
  return h("div.round-tile", props, tile(data, number), h("span.steps", h("span", pips), stepWords(steps)));
}

/** @param {Table} table */
function colours(table) {
  const free = table.data.colours.filter((colour) => table.legal("pick", { colour }));
  const choices = free.map((value) => ({
    value,
    label: [picture(`explorers/${value}`), h("span.unseen", COLOUR[value])],
  }));
  return choiceGroup(
    t("Colour"),
    choices,
    table.pick.colour,
    (colour) => (table.draft = { ...table.pick, colour }),
    "colours",
  );
}

/** @param {Table} table */
export function dock(table) {
  const { view, shown, session, data } = table;
  const playing = view.tile !== null && !shown.result;
  const words = guidance(table);
  return [
    h(
      "div.this-round",
      playing && [roundTile(table, view.tile ?? 0)],
      h(
        "div",
        playing &&
          h(
            "p.eyebrow",
            { class: { challenged: view.to_beat !== null } },
            t("Round {round} of {rounds}", { round: view.round, rounds: Object.keys(data.tiles).length }),
            // Translators: The score that a friend's challenge set. Keep it short.
            view.to_beat !== null && [" · ", t("{score} to beat", { score: view.to_beat })],
          ),
        h("p.status", h("span", table.statusLine(status(table)))),
        h(
          "div.guidance",
          { "aria-live": "polite", class: { unseen: !textOf(words), idle: !table.intended } },
          words,
        ),
      ),
    ),
    table.legal("pick") && colours(table),
    optionButtons(session, options(table), "choice"),
    !shown.result && standing(standingFacts(table)),
    endButtons(table, [t("See the island"), t("See the scores")], againButtons(table)),
  ];
}
