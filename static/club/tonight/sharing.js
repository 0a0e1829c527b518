/** Shows the club's link and its QR code. */

import { h } from "../../shell/core/dom.js";
import { t } from "../../shell/core/translate.js";
import { address } from "../../shell/net/api.js";
import { linkRow } from "../../shell/table/invite.js";
import { openSheet } from "../../shell/ui/dialogs.js";
import { section } from "../parts.js";
import { club } from "../state.js";

export function clubQr() {
  return h("img.qr", { src: address(`/api/clubs/${club.key}/qr.svg`), alt: t("QR code of the club’s link") });
}

export function unreachableWarning() {
  return !club.reachable && h("p.error", t("This link works only on this computer."));
}

function waysToShare() {
  const words = t("Send this link once, and pin it in your group. Whoever has it can see the club and join.");
  return h(
    "div.invite",
    h("div.join-sign", clubQr(), h("div", h("p", words))),
    linkRow(t("The club’s link"), club.url),
    unreachableWarning(),
  );
}

export function invitationToShare() {
  return section(".paper.panel", "sharing", t("Invite your friends"), waysToShare());
}

export function openSharing() {
  return openSheet({ kind: "small", title: () => t("Invite your friends"), body: waysToShare });
}
