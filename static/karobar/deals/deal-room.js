/** Opens the Deal Room, which has ready-made offers, the open ones, and two trays in which to write one. */

/** @import { Table } from "../table.js" */
/** @import { Offer } from "../types.js" */
import {
  andRedraw,
  button,
  choiceGroup,
  firstTip,
  h,
  openSheet,
  Preview,
  redrawAfterPaint,
  t,
  tc,
} from "../../shell/sdk.js";
import { mustWait } from "../automation/must-wait.js";
import { sharedCircuits } from "../circuits.js";
import { lastAnswer } from "../dock/recap.js";
import { playerPicker } from "../sheets/player-picker.js";
import { sentences } from "../text/punctuation.js";
import { offerTip } from "../text/tips.js";
import {
  clearDraft,
  draftedAction,
  draftFor,
  isBegun,
  isCounter,
  startCounter,
  startFrom,
} from "./deal-draft.js";
import { dealTray } from "./deal-tray.js";
import { cashAfter, circuitChanges, valueWords, worthChange } from "./offer-terms.js";
import { offerCard } from "./offers.js";
import { ReadyMade } from "./ready-made.js";

let lastRival = -1;

/** @param {Table} table */
function rivalsOf({ view, you }) {
  return view.players.flatMap(({ out }, seat) => (out || seat === you ? [] : [seat]));
}

/**
 * Chooses the page to open on: an offer to answer comes first, and then one that is half written.
 * @param {Table} table
 */
function firstPage(table) {
  if (table.view.offers.some(({ receiver }) => receiver === table.you)) return "offers";
  return sharedCircuits(table).length && !isBegun(table, lastRival) ? "ready" : "draft";
}

/** @param {Table} table @param {number} [withRival] @param {string} [page] */
export function openDealRoom(table, withRival, page = withRival === undefined ? firstPage(table) : "draft") {
  const preview = new Preview(table.session);
  const room = { page, rival: withRival ?? lastRival };

  /** @param {string} page @param {number} [rival] */
  const turnTo = (page, rival = room.rival) => {
    Object.assign(room, { page, rival });
    lastRival = rival;
    // A page of deeds is slow to lay out, and its tab should not wait for that.
    redrawAfterPaint();
  };
  /** @param {Offer} offer */
  const counter = (offer) => {
    startCounter(table, offer);
    turnTo("draft", offer.sender);
  };
  const readyMade = new ReadyMade(
    table,
    (offer) => {
      startFrom(table, offer);
      turnTo("draft", offer.to);
    },
    () => room.page === "ready" && turnTo("offers"),
  );
  /** @type {Record<number, Preview>} */
  const answers = {};
  /** @param {Offer} offer */
  const costOfAccepting = ({ id, receiver }) => {
    if (receiver !== table.you) return undefined;
    answers[id] ??= new Preview(table.session);
    return answers[id].of({ type: "accept_offer", offer: id }).cost;
  };
  const judged = () => {
    const action = draftedAction(table, room.rival, table.view.offers);
    return { action, verdict: action ? preview.of(action) : {} };
  };

  const body = () => {
    const rivals = rivalsOf(table);
    if (!table.playing || table.you === null) return h("p", t("There are no more deals to be done."));
    if (!rivals.includes(room.rival)) room.rival = rivals[0];
    const { offers } = table.view;
    const hasReadyMade = room.page === "ready" || sharedCircuits(table).length > 0;
    const pages = [
      // Translators: A short tab, for offers that the game has written for you.
      ...(hasReadyMade ? [{ value: "ready", label: t("Ready-made") }] : []),
      { value: "draft", label: t("Write an offer") },
      // Translators: A short tab, for the offers that await an answer. "Open" is not a verb.
      { value: "offers", label: t("Open offers ({number})", { number: offers.length }) },
    ];
    // Translators: A screen reader's name for the row of tabs.
    const tabs = choiceGroup(t("Page"), pages, room.page, turnTo, "tabs");
    if (room.page === "ready") return [tabs, readyMade.draw()];
    if (room.page === "offers") {
      const yoursFirst = offers.toSorted(
        (one, other) => Number(other.receiver === table.you) - Number(one.receiver === table.you),
      );
      return [
        tabs,
        firstTip(table.session, offerTip(table)),
        offers.length
          ? h(
              "ul.offers",
              yoursFirst.map((offer) => offerCard(table, offer, counter, costOfAccepting(offer))),
            )
          : h("p.empty", sentences(lastAnswer(table), t("No offers are open."))),
      ];
    }
    const { give, take } = draftFor(table, room.rival);
    const values = judged().verdict.values ?? [];
    return [
      tabs,
      // Translators: A label over the players, from whom you pick one to trade with.
      playerPicker(table, t("Deal with"), rivals, room.rival, (rival) => turnTo("draft", rival)),
      h(
        "div.deal-trays",
        dealTray(table, table.you, give, take, values[0]),
        dealTray(table, room.rival, take, give, values[1]),
      ),
    ];
  };

  const foot = () => {
    const waiting = table.queue.draw() || mustWait(table);
    if (room.page !== "draft" || !table.playing) return waiting;
    const { rival } = room;
    const { action, verdict } = judged();
    const refused = verdict.current && (verdict.refused ?? table.data.refusals[verdict.why_not]);
    const why = action ? refused : t("Type cash as a whole number of rupees.");
    // Translators: A button. A counter is a counter-offer.
    const label = isCounter(table, rival, table.view.offers) ? t("Send counter") : t("Send offer");
    const done = () => {
      // Whatever was written since it was sent is a new draft.
      const now = draftedAction(table, rival, []);
      if (JSON.stringify([now?.give, now?.take]) !== JSON.stringify([action?.give, action?.take])) return;
      clearDraft(table, rival);
      if (room.rival === rival) turnTo("offers");
    };
    const [given, got] = valueWords(verdict);
    const send = () => action && table.queue.add({ action, partner: rival, done });
    return [
      waiting,
      h(
        "div.verdict",
        h(
          "div",
          verdict.values &&
            h(
              "p",
              // Translators: Each value is what one side of the offer is worth.
              t("You give <b>{given}</b>, and get <b>{got}</b>", { given, got }),
            ),
          circuitChanges(table, verdict),
          verdict.cost?.steep && worthChange(verdict),
        ),
        // Translators: A short stamp on an offer in which one side is worth far more than the other.
        verdict.lopsided && h("p.stamp", t("Lopsided")),
      ),
      h(
        "div.sending",
        // Translators: A button that empties the offer that you are writing.
        button(tc("offer", "Clear"), { press: andRedraw(() => clearDraft(table, rival)) }),
        button(label, {
          kind: verdict.cost?.steep ? "" : "primary",
          icon: "deal",
          why,
          detail: action && verdict.current && cashAfter(table, action.give, action.take),
          press: send,
          props: { "aria-busy": Boolean(action && table.queue.holds(action)) },
        }),
      ),
    ];
  };

  openSheet({ kind: "wide tall deal-room", title: () => t("The Deal Room"), body, foot });
}
