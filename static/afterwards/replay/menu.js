/** Opens the replay's menu, which has the seat to watch as, the link to this step, and the ways out. */

import { h } from "../../shell/core/dom.js";
import { t, tc } from "../../shell/core/translate.js";
import { isMuted, setMuted } from "../../shell/device/sound.js";
/** @import { ReplaySession } from "./session.js" */
import { messageOf } from "../../shell/net/api.js";
import { linkRow } from "../../shell/table/invite.js";
import { choiceGroup, icon, named, toggle } from "../../shell/ui/controls.js";
import { openSheet } from "../../shell/ui/dialogs.js";
import { languagePicker } from "../../shell/ui/language-picker.js";
import { redraw } from "../../shell/ui/redraw.js";
import { toast } from "../../shell/ui/toasts.js";
import { downloadButton, pageAddress } from "../page.js";

/** @param {ReplaySession} session */
function viewpoints(session) {
  const { seats, you } = session.replay.start;
  const choices = [
    { value: "", label: t("A spectator") },
    ...seats.map(({ seat, name }) => ({ value: String(seat), label: named(name) })),
  ];
  const choose = (/** @type {string} */ value) =>
    session.watchAs(value ? Number(value) : null).catch((error) => toast(messageOf(error), "trouble"));
  return (
    seats.length > 1 &&
    // Translators: Heads a choice of whose eyes to see the replay through: a spectator's, or a player's.
    choiceGroup(t("See it, secrets and all, as"), choices, String(you ?? ""), choose, "wrapped")
  );
}

/** @param {string[]} names */
function keys(...names) {
  return h(
    "span",
    { dir: "ltr" },
    names.map((name, index) => [index > 0 && " ", h("kbd", name)]),
  );
}

/** @param {ReplaySession} session */
export function openMenu(session) {
  let room = new URL(pageAddress(""), location.href).href;
  let isReachable = true;
  // The address in this browser may be one that works on this computer only.
  session.call("GET", "/invite").then(
    ({ links }) => {
      [room, isReachable] = [links[0].url, links[0].reachable];
      redraw();
    },
    () => toast(t("The server cannot be reached, so this link may work only here."), "trouble"),
  );
  const setSound = (/** @type {boolean} */ on) => {
    setMuted(!on);
    redraw();
  };
  session.run(false);
  openSheet({
    kind: "small",
    title: () => tc("noun", "Replay"),
    body: () =>
      h(
        "div.menu",
        viewpoints(session),
        h(
          "div.field",
          // Translators: Heads a link to one move of the replay. "Share" is a verb.
          t("Share step {number}", { number: session.step }),
          // Translators: A step is one move of the replay.
          linkRow(t("Link to this step"), `${room}/replay${session.query}`),
          !isReachable && h("p.error", t("This link works only on this computer.")),
        ),
        toggle(t("Sound"), !isMuted(), setSound),
        languagePicker(),
        h(
          "div.links",
          h("a.button", { href: pageAddress("/story") }, icon("book"), t("The story")),
          h("a.button", { href: pageAddress("/fair") }, icon("lock"), t("Fair play")),
          // Translators: A link back to the game's table.
          h("a.button", { href: pageAddress(session.tv ? "/tv" : "") }, icon("people"), t("The table")),
          !session.tv &&
            h("a.button", { href: pageAddress(`/replay${session.query}&tv`) }, icon("tv"), t("TV view")),
          downloadButton(),
        ),
        h(
          "p.note.shortcuts",
          // Translators: Each placeholder shows keys of the keyboard. "Step" is a verb: go one move back or on.
          t("{space} plays. {arrows} step. {homeAndEnd} go to either end.", {
            space: keys(tc("keyboard", "Space")),
            arrows: keys("←", "→"),
            homeAndEnd: keys("Home", "End"),
          }),
        ),
      ),
  });
}
