/** The Deal Room: the open offers, and two trays in which to write one. */

/** @import { Table } from "../table.js" */
/** @import { Offer } from "../types.js" */
import { button, choiceGroup } from "../../shell/controls.js";
import { openSheet } from "../../shell/dialogs.js";
import { h, say } from "../../shell/dom.js";
import { Preview } from "../../shell/preview.js";
import { andRedraw, redraw } from "../../shell/screen.js";
import { rupees } from "../words.js";
import { clearDraft, draftedAction, draftFor, isCounter, startCounter } from "./deal-draft.js";
import { dealTray } from "./deal-tray.js";
import { playerPicker } from "./holdings.js";
import { completions, offerCard } from "./offers.js";

let lastRival = -1;

/** @param {Table} table */
function rivalsOf({ view, you }) {
  return view.players.flatMap(({ out }, seat) => (out || seat === you ? [] : [seat]));
}

/** @param {Table} table @param {number} [withRival] */
export function openDealRoom(table, withRival) {
  const preview = new Preview(table.session);
  const toAnswer = table.view.offers.some(({ receiver }) => receiver === table.you);
  const room = {
    page: toAnswer && withRival === undefined ? "offers" : "draft",
    rival: withRival ?? lastRival,
  };

  /** @param {string} page @param {number} [rival] */
  const turnTo = (page, rival = room.rival) => {
    Object.assign(room, { page, rival });
    lastRival = rival;
    redraw();
  };
  /** @param {Offer} offer */
  const counter = (offer) => {
    startCounter(table, offer);
    turnTo("draft", offer.sender);
  };
  const judged = () => {
    const action = draftedAction(table, room.rival, table.view.offers);
    return { action, verdict: action ? preview.of(action) : {} };
  };

  const body = () => {
    const rivals = rivalsOf(table);
    if (!table.playing || table.you === null) return h("p", "There are no more deals to be done.");
    if (!rivals.includes(room.rival)) room.rival = rivals[0];
    const { offers } = table.view;
    const pages = [
      { value: "draft", label: "Write an offer" },
      { value: "offers", label: `Open offers (${offers.length})` },
    ];
    const tabs = choiceGroup("Page", pages, room.page, turnTo, "tabs");
    if (room.page === "offers") {
      const yoursFirst = offers.toSorted(
        (one, other) => Number(other.receiver === table.you) - Number(one.receiver === table.you),
      );
      return [
        tabs,
        offers.length
          ? h(
              "ul.offers",
              yoursFirst.map((offer) => offerCard(table, offer, counter)),
            )
          : h("p.empty", "No offers are open."),
      ];
    }
    const { give, take } = draftFor(table, room.rival);
    const values = judged().verdict.values ?? [];
    return [
      tabs,
      playerPicker(table, "Deal with", rivals, room.rival, (rival) => turnTo("draft", rival)),
      h(
        "div.deal-trays",
        dealTray(table, table.you, give, take, values[0]),
        dealTray(table, room.rival, take, give, values[1]),
      ),
    ];
  };

  const foot = () => {
    const waiting = table.waiting.draw();
    if (room.page === "offers" || !table.playing) return waiting;
    const { rival } = room;
    const { action, verdict } = judged();
    const refused = verdict.current && (verdict.refused ?? table.data.refusals[verdict.why_not]);
    const why = action ? refused : "Type cash as a whole number of rupees.";
    const label = isCounter(table, rival, table.view.offers) ? "counter" : "offer";
    const done = () => {
      // Whatever was written since it was sent is a new draft.
      const now = draftedAction(table, rival, []);
      if (JSON.stringify([now?.give, now?.take]) !== JSON.stringify([action?.give, action?.take])) return;
      clearDraft(table, rival);
      if (room.rival === rival) turnTo("offers");
    };
    const send = () =>
      action &&
      table.waiting.add({ action, label: say`Your ${label} to ${table.whom(rival)}`, partner: rival, done });
    return [
      waiting,
      h(
        "div.verdict",
        h(
          "div",
          verdict.values &&
            h(
              "p",
              say`You give ${h("b", rupees(verdict.values[0]))}, and get ${h("b", rupees(verdict.values[1]))}`,
            ),
          completions(table, verdict.completes ?? []),
        ),
        verdict.lopsided && h("p.stamp", "Lopsided"),
      ),
      h(
        "div.sending",
        button("Clear", { press: andRedraw(() => clearDraft(table, rival)) }),
        button(`Send ${label}`, {
          kind: "primary",
          why,
          press: send,
          props: { "aria-busy": Boolean(action && table.waiting.holds(action)) },
        }),
      ),
    ];
  };

  openSheet({ kind: "wide tall deal-room", title: () => "The Deal Room", body, foot });
}
