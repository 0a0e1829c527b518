/** The round's tile, shown big, and the buttons that confirm a choice or take it back. */

/** @import { Child } from "../shell/dom.js" */
/** @import { Option } from "../shell/options.js" */
/** @import { Table } from "./table.js" */
import { choiceGroup, hint, icon } from "../shell/controls.js";
import { h, say, textOf } from "../shell/dom.js";
import { draggable } from "../shell/drag.js";
import { afterwards } from "../shell/furniture.js";
import { optionButtons } from "../shell/options.js";
import { listed } from "../shell/wording.js";
import { againButtons } from "./again.js";
import { picture, tile } from "./art.js";
import { status } from "./sentences.js";
import { draftBeneath } from "./squares.js";
import { choiceWords, tileWords } from "./words.js";

/** @param {Table} table @returns {Option[]} */
export function options(table) {
  const { draft, ready } = table;
  const [pass, withdraw] = [table.legal("pass"), table.legal("withdraw")];
  const confirm = {
    label: "Confirm",
    action: ready,
    press: ready && (() => table.confirm()),
    keys: ["c", "enter"],
    kind: "primary",
  };
  const cancel = { label: "Cancel", press: () => (table.draft = {}), keys: ["x"] };
  if (table.legal("pick")) {
    return [
      { ...cancel, label: "Start over" },
      { ...confirm, why: `Tap a ${table.pick.beach ? "jungle" : "beach"} spot` },
    ];
  }
  if (ready && table.wouldCutOff.length)
    return [cancel, { ...confirm, label: "Lay it anyway", kind: "danger", keys: ["c"] }];
  if (ready) return [cancel, confirm];
  if (draft.explorer) return [cancel];
  if (withdraw) return [{ label: "Take it back", action: withdraw, keys: ["x"] }];
  return pass ? [{ label: "Pass", press: () => (table.draft = { action: pass }), keys: ["p"] }] : [];
}

/** What is drafted or chosen, or else what to do next. @param {Table} table @returns {Child} */
function guidance(table) {
  const { intended, draft, wouldCutOff: cut, shown } = table;
  if (table.legal("pick")) return "Tap a beach spot for the explorer, and a jungle spot for its temple.";
  if (!table.legal("pass")) return null;
  if (cut.length) {
    const their = cut.length > 1 ? "their temples" : "its temple";
    return h(
      "b.error",
      icon("warning"),
      say` On ${intended?.cell} it cuts ${listed(cut)} off from ${their} for good.`,
    );
  }
  if (intended) {
    const [what, outcome] = choiceWords(table, intended);
    if (!draft.action)
      return [
        "Your choice: ",
        h(
          "b",
          what.replace(/^./, (first) => first.toLowerCase()),
        ),
        ".",
      ];
    const standing =
      table.own?.choice && ` Until you confirm, “${choiceWords(table, table.own.choice)[0]}” stands.`;
    return [h("b", `${what}.`), standing || (outcome && ` ${outcome}.`)];
  }
  if (draft.explorer) return `Tap a lit place to walk ${draft.explorer} there.`;
  const first = hint(
    "karuba",
    `${shown.code} ${table.view.round}`,
    "Tap a cell to lay the tile. Lead each explorer to the temple of its colour.",
  );
  return first || `Tap a cell to lay it there${table.legal("move") ? ", or an explorer to walk" : ""}.`;
}

/** @param {Table} table @param {number} number */
function roundTile(table, number) {
  const { data, view } = table;
  const { steps, treasure } = data.tiles[number];
  const drag = {
    carried: tile(data, number),
    begin: () => (table.draft = {}),
    over: draftBeneath(table, "place"),
  };
  const props = {
    key: number,
    role: "img",
    "aria-label": `Round ${view.round}: ${tileWords(data, number)}${treasure ? `, and a ${treasure}` : ""}; ${steps} steps`,
    onpointerdown: table.legal("place") ? draggable(drag) : null,
  };
  const pips = Array.from({ length: steps }, () => h("i"));
  return h("div.round-tile", props, tile(data, number), h("span.steps", h("span", pips), `${steps} steps`));
}

/** @param {Table} table */
function colours(table) {
  const free = table.data.colours.filter((colour) => table.legal("pick", { colour }));
  const choices = free.map((value) => ({
    value,
    label: [picture(`explorers/${value}`), h("span.unseen", value)],
  }));
  return choiceGroup(
    "Colour",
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
            `Round ${view.round} of ${Object.keys(data.tiles).length}`,
            view.to_beat !== null && ` · ${view.to_beat} to beat`,
          ),
        h("p.status", h("span", status(table))),
        h("div.guidance", { "aria-live": "polite", class: { unseen: !textOf(words) } }, words),
      ),
    ),
    table.legal("pick") && colours(table),
    optionButtons(session, options(table), "choice"),
    afterwards(table, ["See the island", "See the scores"], againButtons(table)),
  ];
}
