/** The link, the QR code and the room code that bring friends to the table. */

/** @import { Session } from "./session.js" */
import { address } from "./api.js";
import { button, choiceGroup, icon } from "./controls.js";
import { h } from "./dom.js";
import { toast } from "./notices.js";
import { andRedraw, redraw } from "./screen.js";

/** @type {{ url: string, label: string, reachable: boolean }[]} */
let links = [];
let chosen = 0;
let asked = false;

/** @param {Session} session */
function link(session) {
  if (!asked && session.connection.state === "online") {
    asked = true;
    session.call("GET", "/invite").then(
      (answer) => {
        links = answer.links;
        redraw();
      },
      () => {
        asked = false;
      },
    );
  }
  return links.at(chosen);
}

/** @param {Session} session */
function qrCode({ code }) {
  const src = address(`/api/rooms/${code}/qr.svg?link=${chosen}`);
  return h("img.qr", { src, alt: "QR code of the room link" });
}

/** @param {Session} session */
function roomCode({ code }) {
  const letters = [...code].map((letter) => h("span", letter));
  return h("p.room-code", { role: "img", "aria-label": `Room code ${[...code].join(" ")}` }, letters);
}

/** For a TV, where nothing can be tapped. @param {Session} session */
export function joinSign(session) {
  const home = link(session)?.url.replace(/^https?:\/\/|\/r\/\w+$/g, "");
  const words = h("div", h("p", "Scan, or go to ", h("b", home), " and type"), roomCode(session));
  return h("div.join-sign", qrCode(session), words);
}

/** @param {MouseEvent} event */
async function copy(event) {
  const field = /** @type {Element} */ (event.currentTarget).parentElement?.querySelector("input");
  if (!field) return;
  field.select();
  // Plain HTTP has no clipboard API, but still has the old command.
  const written = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  toast(
    written || document.execCommand("copy") ? "Link copied." : "The link is selected. Copy it from there.",
  );
}

/** @param {string} label @param {string} value */
export function linkRow(label, value) {
  const field = h("input", { readonly: true, "aria-label": label, value });
  return h("div.link-row", field, button("Copy", { icon: "copy", press: copy }));
}

/** @param {Session} session */
export function invite(session) {
  const current = link(session);
  const others = links.map(({ url, label }, index) => ({
    value: String(index),
    label: [h("b", label), h("small", new URL(url).host)],
  }));
  const choose = (/** @type {string} */ value) => andRedraw(() => (chosen = Number(value)))();
  return h(
    "div.invite",
    h(
      "div.join-sign",
      qrCode(session),
      h("div", h("p", "Scan it, send the link, or give the code"), roomCode(session)),
    ),
    linkRow("Room link", current?.url ?? ""),
    current?.reachable === false &&
      h(
        "p.error",
        "This link works only on this computer. For friends to join, connect it to Wi-Fi and start Karavan without --host.",
      ),
    h(
      "details",
      h("summary", "Can’t connect?", icon("down")),
      h(
        "ul",
        h(
          "li",
          "Everyone must be on the same Wi-Fi as the computer that runs Karavan, and not on mobile data or a VPN.",
        ),
        h(
          "li",
          "Guest, hotel and campus Wi-Fi keep devices apart. Use the main network, or a phone’s hotspot.",
        ),
        h(
          "li",
          "That computer’s firewall must let Python accept connections. On Windows, mark the network Private.",
        ),
      ),
      links.length > 1 &&
        choiceGroup("Or try another of its addresses", others, String(chosen), choose, "stacked"),
    ),
  );
}
