/** Reminds players that the table waits, and falls back on the group's chat for those whom no notice reaches. */

import { t } from "../core/translate.js";
import { preferences } from "../device/preferences.js";
/** @import { LiveSession } from "../live/live-session.js" */
/** @import { Seat } from "../types.js" */
import { listed } from "../text/wording.js";
import { button, named } from "../ui/controls.js";
import { loaded } from "../ui/loading.js";
import { toast } from "../ui/toasts.js";

/** @param {LiveSession} session @param {Seat[]} seats */
async function remind(session, seats) {
  const answers = await Promise.all(
    seats.map(({ seat, name }) => {
      const isNamed = session.me || !preferences.name || preferences.name === name;
      return session.ask("POST", `/seats/${seat}/ping`, isNamed ? {} : { name: preferences.name });
    }),
  );
  // Over days, an open page may be in a tab that nobody looks at.
  const unreached = seats.filter(
    ({ player }, index) =>
      answers[index]?.has_notices === false &&
      (session.days.isOn || !session.presence.online.includes(player)),
  );
  if (unreached.length)
    return (await loaded(import("./sheets/reminder.js")))?.openReminder(session, unreached);
  if (!answers.every(Boolean)) return;
  const names = seats.map(({ name }) => named(name));
  // Translators: Their device has rung, to remind them to play.
  if (names.length === 1) toast(t("{player} has been pinged.", { player: names[0] }));
  else toast(t("{players} have been pinged.", { players: listed(names) }));
}

/** @param {LiveSession} session @param {Seat[]} seats */
export function remindButton(session, seats) {
  // Translators: A short button that tells a player, who is elsewhere, that it is their turn.
  const overDays = t("Remind");
  // Translators: A button that rings a slow player's device.
  const label = session.days.isOn ? overDays : t("Ping");
  return button(label, { icon: "bell", press: () => remind(session, seats) });
}
