/** Asks for what a new club needs, and starts it. */

/** @import { Json } from "../../types.js" */
import { h } from "../../core/dom.js";
import { t } from "../../core/translate.js";
import { messageOf, Refusal, request } from "../../net/api.js";
import { requireCookies } from "../../net/cookies.js";
import { button, textField } from "../../ui/controls.js";
import { openSheet } from "../../ui/dialogs.js";
import { redraw } from "../../ui/redraw.js";

/**
 * @typedef {object} Founding
 * @property {string} path Is the route that starts it.
 * @property {Json} given Is sent along. If it has a `member` or a `password`, there is a field for that.
 * @property {string} [note]
 */

/** @param {Founding} founding @returns {Promise<Json | undefined>} */
export async function askForClub({ path, given, note }) {
  /** @type {Json} */
  const typed = { name: "", ...given };
  let [error, underWay] = ["", false];
  /** @type {Json | undefined} */
  let club;

  /** @param {SubmitEvent} event @param {() => void} close */
  const submit = async (event, close) => {
    event.preventDefault();
    if (underWay) return;
    [error, underWay] = ["", true];
    try {
      await requireCookies();
      club = await request("POST", path, typed);
      close();
    } catch (refusal) {
      error = messageOf(refusal);
      // A room's page does not know that the server has a password until it is asked for one.
      if (refusal instanceof Refusal && refusal.code.includes("password")) typed.password ??= "";
    }
    underWay = false;
    redraw();
  };
  const secret = { type: "password", autocomplete: "current-password" };
  await openSheet({
    kind: "small",
    title: () => t("Start a club"),
    body: (close) =>
      h(
        "form.menu",
        { onsubmit: (/** @type {SubmitEvent} */ event) => submit(event, close) },
        h("p", t("One link for the same friends, week after week, with standings for the season.")),
        note && h("p", note),
        textField(t("The club’s name"), typed, "name", {
          // Translators: An example of a club's name.
          placeholder: t("Friday night"),
        }),
        "member" in typed && textField(t("Your name"), typed, "member", { autocomplete: "nickname" }),
        "password" in typed && textField(t("This server’s password"), typed, "password", secret),
        h("p.error", { role: "alert" }, error),
        button(t("Start the club"), { kind: "primary large", icon: "flag" }),
      ),
  });
  return club;
}
