/** One of the Deal Room's two trays, filled by tapping. */

/** @import { Json } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Tray } from "./deal-draft.js" */
import { icon, stepper } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { redraw, redrawAfterPaint } from "../../shell/screen.js";
import { inCircuit, spaceArt } from "../cards/art.js";
import { BUILDINGS, rupees } from "../words.js";

/** @param {Tray} tray @param {Partial<Tray>} changes */
function put(tray, changes) {
  Object.assign(tray, changes);
  redraw();
}

/** @param {Table} table @param {number} seat Who gives. @param {Tray} tray @param {Tray} other @param {number} [value] */
export function dealTray(table, seat, tray, other, value) {
  const player = table.view.players[seat];
  const yours = seat === table.you;
  const side = yours ? "you give" : "you get";
  // What was picked stays listed even if it has changed hands since, so that nothing vanishes unseen.
  const deeds = [...new Set([...table.deedsOf(seat), ...tray.deeds])].sort((one, two) => one - two);
  const cash = h("input", {
    value: tray.cash,
    oninput: (/** @type {Json} */ event) => put(tray, { cash: event.target.value }),
    "aria-label": `Cash ${side}`,
    placeholder: "₹0",
    inputmode: "numeric",
    autocomplete: "off",
  });
  /** @param {"nudges" | "passes"} what @param {string} label */
  const tokens = (what, label) =>
    player[what] + tray[what] > 0 &&
    h(
      "div.line",
      h("span", label),
      stepper(`${label} ${side}`, { value: tray[what], min: 0, max: player[what] }, (number) =>
        put(tray, { [what]: number }),
      ),
    );
  return h(
    "section.deal-tray.baize",
    { "aria-label": yours ? "You give" : "You get" },
    h(
      "h3",
      h("span", yours ? "You give" : "You get"),
      value !== undefined && h("small", ` worth ${rupees(value)}`),
    ),
    deeds.length
      ? h(
          "div.chips",
          deeds.map((space) => chip(table, tray, space)),
        )
      : h("p.note", "No deeds."),
    h("label.line", h("span", "Cash ", h("small", `of ${rupees(player.cash)}`)), cash),
    tokens("nudges", "Nudges"),
    tokens("passes", "Customs Pass"),
    passages(table, tray, [...deeds.filter((space) => !tray.deeds.includes(space)), ...other.deeds], side),
  );
}

/** @param {Table} table @param {Tray} tray @param {number} space */
function chip({ data, view }, tray, space) {
  const deed = view.deeds[space];
  const toggle = (/** @type {Json} */ event) => {
    const picked = !tray.deeds.includes(space);
    tray.deeds = picked ? [...tray.deeds, space] : tray.deeds.filter((each) => each !== space);
    event.currentTarget.setAttribute("aria-pressed", picked);
    redrawAfterPaint();
  };
  const state = deed?.mortgaged
    ? "Mortgaged"
    : (BUILDINGS[(deed?.buildings ?? 0) - 1] ?? rupees(data.board[space].price));
  return h(
    "button.chip",
    {
      type: "button",
      key: space,
      class: inCircuit(data.board[space]),
      "aria-pressed": tray.deeds.includes(space),
      onclick: toggle,
    },
    h("span.band"),
    spaceArt(data.board[space]),
    h("b", data.board[space].name),
    " ",
    h("small", state),
    icon("check"),
  );
}

/** @param {Table} table @param {Tray} tray @param {number[]} kept The giver's deeds after the deal. @param {string} side */
function passages({ data }, tray, kept, side) {
  const rows = tray.passages.map(({ space, landings }) => {
    const what = `Free landings on ${data.board[space].name}`;
    const change = (/** @type {number} */ number) => {
      const changed = tray.passages.map((each) =>
        each.space === space ? { space, landings: number } : each,
      );
      put(tray, { passages: changed.filter((each) => each.landings) });
    };
    return h(
      "div.line",
      { key: space },
      h("span", what),
      stepper(what, { value: landings, min: 0, max: data.amounts.max_landings }, change),
    );
  });
  const free = kept.filter((space) => !tray.passages.some((each) => each.space === space));
  const add = (/** @type {Json} */ event) =>
    put(tray, { passages: [...tray.passages, { space: Number(event.target.value), landings: 1 }] });
  const select = h(
    "select",
    { value: "", onchange: add, "aria-label": `Free Passage ${side}` },
    h("option", { value: "" }, "Free Passage…"),
    free.map((space) => h("option", { key: space, value: String(space) }, data.board[space].name)),
  );
  return [rows, free.length > 0 && h("span.select.paper", select, icon("down"))];
}
