/** Draws each player's nameplate, with their cash and deeds. */

/** @import { Table } from "../table.js" */
/** @import { Player } from "../types.js" */
import { h, icon, named, t, tc, tn } from "../../shell/sdk.js";
import { inCircuit } from "../cards/art.js";
import { openHoldings } from "../sheets/holdings.js";
import { outWords, rupees } from "../text/words.js";

/** @param {Table} table */
export function plates(table) {
  const { first, players } = table.view;
  const inTurnOrder = players.map((_, index) => (first + index) % players.length);
  return h(
    "ul.plates",
    { "aria-label": t("Players") },
    inTurnOrder.map((seat) => h("li", { key: seat }, plate(table, seat))),
  );
}

/** @param {Table} table @param {number} seat */
function plate(table, seat) {
  const { view, shown } = table;
  const player = view.players[seat];
  const { name, bot } = shown.seats[seat];
  const absence = table.absence(seat);
  const current = seat === view.current && view.stage !== "opening" && !shown.result;
  /** @param {string} symbol @param {string} meaning @param {string} [figure] */
  const token = (symbol, meaning, figure) =>
    h(
      "span.token",
      { role: "img", "aria-label": meaning, title: meaning, "data-token": symbol },
      icon(symbol),
      figure,
    );
  return h(
    "button.plate",
    {
      type: "button",
      class: { ...table.livery(seat), current, out: player.out },
      "data-plate": seat,
      "aria-current": current || null,
      onclick: () => openHoldings(table, seat),
    },
    table.piece(seat),
    h("i.seal"),
    h("span.who", seat === table.you && h("b", t("You"), " "), named(name)),
    " ",
    h("span.cash", player.out ? outWords(player.out === "resigned") : rupees(player.cash)),
    " ",
    !player.out && h("span.worth", netWorth(player), loan(player)),
    h(
      "span.tokens",
      player.nudges > 0 &&
        token("dice", tn("{count} Nudge", "{count} Nudges", player.nudges), String(player.nudges)),
      player.passes > 0 && token("pass", t("Customs Pass")),
      player.held && token("hold", t("In the Hold")),
      bot && token("bot", t("Bot")),
      absence && token(...absence),
    ),
    !player.out && rack(table, seat),
  );
}

/** @param {Player} player */
function netWorth({ worth }) {
  // Translators: A very short label before a player's net worth.
  const word = h("span.word", tc("net worth", "worth"), " ");
  // Translators: About three letters for "net worth", which stand before the amount on the smallest phones.
  return h("span", { "data-short": tc("net worth", "net") }, word, rupees(worth));
}

/** @param {Player} player */
function loan({ balance, collection }) {
  if (collection) {
    // Translators: Fills {when} in "{amount} due {when}".
    const when = h("span.word", tc("when a loan is due", "next Quarter"));
    // Translators: Very short, under a player's name. {when} is "next Quarter", and a phone leaves it out.
    return [" ", h("span.loan.due", t("{amount} due {when}", { amount: rupees(collection.owed), when }))];
  }
  // Translators: A very short label before the amount of a player's loan. A noun will do.
  const word = h("span.word", tc("loan", "owes"), " ");
  return balance > 0 && [" ", h("span.loan", word, rupees(balance))];
}

/**
 * Draws a slot for every deed in the game, so that a Circuit's gaps show.
 * @param {Table} table @param {number} seat
 */
function rack({ data, view }, seat) {
  const sets = data.board.filter(({ set }, space) => set?.[0] === space);
  sets.sort((one, other) => Number(!one.circuit) - Number(!other.circuit));
  /** @param {number} space */
  const slot = (space) => {
    const deed = view.deeds[space];
    return h("i", {
      class: { held: deed?.owner === seat, mortgaged: deed?.owner === seat && deed.mortgaged },
    });
  };
  return h(
    "span.rack",
    sets.map((first) => h("span", { class: inCircuit(first) }, first.set.map(slot))),
  );
}
