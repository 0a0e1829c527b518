/** The menu: the company, this seat, this device's settings, and resigning. */

/** @import { LiveSession } from "./live.js" */
import { address } from "./api.js";
import { openMoveSeat } from "./company/devices.js";
import { openPeople } from "./company/people.js";
import { openSettings } from "./company/settings.js";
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

/** @param {object} changes */
function set(changes) {
  prefer(changes);
  redraw();
}

/** @param {LiveSession} session @param {() => void} close */
async function resign(session, close) {
  const words = "You go out of the game and cannot come back in. You can stay and watch.";
  if (!(await askFirst({ title: "Resign?", words, yes: "Resign", no: "Play on" }))) return;
  if (await session.act({ type: "resign" }, session.latest.seq)) close();
}

/** @param {LiveSession} session @param {() => void} close */
function links(session, close) {
  const { code, me, latest } = session;
  const playing = latest.status === "playing";
  /** @param {string} label @param {string} symbol @param {() => unknown} go */
  const instead = (label, symbol, go) => {
    const press = () => {
      close();
      go();
    };
    return button(label, { icon: symbol, press });
  };
  const openInvite = () =>
    openSheet({ kind: "small", title: () => "Invite someone", body: () => invite(session) });
  return h(
    "div.links",
    instead("Who is here", "people", () => openPeople(session)),
    session.hasSay && instead("Table settings", "sliders", () => openSettings(session)),
    button("How to play", { icon: "book", press: () => openManual(session) }),
    latest.status !== "lobby" && button("Invite", { icon: "share", press: openInvite }),
    me && instead("Move my seat", "phone", () => openMoveSeat(session)),
    me &&
      playing &&
      !me.stand_in &&
      instead("Step away", "bot", () => session.ask("POST", `/seats/${me.seat}/stand-in`)),
    !me && latest.status !== "lobby" && instead("Join in", "user", () => session.door.openSheet()),
    h("a.button", { href: address(`/r/${code}/tv`), target: "_blank" }, icon("tv"), "TV view"),
    h("a.button", { href: address(`/r/${code}/fair`), target: "_blank" }, icon("lock"), "Fair play"),
    h("a.button", { href: address("/") }, icon("home"), "Home"),
  );
}

/** @param {LiveSession} session */
export function openMenu(session) {
  const setSound = (/** @type {boolean} */ on) => {
    setMuted(!on);
    redraw();
  };
  openSheet({
    kind: "small",
    title: () => "Menu",
    body: (close) =>
      h(
        "div.menu",
        links(session, close),
        toggle("Sound", !isMuted(), setSound),
        toggle("Large text", preferences.largeText, (largeText) => set({ largeText })),
        toggle("Keyboard shortcuts", preferences.shortcuts, (shortcuts) => set({ shortcuts })),
        choiceGroup("Animations", ANIMATIONS, preferences.animations, (animations) => set({ animations })),
        session.shown.status === "playing" &&
          session.me &&
          button("Resign", {
            icon: "flag",
            why: session.table.whyNotResign(),
            press: () => resign(session, close),
          }),
      ),
  });
}
