/** Keeps a phone from telling the result before the TV's show does. */

import { h } from "../shell/core/dom.js";
import { t } from "../shell/core/translate.js";
import { button, icon } from "../shell/ui/controls.js";
import { openSheet } from "../shell/ui/dialogs.js";
import { msToTheWinner } from "./cues.js";

/** Settles when the show has come to its winner, or the player will not wait. @param {number} seats */
export async function waitForTheTv(seats) {
  let dismiss = () => {};
  const timer = setTimeout(() => dismiss(), msToTheWinner(seats));
  await openSheet({
    kind: "small suspense",
    title: () => t("Look at the TV"),
    body: (close) => {
      dismiss = close;
      return h("p.look-up.baize", icon("tv"), t("The game is over, and the TV is about to name the winner."));
    },
    // Translators: A button: show the result on this phone, without waiting for the TV.
    foot: (close) => h("div.row", button(t("Tell me now"), { icon: "skip", press: close })),
  });
  clearTimeout(timer);
}
