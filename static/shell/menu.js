/** The menu: settings, the manual, the invite and resigning. */

/** @import { Session } from "./session.js" */
import { address, pictureAddress } from "./api.js";
import { button, choiceGroup, icon, toggle } from "./controls.js";
import { askFirst, openSheet } from "./dialogs.js";
import { h } from "./dom.js";
import { invite } from "./invite.js";
import { openManual } from "./manual.js";
import { prefer, preferences } from "./preferences.js";
import { redraw } from "./screen.js";
import { isMuted, setMuted } from "./sound.js";

const ANIMATIONS = [
  { value: "normal", label: "Normal" },
  { value: "brisk", label: "Brisk" },
  { value: "off", label: "Off" },
];

export function brand() {
  const mark = h("img", { src: pictureAddress("shell/mark"), alt: "", width: 40, height: 40 });
  return h("a.brand", { href: address("/") }, mark, "Karavan");
}

/** @param {object} changes */
function set(changes) {
  prefer(changes);
  redraw();
}

/** @param {Session} session */
export function openLog(session) {
  openSheet({ kind: "tall log-sheet", title: () => "The game so far", body: () => session.log.whole() });
}

/** @param {Session} session @param {() => void} close */
async function resign(session, close) {
  const words = "You go out of the game and cannot come back in. You can stay and watch.";
  if (!(await askFirst({ title: "Resign?", words, yes: "Resign", no: "Play on" }))) return;
  if (await session.act({ type: "resign" }, session.latest.seq)) close();
}

/** @param {Session} session */
export function openMenu(session) {
  const { code, table } = session;
  const openInvite = () =>
    openSheet({ kind: "small", title: () => "Invite someone to watch", body: () => invite(session) });
  openSheet({
    kind: "small",
    title: () => "Menu",
    body: (close) =>
      h(
        "div.menu",
        toggle("Sound", !isMuted(), (on) => {
          setMuted(!on);
          redraw();
        }),
        toggle("Large text", preferences.largeText, (largeText) => set({ largeText })),
        toggle("Keyboard shortcuts", preferences.shortcuts, (shortcuts) => set({ shortcuts })),
        choiceGroup("Animations", ANIMATIONS, preferences.animations, (animations) => set({ animations })),
        h(
          "div.links",
          button("How to play", { icon: "book", press: () => openManual(session) }),
          session.shown.status !== "lobby" && button("Invite", { icon: "share", press: openInvite }),
          h("a.button", { href: address(`/r/${code}/tv`), target: "_blank" }, icon("tv"), "TV view"),
          h("a.button", { href: address("/") }, icon("home"), "Home"),
        ),
        session.shown.status === "playing" &&
          session.shown.you !== null &&
          button("Resign", { icon: "flag", why: table.whyNotResign(), press: () => resign(session, close) }),
      ),
  });
}
