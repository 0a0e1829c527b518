/** The link, the QR code and the room code that bring friends to the table. */

/** @import { Session } from "./session.js" */
import { address } from "./api.js";
import { button, choiceGroup, icon, letterTiles } from "./controls.js";
import { h } from "./dom.js";
import { toast } from "./notices.js";
import { OneFieldForm } from "./one-field-form.js";
import { andRedraw, redraw } from "./screen.js";

/** @type {{ url: string, label: string, reachable: boolean }[]} */
let links = [];
let chosen = 0;
/** The room's `address` for which the links were fetched. @type {string | null | undefined} */
let askedFor;
const addressForm = new OneFieldForm("This computer’s address", "", {
  placeholder: "192.168.1.20",
  inputmode: "url",
  autocapitalize: "off",
});

/** @param {Session} session */
function link(session) {
  if (askedFor !== session.latest.address && session.connected) {
    askedFor = session.latest.address;
    session.call("GET", "/invite").then(
      (answer) => {
        links = answer.links;
        redraw();
      },
      () => {
        askedFor = undefined;
      },
    );
  }
  return links.at(chosen);
}

/** @param {Session} session */
function qrCode({ code, latest }) {
  // The address is there only so that a new one fetches a new picture.
  const query = new URLSearchParams({ link: String(chosen), of: latest.address ?? "" });
  const src = address(`/api/rooms/${code}/qr.svg?${query}`);
  return h("img.qr", { src, alt: "QR code of the room link" });
}

/** For a TV, where nothing can be tapped. @param {Session} session */
export function joinSign(session) {
  const home = link(session)?.url.replace(/^https?:\/\/|\/r\/\w+$/g, "");
  const words = h(
    "div",
    h("p", "Scan, or go to ", h("b", home), " and\u00a0type"),
    letterTiles("Room code", session.code),
  );
  return h("div.join-sign", qrCode(session), words);
}

/** For a server that cannot know where friends would find it, as in a container. @param {Session} session */
export function addressQuestion(session) {
  const { seats, you, address: given } = session.latest;
  const maySay = seats.every(({ seat, host }) => !host || seat === you);
  const unreachable = link(session)?.reachable === false;
  const form = addressForm.draw("Use it", async (typed) => {
    await session.call("PUT", "/invite", { address: typed.trim() || null });
  });
  if (!unreachable)
    return (
      given && maySay && !session.tv && h("details", h("summary", "Change the address", icon("down")), form)
    );
  const advice = "Type the address at which your friends’ devices find it. Its Wi-Fi settings show it.";
  return [h("p.error", "This link works only on this computer. ", maySay && advice), maySay && form];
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
      h("div", h("p", "Scan it, send the link, or give the code"), letterTiles("Room code", session.code)),
    ),
    linkRow("Room link", current?.url ?? ""),
    addressQuestion(session),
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
