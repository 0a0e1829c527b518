/** Shows the link, the QR code and the room code that bring friends to the table. */

import { h } from "../core/dom.js";
import { t, tc } from "../core/translate.js";
/** @import { Session } from "./session.js" */
import { address } from "../net/api.js";
import { button, choiceGroup, icon, letterTiles } from "../ui/controls.js";
import { OneFieldForm } from "../ui/one-field-form.js";
import { andRedraw, redraw } from "../ui/redraw.js";
import { toast } from "../ui/toasts.js";

/** @type {{ url: string, label: string, reachable: boolean }[]} */
let links = [];
let chosen = 0;
/** Holds the room's `address` for which the links were fetched. @type {string | null | undefined} */
let askedFor;
// Translators: Its address on the network.
const addressForm = new OneFieldForm(t("This computer’s address"), "", {
  placeholder: "192.168.1.20",
  inputmode: "url",
  dir: "ltr",
  autocapitalize: "off",
});

/**
 * Fetches the room's links ahead, for a sheet that should open with its link in it.
 * @param {Session} session
 */
export async function fetchLinks(session) {
  askedFor = session.latest.address;
  try {
    ({ links } = await session.call("GET", "/invite"));
  } catch (error) {
    askedFor = undefined;
    throw error;
  }
}

/** Returns the room's link, at the address that is chosen. @param {Session} session */
export function link(session) {
  if (askedFor !== session.latest.address && session.connected) fetchLinks(session).then(redraw, () => {});
  return links.at(chosen);
}

/** @param {Session} session */
function qrCode({ code, latest }) {
  // The address is there only so that a new one fetches a new picture.
  const query = new URLSearchParams({ link: String(chosen), of: latest.address ?? "" });
  const src = address(`/api/rooms/${code}/qr.svg?${query}`);
  return h("img.qr", { src, alt: t("QR code of the room link") });
}

/** @param {Session} session */
function roomCode(session) {
  return letterTiles(session.code, (code) => t("Room code {code}", { code }));
}

/** Draws the sign that says how to join, for a TV, where nothing can be tapped. @param {Session} session */
export function joinSign(session) {
  const home = link(session)?.url.replace(/^https?:\/\/|\/r\/\w+$/g, "");
  const site = h("b", { translate: "no", dir: "ltr" }, home);
  // Translators: A QR code is beside this, and the room code to type is below it.
  const words = t("Scan, or go to {site} and\u00a0type", { site });
  return h("div.join-sign", qrCode(session), h("div", h("p", words), roomCode(session)));
}

/** Asks where friends would find a server that cannot know it, as in a container. @param {Session} session */
export function addressQuestion(session) {
  const { seats, you, address: given } = session.latest;
  const maySay = seats.every(({ seat, host }) => !host || seat === you);
  const unreachable = link(session)?.reachable === false;
  const form = addressForm.draw(tc("address", "Use it"), async (typed) => {
    await session.call("PUT", "/invite", { address: typed.trim() || null });
  });
  if (!unreachable)
    return (
      given &&
      maySay &&
      !session.tv &&
      h("details", h("summary", t("Change the address"), icon("down")), form)
    );
  // Translators: “It” is this computer.
  const advice = t("Type the address at which your friends’ devices find it. Its Wi-Fi settings show it.");
  return [h("p.error", t("This link works only on this computer."), " ", maySay && advice), maySay && form];
}

/** Selects and copies a field's text, and says whether that worked. @param {HTMLInputElement | HTMLTextAreaElement} field */
export async function copyFrom(field) {
  field.select();
  // Plain HTTP has no clipboard API, but still has the old command.
  const written = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  return written || document.execCommand("copy");
}

/** @param {MouseEvent} event */
async function copy(event) {
  const field = /** @type {Element} */ (event.currentTarget).parentElement?.querySelector("input");
  if (field)
    toast((await copyFrom(field)) ? t("Link copied.") : t("The link is selected. Copy it from there."));
}

/** @param {string} label @param {string} value */
export function linkRow(label, value) {
  const field = h("input", { readonly: true, dir: "ltr", "aria-label": label, value });
  return h("div.link-row", field, button(tc("link", "Copy"), { icon: "copy", press: copy }));
}

/** @param {Session} session */
export function invite(session) {
  const current = link(session);
  const others = links.map(({ url, label }, index) => ({
    value: String(index),
    label: [h("b", label), h("small", { translate: "no", dir: "ltr" }, new URL(url).host)],
  }));
  const choose = (/** @type {string} */ value) => andRedraw(() => (chosen = Number(value)))();
  return h(
    "div.invite",
    h(
      "div.join-sign",
      qrCode(session),
      h("div", h("p", t("Scan it, send the link, or give the code")), roomCode(session)),
    ),
    linkRow(t("Room link"), current?.url ?? ""),
    addressQuestion(session),
    h(
      "details",
      h("summary", t("Can’t connect?"), icon("down")),
      h(
        "ul",
        h(
          "li",
          t(
            "Everyone must be on the same Wi-Fi as the computer that runs Karavan, and not on mobile data or a VPN.",
          ),
        ),
        h(
          "li",
          t("Guest, hotel and campus Wi-Fi keep devices apart. Use the main network, or a phone’s hotspot."),
        ),
        h(
          "li",
          t(
            "That computer’s firewall must let Python accept connections. On Windows, mark the network Private.",
          ),
        ),
      ),
      links.length > 1 &&
        // Translators: They are the addresses of the computer that runs Karavan.
        choiceGroup(t("Or try another of its addresses"), others, String(chosen), choose, "stacked"),
    ),
  );
}
