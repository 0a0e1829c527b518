/** Links this device with the one that shows a code, once the player has seen whose that is. */

import { h } from "../../core/dom.js";
import { t, tc } from "../../core/translate.js";
import { request } from "../../net/api.js";
import { requireCookies } from "../../net/cookies.js";
import { listed } from "../../text/wording.js";
import { named } from "../../ui/controls.js";
import { askFirst, openSheet } from "../../ui/dialogs.js";
import { OneFieldForm } from "../../ui/one-field-form.js";
import { toast } from "../../ui/toasts.js";
import { showRefusal } from "../open.js";
import { callDevice, isInstalled, isIos } from "../this-device.js";

/** Says whether the player agreed. @param {string} code */
async function confirmAndLink(code) {
  await requireCookies();
  const { label, names } = await request("POST", "/device/link/preview", { code });
  const other = { device: named(label ?? t("Another device")), players: listed(names.map(named)) };
  const words = [
    names.length
      ? // Translators: {device} is such as “iPhone · Safari”. {players} is one name or several.
        t("This code is from {device}, which plays as {players}.", other)
      : t("This code is from {device}.", other),
    " ",
    t("The two devices will share all their seats, in every game, now and later."),
    " ",
    h("b", t("Link them only if both are yours.")),
  ];
  const [title, yes] = [t("Link these two devices?"), tc("devices", "Link them")];
  if (!(await askFirst({ title, words, yes, no: t("Not now"), kind: "primary" }))) return false;
  await callDevice("POST", "/link/accept", { code });
  return true;
}

async function askForCode() {
  const form = new OneFieldForm(t("The device’s code"), "", {
    dir: "ltr",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const where =
    isIos && isInstalled
      ? t(
          "This app does not share Safari’s seats. In Safari, open “Your devices”, tap “Add a device”, and type its code here.",
        )
      : t(
          "On the device that has your seats, open “Your devices” and tap “Add a device”. Both will then have them.",
        );
  let isLinked = false;
  await openSheet({
    kind: "small",
    title: () => t("Bring your seats across"),
    body: (close) =>
      h(
        "div.explained",
        h("p", where),
        // Translators: A button that leads to the next step.
        form.draw(tc("next step", "Go on"), async (code) => {
          isLinked = await confirmAndLink(code);
          if (isLinked) close();
        }),
      ),
  });
  return isLinked;
}

/** Says whether the devices were linked. @param {string} [code] */
export async function acceptLink(code) {
  const isLinked = await (code ? confirmAndLink(code).catch(showRefusal) : askForCode());
  if (isLinked) toast(t("The devices are linked. Your seats are on both."));
  return isLinked;
}
