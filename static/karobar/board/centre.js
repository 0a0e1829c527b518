/** Draws the inside of the ring: the Quarter, whatever is being decided, the dice and the card machine. */

/** @import { Table } from "../table.js" */
import { h, icon, t, withTerms } from "../../shell/sdk.js";
import { inCircuit, spaceArt } from "../cards/art.js";
import { deedCard, dispatchCard, setName } from "../cards/deed-card.js";
import { sealedEnvelopes } from "../cards/envelopes.js";
import { dateline, openGazette } from "../cards/gazette.js";
import { stakes } from "../circuits.js";
import { openDeed } from "../sheets/deed.js";
import { creditorWords } from "../text/status.js";
import { rupees } from "../text/words.js";
import { cardMachine, till } from "./card-machine.js";
import { dice } from "./dice.js";
import { seatsOn } from "./pieces.js";
import { wrapped } from "./ring.js";
import { tile } from "./tile.js";

/** @param {Table} table */
export function centre(table) {
  const kind = table.view.question?.kind;
  return h(
    "div.centre.baize",
    { class: { selling: kind === "purchase" || kind === "auction" } },
    ribbon(table),
    h("div.stage", withTerms(stage(table), { tabStops: false })),
    h("div.tray", dice(table.view.dice), cardMachine(table), till()),
  );
}

/** Draws the folded Gazette over a strip of the Quarters gone and left. @param {Table} table */
function ribbon(table) {
  const { quarter, quarters, lot } = table.view;
  const headline = table.headline();
  const marks = Array.from({ length: quarters ?? 0 }, (_, index) =>
    h("i", { class: { gone: index + 1 < quarter, now: index + 1 === quarter } }),
  );
  return h(
    "button.ribbon.paper",
    { type: "button", onclick: () => openGazette(table) },
    // Translators: Stands in the newspaper while the Quarter's Headline is still to come.
    h("span.news", h("b", headline?.title ?? t("Stop press")), " ", h("span", headline?.effect)),
    " ",
    h("span.quarters", h("span", dateline(table)), quarters && [h("span.marks", marks), icon("bell")]),
    typeof lot === "number" && [
      " ",
      h(
        "span.coming",
        h("span.when", shortDateline(table), " ·"),
        icon("envelope"),
        // Translators: Short. The Lot is the deed that will be auctioned as the next Quarter opens.
        t("Next Lot: <b>{place}</b>", { place: table.data.board[lot].name }),
      ),
    ],
  );
}

/** @param {Table} table */
function shortDateline({ view: { quarter, quarters } }) {
  // Translators: Very short for "Quarter 3 of 12".
  if (quarters) return t("Q{quarter} of {quarters}", { quarter, quarters });
  // Translators: Very short for "Quarter 3".
  return t("Q{quarter}", { quarter });
}

/** @param {Table} table */
function stage(table) {
  const { data, view } = table;
  const { question } = view;
  if (question?.kind === "purchase")
    return h("div.dealt", { key: question.id }, deedCard(data, question.space));
  if (question?.kind === "auction") {
    const { name, price } = data.board[question.space];
    const lot = h(
      "button.lot",
      { type: "button", onclick: () => openDeed(table, question.space) },
      // Translators: Short. A deed that is being auctioned, and its list price.
      t("<b>{place}</b> list {price}", { place: name, price: rupees(price) }),
      " ",
      icon("info"),
    );
    return h(
      "div.auction",
      deedCard(data, question.space),
      lot,
      prospects(table, question.space),
      sealedEnvelopes(table, question),
    );
  }
  if (question?.kind === "debt") {
    const short = rupees(question.amount - question.means.cash);
    const parties = { payer: table.who(question.seat), creditor: creditorWords(table, question.creditors) };
    return h(
      "div.demand.paper",
      h("p.eyebrow", t("Payment due")),
      h("p.sum", rupees(question.amount)),
      // Translators: On a bill, under the amount: who must pay whom.
      h("p.parties", t("{payer} to {creditor}", parties)),
      // Translators: The player has this much too little to pay.
      h("p.stamp", t("{amount} short", { amount: short })),
    );
  }
  if (table.dispatch) return dispatchCard(data, table.dispatch);
  return [question?.kind !== "nudge" && centrepiece(table), strip(table)];
}

/** Draws, for a bidder whose board has no room for the deed, what it would bring. @param {Table} table @param {number} space */
function prospects(table, space) {
  const place = table.data.board[space];
  const rents = { least: rupees(place.rents[0]), most: rupees(place.rents[place.rents.length - 1]) };
  return h(
    "div.prospects",
    { class: inCircuit(place) },
    // Translators: Very short. A city's rent by itself, and with a Tower.
    place.kind === "city" && h("p", t("Rent {least} to {most}", rents)),
    h("p", h("span.band"), " ", stakes(table, space) || setName(table.data, space)),
  );
}

/**
 * Draws, for a large board, the card of the space that the piece has come to, or else the crest.
 * @param {Table} table
 */
function centrepiece({ data, view, arrived, session }) {
  const { position } = view.players[view.current];
  if (!arrived)
    return h(
      "div.crest",
      { key: "crest", "aria-hidden": true },
      spaceArt(data.board[0]),
      h("b", session.info.title),
    );
  return h("div.dealt.visited", { key: position }, deedCard(data, position, view.deeds[position]));
}

/** Draws, for a small board, the spaces around the moving piece at a readable size. @param {Table} table */
function strip(table) {
  const { view } = table;
  const middle =
    view.question?.kind === "nudge" ? view.question.outcomes[1].space : view.players[view.current].position;
  const places = [-3, -2, -1, 0, 1, 2, 3].map((offset) => {
    const space = wrapped(middle + offset);
    const readable = Math.abs(offset) < 2;
    return h(
      "div",
      { key: space, style: { "--offset": offset }, inert: !readable },
      tile(table, space, { class: {}, style: {}, tabindex: -1 }),
      h(
        "span.standing",
        seatsOn(table, space).map((seat) => table.piece(seat)),
      ),
    );
  });
  return h("div.strip", { class: { choosing: view.question?.kind === "nudge" } }, places);
}
