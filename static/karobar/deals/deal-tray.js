/** Draws one of the Deal Room's two trays, which are filled by tapping. */

/** @import { Json } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Tray } from "./deal-draft.js" */
import { h, icon, redraw, redrawAfterPaint, stepper, t } from "../../shell/sdk.js";
import { inCircuit, spaceArt } from "../cards/art.js";
import { deedState } from "../text/costs.js";
import { rupees } from "../text/words.js";

const GIVE = {
  // Translators: The heading over your side of an offer.
  title: t("You give"),
  cash: t("Cash you give"),
  nudges: t("Nudges you give"),
  passes: t("Customs Pass you give"),
  passages: t("Free Passage you give"),
};

const GET = {
  // Translators: The heading over the other player's side of an offer.
  title: t("You get"),
  cash: t("Cash you get"),
  nudges: t("Nudges you get"),
  passes: t("Customs Pass you get"),
  passages: t("Free Passage you get"),
};

/** @param {Tray} tray @param {Partial<Tray>} changes */
function put(tray, changes) {
  Object.assign(tray, changes);
  redraw();
}

/** @param {Table} table @param {number} seat Who gives. @param {Tray} tray @param {Tray} other @param {number} [value] */
export function dealTray(table, seat, tray, other, value) {
  const player = table.view.players[seat];
  const labels = seat === table.you ? GIVE : GET;
  // What was picked stays listed even if it has changed hands since, so that nothing vanishes unseen.
  const deeds = [...new Set([...table.deedsOf(seat), ...tray.deeds])].sort((one, two) => one - two);
  const cash = h("input", {
    value: tray.cash,
    oninput: (/** @type {Json} */ event) => put(tray, { cash: event.target.value }),
    "aria-label": labels.cash,
    placeholder: rupees(0),
    inputmode: "numeric",
    autocomplete: "off",
  });
  // Translators: Beside the field for the cash in an offer: "out of" all that the player has.
  const inHand = t("of {amount}", { amount: rupees(player.cash) });
  /** @param {"nudges" | "passes"} what @param {string} label */
  const tokens = (what, label) =>
    player[what] + tray[what] > 0 &&
    h(
      "div.line",
      h("span", label),
      stepper(labels[what], { value: tray[what], min: 0, max: player[what] }, (number) =>
        put(tray, { [what]: number }),
      ),
    );
  return h(
    "section.deal-tray.baize",
    { "aria-label": labels.title },
    h(
      "h3",
      h("span", labels.title),
      // Translators: Beside "You give" or "You get": the value of all on that side of the offer.
      value !== undefined && h("small", " ", t("worth {amount}", { amount: rupees(value) })),
    ),
    deeds.length
      ? h(
          "div.chips",
          deeds.map((space) => chip(table, tray, space)),
        )
      : h("p.note", t("No deeds.")),
    h("label.line", h("span", t("Cash"), " ", h("small", inHand)), cash),
    tokens("nudges", t("Nudges")),
    tokens("passes", t("Customs Pass")),
    passages(
      table,
      tray,
      [...deeds.filter((space) => !tray.deeds.includes(space)), ...other.deeds],
      labels.passages,
    ),
  );
}

/** @param {Table} table @param {Tray} tray @param {number} space */
function chip(table, tray, space) {
  const { data, view } = table;
  const deed = view.deeds[space];
  const toggle = (/** @type {Json} */ event) => {
    const picked = !tray.deeds.includes(space);
    tray.deeds = picked ? [...tray.deeds, space] : tray.deeds.filter((each) => each !== space);
    event.currentTarget.setAttribute("aria-pressed", picked);
    redrawAfterPaint();
  };
  const isPlain = deed && !deed.mortgaged && !deed.buildings && !Object.keys(deed.passages).length;
  const state = isPlain ? rupees(data.board[space].price) : deedState(table, space);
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

/** @param {Table} table @param {Tray} tray @param {number[]} kept The giver's deeds after the deal. @param {string} label */
function passages({ data }, tray, kept, label) {
  const rows = tray.passages.map(({ space, landings }) => {
    const what = t("Free landings on {place}", { place: data.board[space].name });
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
    { value: "", onchange: add, "aria-label": label },
    h("option", { value: "" }, t("Free Passage…")),
    free.map((space) => h("option", { key: space, value: String(space) }, data.board[space].name)),
  );
  return [rows, free.length > 0 && h("span.select.paper", select, icon("down"))];
}
