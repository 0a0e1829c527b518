/** Lists a person's devices, adds one and removes one. */

import { h } from "../../core/dom.js";
import { locale } from "../../core/language.js";
import { t, tc } from "../../core/translate.js";
import { showRecoveryCode } from "../../seats/recovery.js";
/** @import { Json } from "../../types.js" */
/** @import { Linked } from "../this-device.js" */
import { button, icon, named } from "../../ui/controls.js";
import { askFirst, openSheet } from "../../ui/dialogs.js";
import { redraw } from "../../ui/redraw.js";
import { showRefusal } from "../open.js";
import { callDevice, device } from "../this-device.js";
import { codeToRead, LinkCode } from "./link-code.js";

/** @param {Linked} linked */
const nameOf = ({ label }) => named(label ?? t("Another device"));

/** @param {Json} offer */
function waysToJoin({ code, url, qr, reachable }) {
  const site = h("b", { translate: "no", dir: "ltr" }, url.replace(/^https?:\/\/|\/#.*/g, ""));
  const src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
  return [
    reachable
      ? h(
          "div.join-sign",
          h("img.qr", { src, alt: t("QR code that adds a device") }),
          // Translators: A QR code is beside this, and the code to type is below it.
          h(
            "div",
            h(
              "p",
              t("Scan this with your other device. Or go to {site} on it, and type this as a room code.", {
                site,
              }),
            ),
          ),
        )
      : h("p", t("Open this server’s home page on your other device, and type this as a room code.")),
    codeToRead(code),
  ];
}

async function openAddDevice() {
  const code = new LinkCode();
  if (!(await code.make())) return;
  await openSheet({
    kind: "small lasting",
    title: () => t("Add a device"),
    body: (close) => {
      const { joined } = code;
      if (!joined) return h("div.explained", code.draw(waysToJoin));
      const news = t("{device} is linked. Your seats are on both devices.", {
        device: nameOf(joined),
      });
      return h(
        "div.explained",
        h("p.all-set", { role: "status" }, icon("check"), h("span", news)),
        button(t("Done"), { kind: "primary", press: close }),
      );
    },
  });
  code.stop();
}

/** @param {Linked} linked */
async function remove(linked) {
  const names = { device: nameOf(linked) };
  const words = t(
    "{device} loses all your seats at once, and its notices. It may know your recovery codes, so they stop working, and you get a new one.",
    names,
  );
  const question = {
    title: t("Remove this device?"),
    words,
    yes: tc("device", "Remove"),
    no: tc("device", "Keep it"),
  };
  if (!(await askFirst(question))) return;
  await callDevice("DELETE", `/linked/${linked.id}`).then(
    () =>
      showRecoveryCode(
        t("Your new recovery code"),
        t("{device} is removed. Your old codes no longer work, so here is a new one.", names),
      ),
    showRefusal,
  );
  redraw();
}

/** @param {Linked} linked */
function row(linked) {
  const date = new Intl.DateTimeFormat(locale, { dateStyle: "medium" }).format(linked.seen_at * 1000);
  const facts = [
    linked.is_this ? t("This device") : t("Last used on {date}", { date }),
    linked.has_notices && t("Notices are on"),
  ];
  return h(
    "li",
    { key: linked.id },
    h("span", nameOf(linked), " ", h("small", facts.filter(Boolean).join(" · "))),
    !linked.is_this && button(tc("device", "Remove"), { press: () => remove(linked) }),
  );
}

export function openYourDevices() {
  return openSheet({
    kind: "small lasting",
    title: () => t("Your devices"),
    body: () =>
      h(
        "div.explained",
        h(
          "p",
          t(
            "Play on your phone and your laptop alike. Each device here has all your seats, in later games too.",
          ),
        ),
        h("ul.devices", device.devices.toSorted((one, other) => +other.is_this - +one.is_this).map(row)),
      ),
    foot: () =>
      h("div.row", button(t("Add a device"), { kind: "primary", icon: "plus", press: openAddDevice })),
  });
}
