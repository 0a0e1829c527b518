/** Asks whether the player wants notices. */

import { h } from "../../core/dom.js";
import { t } from "../../core/translate.js";
import { button } from "../../ui/controls.js";
import { openSheet } from "../../ui/dialogs.js";
import { toast } from "../../ui/toasts.js";
import { hasNotices, obstacle } from "../push.js";
import { openNoticeSettings } from "./settings.js";
import { turnOnPush } from "./switch.js";

/** @param {string} reason */
export function openOffer(reason) {
  const isOneTap = !obstacle();
  /** @param {() => void} close */
  const agree = async (close) => {
    close();
    if (isOneTap) await turnOnPush();
    if (hasNotices()) toast(t("Notices are on for this device."));
    else openNoticeSettings();
  };
  return openSheet({
    kind: "small lasting",
    title: () => t("Turn on notices?"),
    body: () =>
      h("div.explained", h("p", reason), h("p.note", t("You can change this later, under “Notices”."))),
    foot: (close) =>
      h(
        "div.row",
        button(t("Not now"), { press: close }),
        // Translators: A button: turn notices on.
        button(isOneTap ? t("Turn on") : t("Show me how"), {
          kind: "primary",
          icon: "bell",
          press: () => agree(close),
        }),
      ),
  });
}
