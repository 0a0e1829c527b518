/** Shows the browser's recovery code, and gets seats back with it. */

/** @import { Child } from "../core/dom.js" */
import { h } from "../core/dom.js";
import { t, tc, tn } from "../core/translate.js";
/** @import { Json } from "../types.js" */
import { messageOf, request } from "../net/api.js";
import { requireCookies, takeSeat } from "../net/cookies.js";
import { button } from "../ui/controls.js";
import { askFirst, openSheet } from "../ui/dialogs.js";
import { OneFieldForm } from "../ui/one-field-form.js";
import { redraw } from "../ui/redraw.js";
import { toast } from "../ui/toasts.js";

export const NO_CODE = t("Have no code? Whoever runs this server can send you a link to your seat.");

export function recoveryForm(typed = "") {
  return new OneFieldForm(t("Recovery code"), typed, {
    dir: "ltr",
    autocapitalize: "characters",
    spellcheck: "false",
  });
}

export function openRecoveryCode() {
  return showRecoveryCode(t("Your recovery code"));
}

/** @param {string} title @param {Child} [news] Says why the code is shown, if the player did not ask. */
export async function showRecoveryCode(title, news) {
  let code = "";
  const fetchCode = async (renew = false) => {
    try {
      code = (await request("POST", "/recovery", { renew })).recovery;
    } catch (error) {
      toast(messageOf(error), "trouble");
    }
    redraw();
  };
  const renew = async () => {
    const words = t("The old one stops opening this browser’s seats, wherever it is written down.");
    const question = {
      title: t("Change the code?"),
      words,
      yes: tc("recovery code", "Change it"),
      no: tc("recovery code", "Keep it"),
    };
    if (await askFirst(question)) fetchCode(true);
  };
  await fetchCode();
  if (!code) return;
  openSheet({
    kind: "small",
    title: () => title,
    body: () =>
      h(
        "div.menu",
        news && h("p", news),
        h("p", t("Write it down. If you lose this device, it brings back all the seats that are on it.")),
        h(
          "p.recovery-code",
          { translate: "no", dir: "ltr" },
          code.split("-").map((group) => [h("span", group), " "]),
        ),
        h(
          "p.note",
          t("It is for your later games too. Whoever has it gets your seats, so keep it to yourself."),
        ),
      ),
    foot: (close) =>
      h(
        "div.row",
        button(t("Change the code"), { press: renew }),
        // Translators: A button that closes the sheet.
        button(t("Done"), { kind: "primary", press: close }),
      ),
  });
}

/**
 * Asks whose device this is. A friend's must not keep the code, or it could show it and take the seats again.
 */
export function askIfOwnDevice() {
  return askFirst({
    title: t("Is this your own device?"),
    words: t("Your own keeps the code, for your later games too. A friend’s only gets the seats."),
    yes: tc("device", "It’s mine"),
    no: tc("device", "It’s a friend’s"),
    kind: "primary",
  });
}

/**
 * Recovers the seats in a room, and in the rematches that have followed it.
 * @param {string} room @param {string} recovery @param {boolean} own @returns {Promise<Json>}
 */
export async function recoverRoom(room, recovery, own) {
  const answer = await takeSeat(`/rooms/${room}/recover`, { recovery, own });
  if (answer.next) await recoverRoom(answer.next, recovery, own).catch(messageOf);
  return answer;
}

/**
 * Recovers every table, each in its own request, since a proxy would refuse an answer with all of their
 * cookies.
 * @param {string} recovery
 */
async function recoverAll(recovery) {
  await requireCookies();
  const { tables } = await request("POST", "/recovery/tables", { recovery });
  const own = await askIfOwnDevice();
  let [back, trouble] = [0, /** @type {unknown} */ (null)];
  // The oldest first, so that "Your tables" keeps its order. One that is damaged must not stop the rest.
  for (const room of [...tables].reverse()) {
    await request("POST", `/rooms/${room}/recover`, { recovery, own }).then(
      () => back++,
      (error) => (trouble = error),
    );
  }
  if (!back) throw trouble;
  const news =
    back === 1 ? t("Your table is back.") : tn("{count} table is back.", "{count} tables are back.", back);
  // Translators: Not all of the tables are back. The reason is a whole sentence.
  if (trouble) toast(`${news} ${t("Not all are: {reason}", { reason: messageOf(trouble) })}`, "trouble");
  else toast(news);
}

/**
 * Opens the home page's sheet for recovering lost tables.
 * @param {() => void} recovered @param {string} [typed]
 */
export function openLostTables(recovered, typed) {
  const form = recoveryForm(typed);
  openSheet({
    kind: "small",
    title: () => t("Get your tables back"),
    body: (close) =>
      h(
        "div.menu",
        h("p", t("Type the recovery code from your other device. All of its seats move to this one.")),
        // Translators: A button that brings your tables back.
        form.draw(t("Get them"), async (recovery) => {
          await recoverAll(recovery);
          close();
          recovered();
        }),
        h(
          "p.note",
          t(
            "With no code, open the room and ask the table. Or whoever runs this server can send you a link.",
          ),
        ),
      ),
  });
}
