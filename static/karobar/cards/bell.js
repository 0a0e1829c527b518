/** Draws the Closing Bell, and the reckoning of each net worth. */

/** @import { Snapshot } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { View } from "../types.js" */
import { h, t, tc } from "../../shell/sdk.js";
import { outWords, rupees } from "../text/words.js";

const LINES = /** @type {const} */ ([
  ["cash", t("Cash"), 1],
  ["deeds", tc("property", "Deeds"), 1],
  ["buildings", t("Buildings"), 1],
  ["loan", t("Loan"), -1],
]);

export const RECKONING_STEPS = LINES.length;

export function bell() {
  return h(
    "svg.bell",
    { viewBox: "0 0 64 64", "aria-hidden": true },
    h("circle.dark", { cx: 32, cy: 56, r: 5.5 }),
    h("path.dark", { d: "M28 10V7a4 4 0 0 1 8 0v3z" }),
    h("path.brass", { d: "M32 8c11 0 16 8 16 19 0 12 3 17 9 22v4H7v-4c6-5 9-10 9-22C16 16 21 8 32 8z" }),
    h("path.shine", { d: "M27 13c-5 2-6 8-6 14 0 8-1 13-4 18h5c3-9 1-22 5-32z" }),
    h("path.ring", { d: "M8 48.5h48M15.5 33h33" }),
  );
}

/**
 * @param {Table} table
 * @param {NonNullable<Snapshot["result"]>} result
 * @param {NonNullable<View["reckoning"]>} accounts
 * @param {number} step How many lines have been reckoned. Past the last, the winner is named.
 */
export function reckoning(table, result, accounts, step = RECKONING_STEPS + 1) {
  const title = result.reason === "closing_bell" ? t("The Closing Bell") : t("Last one standing");
  if (step === 0) return h("div.ringing.baize", bell(), h("p.title", title));
  const done = step > RECKONING_STEPS;
  const seats = accounts.map((_, seat) => seat);
  if (done) seats.sort((one, other) => result.places[one] - result.places[other]);
  const rows = seats.map((seat) => {
    const { out } = table.view.players[seat];
    const lines = LINES.slice(0, step).map(([key, label, sign]) => ({
      label,
      amount: sign * accounts[seat][key],
    }));
    const soFar = lines.reduce((total, { amount }) => total + amount, 0);
    return h(
      "li",
      { key: seat, class: { won: done && result.winners.includes(seat) } },
      h("b.place", done && result.places[seat]),
      table.piece(seat),
      h("span.who", table.who(seat)),
      h("b.total", out ? outWords(out === "resigned") : rupees(done ? result.scores[seat] : soFar)),
      !out &&
        h(
          "span.lines",
          lines.map(({ label, amount }) => h("span", h("small", label), " ", rupees(amount), " ")),
        ),
    );
  });
  return h(
    "section.reckoning.paper",
    // Translators: The adding up of each player's net worth at the end of the game.
    { "aria-label": t("The reckoning"), tabindex: 0 },
    h(
      "div.head",
      bell(),
      h("div", h("p.eyebrow", title), h("h2", done ? table.winnerWords(result.winners) : t("The reckoning"))),
    ),
    done && tieBreak(table, result, accounts),
    h("ol", rows),
  );
}

/**
 * Explains the highest tie: why players who are worth the same share a place, or do not.
 * @param {Table} table @param {NonNullable<Snapshot["result"]>} result @param {NonNullable<View["reckoning"]>} accounts
 */
function tieBreak(table, { scores, places }, accounts) {
  const left = accounts.flatMap((_, seat) => (table.view.players[seat].out ? [] : [seat]));
  left.sort((one, other) => places[one] - places[other]);
  const at = left.findIndex((seat, index) => scores[seat] === scores[left[index + 1]]);
  if (at < 0) return null;
  const [ahead, behind] = left.slice(at);
  const [more, less] = [ahead, behind].map((seat) => rupees(accounts[seat].cash));
  const tie = { players: table.several([ahead, behind]), worth: rupees(scores[ahead]), more, less };
  if (places[ahead] !== places[behind]) {
    // Translators: Two players have the same net worth. {more} and {less} are their amounts of cash.
    return h("p.tie", t("{players} are level at {worth}, so more cash decides: {more} against {less}.", tie));
  }
  return h(
    "p.tie",
    places[ahead] === 1
      ? t("{players} are level at {worth}, and in cash too, so the win is shared.", tie)
      : t("{players} are level at {worth}, and in cash too, so the place is shared.", tie),
  );
}
