/** Keeps in sight what has been done to this player since they last rolled, and why. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { h, listed, t } from "../../shell/sdk.js";
import { RUNGS } from "../cards/deed-card.js";
import { sentences } from "../text/punctuation.js";
import { describe } from "../text/sentences.js";
import { rupees } from "../text/words.js";

/** The payments that a player does not choose, beside rent and those of a Dispatch. */
const UNASKED = ["commission", "grant", "collection", "seizure", "fare"];

/** A reason is worded once, since the deeds and the Headline move on. @type {WeakMap<GameEvent, Child>} */
const worded = new WeakMap();

/** @param {Table} table */
export function recap(table) {
  if (!table.playing) return null;
  const events = sinceYourRoll(table);
  const lines = events.flatMap((event, index) => {
    if (isBuiltOver(event, events.slice(index + 1))) return [];
    if (!worded.has(event)) worded.set(event, NEWS[event.type]?.(table, event, events.slice(0, index)));
    return worded.get(event) ? h("li", worded.get(event)) : [];
  });
  if (table.routine.hasKeptRoll)
    lines.unshift(h("li", t("Your Nudge was saved, since it would have gained little.")));
  const props = { role: "region", "aria-label": t("Since your last roll"), tabindex: 0 };
  return lines.length > 0 && h("log-scroll.recap", props, h("ul", lines));
}

/** Tells the latest answer to an offer of yours, since you last rolled. @param {Table} table */
export function lastAnswer(table) {
  const answers = sinceYourRoll(table).map(
    (event) => ["deal", "offer_closed"].includes(event.type) && NEWS[event.type](table, event, []),
  );
  return answers.findLast(Boolean);
}

/** @param {Table} table */
function sinceYourRoll({ you, session }) {
  return session.log.since(({ type, seat }) => type === "rolled" && seat === you);
}

/** Only a city's tallest building is worth a line. @param {GameEvent} event @param {GameEvent[]} later */
function isBuiltOver(event, later) {
  return event.type === "built" && later.some(({ type, space }) => type === "built" && space === event.space);
}

/** @param {Table} table @param {GameEvent} event */
function asLogged(table, event) {
  return describe(table, event)?.words;
}

/** @param {Table} table @param {GameEvent} rent A payment or a debt. */
function rentReason(table, { space, amount }) {
  const [{ kind }, deed, headline] = [table.data.board[space], table.view.deeds[space], table.headline()];
  // After a reload the deed may no longer be as it was, and no reason is better than a wrong one.
  if (!deed || (kind === "utility" ? amount % deed.rent : amount - deed.rent)) return null;
  const causes = [
    (kind !== "city" || deed.rung > 0) && RUNGS[kind][deed.rung],
    // Translators: Very short. A utility's rent is this number times the total of the dice.
    kind === "utility" && t("{multiple} × dice", { multiple: deed.rent }),
    headline?.spaces.includes(space) && headline.mark && `${headline.title} ${headline.mark}`,
  ].filter(Boolean);
  // Translators: What made a rent as high as it was: a list such as "Tower, Heritage Week ×2".
  return causes.length > 0 && t("Why: {causes}.", { causes: listed(causes, "comma") });
}

/** @type {Record<string, (table: Table, event: GameEvent, earlier: GameEvent[]) => Child>} */
const NEWS = {
  payment(table, event, earlier) {
    const { payer, payee, reason } = event;
    if (payer !== table.you && payee !== table.you) return null;
    if (reason === "rent") return sentences(asLogged(table, event), rentReason(table, event));
    const drawn = reason === "dispatch" && earlier.findLast(({ type }) => type === "dispatch");
    if (!drawn) return UNASKED.includes(reason) && asLogged(table, event);
    const causes = table.data.dispatches[drawn.card].title;
    return sentences(asLogged(table, event), t("Why: {causes}.", { causes }));
  },
  debt(table, event) {
    if (event.seat !== table.you || event.reason !== "rent") return null;
    const rent = { place: table.data.board[event.space].name, amount: rupees(event.amount) };
    return sentences(t("The rent for {place} was {amount}.", rent), rentReason(table, event));
  },
  envelopes_opened(table, event) {
    const { winner, price, space } = event;
    const bidOf = (/** @type {number | null} */ seat) =>
      event.bids.find((/** @type {GameEvent} */ bid) => bid.seat === seat)?.amount;
    const [yours, top] = [bidOf(table.you), bidOf(winner)];
    if (!yours) return null;
    const sale = { place: table.data.board[space].name, price: rupees(price), yours: rupees(yours) };
    if (winner === table.you) return t("You won {place} with {yours}, and paid <b>{price}</b>.", sale);
    // The log says how the tie was broken.
    if (top === yours) return asLogged(table, event);
    const loss = { ...sale, player: table.who(winner), top: rupees(top) };
    return t("{player} won {place} for {price}: {top} beat your {yours}.", loss);
  },
  headline(table, event) {
    const { spaces, touches } = table.data.headlines[event.headline];
    const you = table.you ?? 0;
    const places = table.deedsOf(you).filter((space) => spaces.includes(space));
    if (touches === "interest") return table.view.players[you].balance > 0 && asLogged(table, event);
    if (!places.length) return null;
    const names = listed(places.map((space) => table.data.board[space].name));
    // Translators: Follows a Headline and its effect. {places} lists your deeds to which it applies.
    return sentences(asLogged(table, event), t("You own {places}.", { places: names }));
  },
  built: (table, event) => event.seat !== table.you && asLogged(table, event),
  interest: (table, event) => event.seat === table.you && asLogged(table, event),
  deed: (table, event) => event.taker === table.you && asLogged(table, event),
  passage_used: (table, event) =>
    [event.seat, table.view.deeds[event.space]?.owner].includes(table.you) && asLogged(table, event),
  passage_lapsed: (table, event) => event.seat === table.you && asLogged(table, event),
  deal: (table, event) => event.offer.sender === table.you && asLogged(table, event),
  offer_closed: (table, event) =>
    event.sender === table.you && event.outcome !== "withdrawn" && asLogged(table, event),
};
