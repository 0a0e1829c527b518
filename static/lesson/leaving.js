/** Leads from a lesson to a real game, or back to where the learner came from. */

/** @import { LessonSession } from "./session.js" */
import { h } from "../shell/core/dom.js";
import { t } from "../shell/core/translate.js";
import { inThisLanguage } from "../shell/device/language-choice.js";
import { address, messageOf, request } from "../shell/net/api.js";
import { openBotGame } from "../shell/net/bot-game.js";
import { button } from "../shell/ui/controls.js";
import { askFirst, openSheet } from "../shell/ui/dialogs.js";
import { OneFieldForm } from "../shell/ui/one-field-form.js";
import { redraw } from "../shell/ui/redraw.js";
import { toast } from "../shell/ui/toasts.js";

const LOOK_MS = 3000;

const { game, room, password } = document.body.dataset;
let isOpening = false;

export function wayOut() {
  return inThisLanguage(address(room ? `/r/${room}` : `/?game=${game}#open`));
}

/** Tells a learner who came from a lobby when its game starts, since their friends would wait for them. */
export async function watchLobby() {
  if (!room) return;
  const { status } = await request("GET", `/rooms/${room}?as=spectator`).catch((error) => ({
    status: error.code === "unreachable" ? "lobby" : null,
  }));
  if (status === "lobby") setTimeout(watchLobby, LOOK_MS);
  if (status !== "playing") return;
  const isLeaving = await askFirst({
    title: t("The game has started"),
    words: t("Your friends may be waiting for your move."),
    yes: t("Back to the room"),
    no: t("Finish the lesson"),
    kind: "primary",
    lasting: true,
  });
  if (isLeaving) location.assign(wayOut());
}

/** @param {LessonSession} session @param {string} [typedPassword] */
async function goToBotGame({ info, learnerName }, typedPassword) {
  const options = Object.entries(info.options).flatMap(([name, { preselected }]) =>
    preselected ? [[name, preselected]] : [],
  );
  const path = await openBotGame({
    game,
    options: Object.fromEntries(options),
    name: learnerName,
    bots: Array(Math.max(1, info.seats.min - 1)).fill("easy"),
    password: typedPassword,
  });
  location.assign(inThisLanguage(address(path)));
}

/** @param {LessonSession} session */
function askForPassword(session) {
  const field = { type: "password", autocomplete: "current-password" };
  const form = new OneFieldForm(t("This server’s password"), "", field);
  openSheet({
    kind: "small",
    title: () => t("Play an easy bot"),
    body: () => form.draw(t("Open a room"), (typed) => goToBotGame(session, typed)),
  });
}

/** @param {LessonSession} session */
async function playBot(session) {
  if (password !== undefined) return askForPassword(session);
  if (isOpening) return;
  isOpening = true;
  redraw();
  await goToBotGame(session).catch((error) => toast(messageOf(error), "trouble"));
  isOpening = false;
  redraw();
}

/** Whoever came from a room has friends waiting there, so that is their main button. @param {LessonSession} session */
export function realGameButtons(session) {
  const bot = button(t("Play an easy bot"), {
    kind: room ? "" : "primary",
    press: () => playBot(session),
    props: { "aria-busy": isOpening },
  });
  const friends = h(
    "a.button",
    { href: wayOut(), class: { primary: room } },
    room ? t("Back to the room") : t("Invite friends"),
  );
  const again = button(t("Start over"), { press: () => session.startOver() });
  return h("div.real-game", room ? [friends, bot] : [bot, friends], again);
}
