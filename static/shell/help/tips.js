/** Shows a tip the first time that this device meets a kind of decision, and the button that calls it back. */

/** @import { Session } from "../table/session.js" */
/** @import { Tip } from "../types.js" */
import { h } from "../core/dom.js";
import { t } from "../core/translate.js";
import { hint } from "../ui/controls.js";

/**
 * Draws a tip for as long as its first occasion lasts. One that the session does not want is kept for later.
 * @param {Session} session @param {Tip | null | undefined} tip
 */
export function firstTip(session, tip) {
  return tip && session.wantsTips && hint(tip.topic, `${session.code} ${tip.occasion}`, tip.words);
}

/** @param {Session} session */
export function helpButton(session) {
  const onclick = async () => (await import("./sheets/help.js")).openHelp(session);
  const label = t("Tips and game words");
  const props = { type: "button", "aria-label": label, title: label, onclick };
  // Translators: The question mark on a small button that opens help.
  return h("button.help", props, h("span", { "aria-hidden": true }, t("?")));
}
