/** Opens the sheet in which a player answers ahead. The game draws its own questions in it. */

import { h } from "../../core/dom.js";
import { t } from "../../core/translate.js";
/** @import { LiveSession } from "../../live/live-session.js" */
import { icon } from "../../ui/controls.js";
import { openSheet } from "../../ui/dialogs.js";
import { loaded } from "../../ui/loading.js";

/** @param {LiveSession} session */
export async function openAhead({ table, days }) {
  const draw = table.ahead && (await loaded(table.ahead.load()));
  if (!draw) return;
  const secrecy = t("The game need not wait for what you answer here. Your rivals cannot see it.");
  const body = () => {
    const { standing, standing_choices: choices } = days.own.known ?? {};
    if (!choices) return h("p", t("There is nothing to answer ahead now."));
    return h(
      "div.ahead",
      h("p.hint", { role: "note" }, icon("lock"), h("span", secrecy)),
      draw({ choices, given: standing, change: (change) => days.own.changeStanding(change) }),
    );
  };
  openSheet({ kind: "small", title: () => t("Answer ahead"), body });
}
