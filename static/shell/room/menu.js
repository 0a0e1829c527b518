/** Opens the menu, which has the people, this seat, this device's settings, and resigning. */

import { h } from "../core/dom.js";
import { t, tc } from "../core/translate.js";
import { isAutomatic, prefer, preferences } from "../device/preferences.js";
import { isMuted, setMuted } from "../device/sound.js";
import { openDevices } from "../linking/open.js";
import { openManual } from "../manual/manual.js";
/** @import { LiveSession } from "../live/live-session.js" */
import { address } from "../net/api.js";
import { openNotices } from "../notices/open.js";
import { openMoveSeat } from "../seats/moving.js";
import { openRecoveryCode } from "../seats/recovery.js";
import { invite } from "../table/invite.js";
import { button, choiceGroup, icon, toggle } from "../ui/controls.js";
import { askFirst, openSheet } from "../ui/dialogs.js";
import { languagePicker } from "../ui/language-picker.js";
import { redraw } from "../ui/redraw.js";
import { openPeople } from "./people.js";
import { openSettings } from "./settings.js";

const ANIMATIONS = [
  { value: "normal", label: tc("animations", "Normal") },
  { value: "brisk", label: tc("animations", "Brisk") },
  { value: "off", label: tc("animations", "Off") },
];

/** @param {object} changes */
function set(changes) {
  prefer(changes);
  redraw();
}

/** @param {LiveSession} session @param {() => void} close */
async function resign(session, close) {
  const words = t("You go out of the game and cannot come back in. You can stay and watch.");
  // Translators: A button: give up the game.
  const yes = t("Resign");
  // Translators: A button: do not resign after all.
  const no = t("Play on");
  if (!(await askFirst({ title: t("Resign?"), words, yes, no }))) return;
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
    openSheet({ kind: "small", title: () => t("Invite someone"), body: () => invite(session) });
  return h(
    "div.links",
    instead(t("Who is here"), "people", () => openPeople(session)),
    session.mayHost && instead(t("Table settings"), "sliders", () => openSettings(session)),
    button(t("How to play"), { icon: "book", press: () => openManual(session) }),
    latest.status !== "lobby" && button(tc("verb", "Invite"), { icon: "share", press: openInvite }),
    session.answerAhead && instead(t("Answer ahead"), "envelope", session.answerAhead),
    session.days.isPlaying && instead(t("I’m away"), "plane", () => session.days.openAway()),
    me && instead(t("Notices"), "bell", openNotices),
    me && instead(t("Your devices"), "phone", openDevices),
    // Translators: To another device.
    me && !latest.next && instead(t("Move my seat"), "swap", () => openMoveSeat(session)),
    me && instead(t("Recovery code"), "key", openRecoveryCode),
    me &&
      playing &&
      !me.stand_in &&
      // Translators: A button: a bot plays for you until you are back.
      instead(t("Step away"), "bot", () => stepAway(session, me.seat)),
    latest.seats.length > (me ? 1 : 0) &&
      // Translators: A button: let one more player use this device.
      instead(me ? t("Add a seat") : t("Join in"), "user", () => session.join.openSheet()),
    h("a.button", { href: address(`/r/${code}/tv`), target: "_blank" }, icon("tv"), t("TV view")),
    // Translators: The page that shows that the dice and shuffles were honest.
    h("a.button", { href: address(`/r/${code}/fair`), target: "_blank" }, icon("lock"), t("Fair play")),
    h("a.button", { href: address("/") }, icon("home"), tc("page", "Home")),
  );
}

/** Over days it is easily taken for “I’m away”, so it asks first. @param {LiveSession} session @param {number} seat */
async function stepAway(session, seat) {
  const question = {
    title: t("Let a bot play for you?"),
    words: t(
      "It makes your moves until you are back. To have the game wait for you instead, use “I’m away”.",
    ),
    yes: t("Use a stand-in"),
    no: t("Not now"),
  };
  if (!session.days.isOn || (await askFirst(question))) session.ask("POST", `/seats/${seat}/stand-in`);
}

/** @param {LiveSession} session */
function automations({ table }) {
  return Object.entries(table.automations ?? {}).map(([id, label]) =>
    toggle(label, isAutomatic(id), (on) => set({ automations: { ...preferences.automations, [id]: on } })),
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
    title: () => t("Menu"),
    body: (close) =>
      h(
        "div.menu",
        languagePicker(),
        choiceGroup(t("Animations"), ANIMATIONS, preferences.animations, (animations) => set({ animations })),
        links(session, close),
        toggle(t("Sound"), !isMuted(), setSound),
        session.readAloud.toggle(),
        toggle(t("Large text"), preferences.largeText, (largeText) => set({ largeText })),
        toggle(t("Keyboard shortcuts"), preferences.shortcuts, (shortcuts) => set({ shortcuts })),
        session.me && automations(session),
        session.shown.status === "playing" &&
          session.me &&
          button(t("Resign"), {
            icon: "flag",
            why: session.table.whyNotResign(),
            press: () => resign(session, close),
          }),
      ),
  });
}
