/** Offers a ready message for the group's chat, to remind players whom no notice reaches. */

import { h, textOf } from "../../core/dom.js";
import { t, tc } from "../../core/translate.js";
/** @import { LiveSession } from "../../live/live-session.js" */
/** @import { Seat } from "../../types.js" */
import { copyFrom, link } from "../../table/invite.js";
import { listed } from "../../text/wording.js";
import { button, named } from "../../ui/controls.js";
import { openSheet } from "../../ui/dialogs.js";
import { toast } from "../../ui/toasts.js";

/** @param {LiveSession} session @param {Seat[]} seats */
export function openReminder(session, seats) {
  const players = listed(seats.map(({ name }) => named(name)));
  // It has no deadline, since its reader may be in another time zone.
  // Translators: A message for a group's chat, followed by a link. {players} is one name or several.
  const words = textOf(t("{players}, it is your turn in {game}!", { players, game: session.info.title }));
  const message = () => `${words}\n${link(session)?.url ?? location.href}`;
  const copy = async () => {
    const field = /** @type {HTMLTextAreaElement} */ (document.querySelector(".reminding textarea"));
    toast((await copyFrom(field)) ? t("Message copied.") : t("The message is selected. Copy it from there."));
  };
  openSheet({
    kind: "small",
    title: () => t("Send a reminder"),
    body: () =>
      h(
        "div.reminding",
        // Translators: {players} is one name or several.
        h("p", t("No notice reaches {players}. Send this to your group’s chat instead.", { players })),
        h("textarea", { readonly: true, rows: 3, "aria-label": t("The reminder"), value: message() }),
      ),
    foot: (close) => {
      const canShare = "share" in navigator;
      // Closing the device's own share sheet rejects.
      const share = () => navigator.share({ text: message() }).then(close, () => {});
      return h(
        "div.row",
        button(tc("message", "Copy"), { kind: canShare ? "" : "primary", icon: "copy", press: copy }),
        canShare && button(tc("message", "Share"), { kind: "primary", icon: "share", press: share }),
      );
    },
  });
}
