/** Lets a player say for how many days they are away. */

import { h } from "../../core/dom.js";
import { t, tn } from "../../core/translate.js";
/** @import { LiveSession } from "../../live/live-session.js" */
import { DAY, datedMoment } from "../../text/moments.js";
import { button, stepper } from "../../ui/controls.js";
import { openSheet } from "../../ui/dialogs.js";
import { redraw } from "../../ui/redraw.js";

const A_WEEKEND = 2;

/** @param {LiveSession} session */
export function openAway({ days: { own } }) {
  let wanted = A_WEEKEND;
  const left = () => own.known?.away_days_left ?? 0;
  const chosen = () => Math.min(wanted, left());
  const choose = (/** @type {number} */ days) => {
    wanted = days;
    redraw();
  };
  const show = (/** @type {number} */ days) => tn("{count} day", "{count} days", days);
  const body = () => {
    if (!left()) return h("p", t("You have no days away left in this game."));
    const time = datedMoment(Date.now() / 1000 + chosen() * DAY);
    return h(
      "div.away",
      // Translators: Follows “Less:” and “More:” for a screen reader.
      stepper(t("days away"), { value: chosen(), min: 1, max: left(), show }, choose),
      h(
        "p",
        t("Your clock at this table waits until <b>{time}</b>. You can still move before then.", { time }),
      ),
      h(
        "p.note",
        tn(
          "You have {count} day away left in this game.",
          "You have {count} days away left in this game.",
          left(),
        ),
      ),
    );
  };
  openSheet({
    kind: "small",
    title: () => t("Away for how long?"),
    body,
    foot: (close) => {
      const press = async () => (await own.setAway(chosen())) && close();
      // Translators: A button: let the other players know that you are away.
      return (
        left() > 0 && h("div.row", button(t("Tell the table"), { kind: "primary", icon: "plane", press }))
      );
    },
  });
}
