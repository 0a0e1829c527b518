/** Opens the sheets for moving a seat to another device, and for seating someone else at this one. */

import { h } from "../core/dom.js";
import { t, tn } from "../core/translate.js";
/** @import { LiveSession } from "../live/live-session.js" */
/** @import { Json } from "../types.js" */
import { randomHex } from "../net/api.js";
import { takeSeat } from "../net/cookies.js";
import { addressQuestion, linkRow } from "../table/invite.js";
import { button } from "../ui/controls.js";
import { openSheet } from "../ui/dialogs.js";
import { OneFieldForm } from "../ui/one-field-form.js";
import { andRedraw, redraw } from "../ui/redraw.js";

/** @param {LiveSession} session @param {Json} link */
function seatLink(session, { qr, url, seconds, reachable }) {
  const src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
  return h(
    "div.invite",
    !reachable && addressQuestion(session),
    reachable &&
      h(
        "div.join-sign",
        h("img.qr", { src, alt: t("QR code of the link to your seat") }),
        h("div", h("p", t("Scan this with your other device, or send yourself the link."))),
      ),
    linkRow(t("Link to your seat"), url),
    h(
      "p.note",
      // Translators: “It” is a link.
      tn(
        "It works once, for {count} minute. Whoever uses it gets your seat, so keep it to yourself.",
        "It works once, for {count} minutes. Whoever uses it gets your seat, so keep it to yourself.",
        seconds / 60,
      ),
    ),
    h("p.note", t("The seat leaves this device. To play on both, use “Your devices” in the menu instead.")),
  );
}

/** @param {LiveSession} session */
export async function openMoveSeat(session) {
  const { me } = session;
  const seatsLost = session.seat.timesLost;
  /** @type {Json | null} */
  let link = null;
  let { address } = session.latest;
  let timer = 0;
  const makeLink = async () => {
    clearTimeout(timer);
    link = await session.ask("POST", "/move");
    if (link)
      timer = setTimeout(
        andRedraw(() => (link = null)),
        link.seconds * 1000,
      );
    redraw();
    return link;
  };
  const body = () => {
    if (session.seat.timesLost !== seatsLost || session.me?.player !== me?.player)
      return h("p", t("Your seat is on the other device now, and goes by that device’s recovery code."));
    if (address !== session.latest.address) {
      ({ address } = session.latest);
      makeLink();
    }
    if (link) return seatLink(session, link);
    return h(
      "div.menu",
      h("p", t("That link has run out.")),
      button(t("Make a new link"), { press: makeLink }),
    );
  };
  if (await makeLink()) await openSheet({ kind: "small lasting", title: () => t("Move your seat"), body });
  clearTimeout(timer);
}

/** @param {LiveSession} session */
export function openShareDevice(session) {
  // Translators: The name of one other player.
  const form = new OneFieldForm(t("Their name"), "");
  openSheet({
    kind: "small",
    title: () => t("Add a player on this device"),
    body: (close) =>
      h(
        "div.menu",
        // Translators: “It” is the device.
        h("p", t("You pass it between you. A curtain hides each player’s secrets from the other.")),
        // Translators: A button that gives that one player a seat.
        form.draw(t("Seat them"), async (name) => {
          await takeSeat(`/rooms/${session.code}/seats`, { name, entropy: randomHex(16) });
          session.seat.switchTo(session.latest.you);
          close();
        }),
      ),
  });
}
