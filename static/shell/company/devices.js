/** Taking a seat to another device, and seating someone else at this one. */

/** @import { LiveSession } from "../live.js" */
import { randomHex } from "../api.js";
import { openSheet } from "../dialogs.js";
import { h } from "../dom.js";
import { linkRow } from "../invite.js";
import { OneFieldForm } from "../one-field-form.js";

/** @param {LiveSession} session */
export async function openMoveSeat(session) {
  const link = await session.ask("POST", "/move");
  if (!link) return;
  const player = session.me?.player;
  const src = `data:image/svg+xml,${encodeURIComponent(link.qr)}`;
  openSheet({
    kind: "small",
    title: () => "Move your seat",
    body: () =>
      session.me?.player !== player
        ? h("p", "Your seat is on the other device now.")
        : h(
            "div.invite",
            h(
              "div.join-sign",
              h("img.qr", { src, alt: "QR code of the link to your seat" }),
              h("div", h("p", "Scan this with your other device, or send yourself the link.")),
            ),
            linkRow("Link to your seat", link.url),
            h(
              "p.note",
              `It works once, for ${link.seconds / 60} minutes. Whoever uses it gets your seat, so keep it to yourself.`,
            ),
          ),
  });
}

/** @param {LiveSession} session */
export function openShareDevice(session) {
  const form = new OneFieldForm("Their name", "");
  openSheet({
    kind: "small",
    title: () => "Add a player on this device",
    body: (close) =>
      h(
        "div.menu",
        h("p", "You pass it between you. A curtain hides each player’s secrets from the other."),
        form.draw("Seat them", async (name) => {
          await session.call("POST", "/seats", { name, entropy: randomHex(16) });
          session.speakFor(session.latest.you);
          close();
        }),
      ),
  });
}
