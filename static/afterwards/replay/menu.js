/** The replay's menu: whose eyes to watch with, the link to this step, and the ways out. */

/** @import { ReplaySession } from "./session.js" */
import { messageOf } from "../../shell/api.js";
import { choiceGroup, icon, named, toggle } from "../../shell/controls.js";
import { openSheet } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { linkRow } from "../../shell/invite.js";
import { toast } from "../../shell/notices.js";
import { redraw } from "../../shell/screen.js";
import { isMuted, setMuted } from "../../shell/sound.js";
import { downloadButton, pageAddress } from "../page.js";

/** @param {ReplaySession} session */
function viewpoints(session) {
  const { seats, you } = session.replay.start;
  const choices = [
    { value: "", label: "A spectator" },
    ...seats.map(({ seat, name }) => ({ value: String(seat), label: named(name) })),
  ];
  const choose = (/** @type {string} */ value) =>
    session.watchAs(value ? Number(value) : null).catch((error) => toast(messageOf(error), "trouble"));
  return (
    seats.length > 1 &&
    choiceGroup("See it, secrets and all, as", choices, String(you ?? ""), choose, "wrapped")
  );
}

/** @param {ReplaySession} session */
export function openMenu(session) {
  let room = new URL(pageAddress(""), location.href).href;
  // The address in this browser may be one that works on this computer only.
  session.call("GET", "/invite").then(
    ({ links }) => {
      room = links[0].url;
      redraw();
    },
    () => toast("The server cannot be reached, so this link may work only here.", "trouble"),
  );
  const setSound = (/** @type {boolean} */ on) => {
    setMuted(!on);
    redraw();
  };
  session.run(false);
  openSheet({
    kind: "small",
    title: () => "Replay",
    body: () =>
      h(
        "div.menu",
        viewpoints(session),
        h(
          "div.field",
          `Share step ${session.step}`,
          linkRow("Link to this step", `${room}/replay${session.query}`),
        ),
        toggle("Sound", !isMuted(), setSound),
        h(
          "div.links",
          h("a.button", { href: pageAddress("/story") }, icon("book"), "The story"),
          h("a.button", { href: pageAddress("/fair") }, icon("lock"), "Fair play"),
          h("a.button", { href: pageAddress(session.tv ? "/tv" : "") }, icon("people"), "The table"),
          !session.tv &&
            h("a.button", { href: pageAddress(`/replay${session.query}&tv`) }, icon("tv"), "TV view"),
          downloadButton(),
        ),
        h(
          "p.note.shortcuts",
          h("kbd", "Space"),
          " plays. ",
          h("kbd", "←"),
          " ",
          h("kbd", "→"),
          " step. ",
          h("kbd", "Home"),
          " ",
          h("kbd", "End"),
          " go to either end.",
        ),
      ),
  });
}
