/** Draws a room before its game: joining, seats, pieces, options and the start. */

import { h } from "../core/dom.js";
import { t } from "../core/translate.js";
import { prefer, preferences } from "../device/preferences.js";
import { openManual } from "../manual/manual.js";
/** @import { LiveSession } from "../live/live-session.js" */
/** @import { Seat } from "../types.js" */
import { address, messageOf, pictureAddress, randomHex } from "../net/api.js";
import { takeSeat } from "../net/cookies.js";
import { claims } from "../seats/claims.js";
import { openRecoveryCode } from "../seats/recovery.js";
import { addressQuestion, invite, joinSign } from "../table/invite.js";
import { brand, button, choiceGroup, icon, iconButton, named, pieceImage } from "../ui/controls.js";
import { languagePicker } from "../ui/language-picker.js";
import { OneFieldForm } from "../ui/one-field-form.js";
import { redraw } from "../ui/redraw.js";
import { toast } from "../ui/toasts.js";
import { seats } from "./lobby-seats.js";
import { gameLength, starting } from "./lobby-start.js";
import { openMenu } from "./menu.js";
import { absentHost } from "./prompts.js";
import { clockSummary, openSettings, paceChoice, paceToggle, tableSummary } from "./settings.js";

const joining = new OneFieldForm(t("Your name"), preferences.name).carriedAs("joining");
let wasRefused = false;

/** @param {LiveSession} session */
export function lobby(session) {
  const { info, shown, tv } = session;
  const me = shown.you === null ? undefined : shown.seats[shown.you];
  const note = session.game.lobbyNote?.(info, shown);
  const again = shown.evening.length > 0;
  const hosting = me?.host && !again;
  // They go in whichever panel a phone shows first.
  const cues = h("div.cues", claims(session), absentHost(session));
  const invitation = session.introduction.invitation();
  const slides = tv && session.introduction.slideshow();
  const cover = h("img", { src: pictureAddress(`${info.id}/cover`), alt: "" });
  // Translators: How many of the seats are taken, as in “3 of 6”.
  const filled = t("{taken} of {seats}", { taken: shown.seats.length, seats: info.seats.max });
  const tools = [
    // A host's first screen is kept for the invite, so their invitation takes the manual's place.
    (hosting && invitation) || button(t("How to play"), { icon: "book", press: () => openManual(session) }),
    h(
      "span.badged",
      iconButton("chat", t("Chat"), () => session.chat.show()),
      session.chat.badge(),
    ),
    iconButton("menu", t("Menu"), () => openMenu(session)),
  ];
  // Until Start can be pressed, the seats need the room more.
  const pinsStart = hosting && shown.seats.length >= info.seats.min;
  const room = h(
    "main.lobby",
    { class: { hosting, again, slides }, tabindex: -1, "data-keeps-focus": true },
    h("header", brand(), tv ? [gameLength(session), languagePicker()] : tools),
    h("div.lid", cover, h("h1", info.title), session.club.plate()),
    slides,
    h(
      "section.paper.panel.inviting",
      hosting && cues,
      h("h2", tv ? t("Join on your phone") : t("Invite your friends")),
      tv ? [joinSign(session), addressQuestion(session)] : invite(session),
    ),
    h(
      "section.baize.panel.seating",
      !hosting && [cues, invitation],
      !me && !tv && [languagePicker(), joinForm(session)],
      // Translators: Heads the list of players.
      h("h2", t("At the table"), " ", h("small", filled)),
      seats(session, me),
      me && membersToSeat(session),
      session.rematch.tally(),
      me && pieces(session, me),
      options(session, me),
      tableSettings(session),
      paceChoice(session, t("Time for a move")),
      note && h("p.hint", { role: "note" }, icon("info"), h("span", note)),
      !pinsStart && starting(session),
      me && languagePicker(),
      !tv && wayBack(session, me),
      h(
        "a.fine",
        { href: address(`/r/${session.code}/fair`), target: "_blank", title: shown.commitment },
        icon("lock"),
        // Translators: The dice and shuffles are fixed in advance. The fingerprint is a code that proves it.
        t("Fair play: this room’s luck is locked in, as {fingerprint}…", {
          fingerprint: shown.commitment.slice(0, 10),
        }),
      ),
    ),
  );
  // The host's Start stays in view below the part that scrolls, so that it never lies over another control.
  const footer = pinsStart && h("footer.baize", starting(session));
  return h("div.lobby-frame", { class: { hosting } }, h("div", room), footer);
}

/**
 * Offers the recovery code here, where there is time to write it down, and never insists on it.
 * @param {LiveSession} session @param {Seat | undefined} me
 */
function wayBack(session, me) {
  if (!me && session.shown.seats.every(({ bot }) => bot)) return null;
  const [words, onclick] = me
    ? [t("Write down your recovery code"), openRecoveryCode]
    : [t("Lost your seat?"), () => session.join.openSheet()];
  return h("button.fine", { type: "button", onclick }, icon("key"), words);
}

/** @param {LiveSession} session */
function joinForm(session) {
  const taken = session.shown.seats;
  if (taken.length === session.info.seats.max && !joining.underWay) {
    const relieve =
      taken.some(({ bot }) => bot) &&
      button(t("Take a bot’s seat"), { press: () => session.join.openSheet() });
    return h("div.paper.panel.menu", h("p", t("Every seat is taken. Stay here to watch the game.")), relieve);
  }
  const join = async (/** @type {string} */ name) => {
    await sitDown(session, name);
    prefer({ name: name.trim() });
  };
  // A member who is refused, as when a guest has their name, can still type another.
  const members = !wasRefused && membersToSeat(session);
  // On a phone, the table's settings are far below the button that commits a player for days.
  const pace = session.days.isOn && h("p.hint", icon("clock"), h("b", clockSummary(session)));
  return h("div.paper.panel.menu", pace, members || joining.draw(t("Take a seat"), join, "chair"));
}

/** @param {LiveSession} session @param {string} name */
async function sitDown(session, name) {
  const { me } = session;
  const { seat } = await takeSeat(`/rooms/${session.code}/seats`, { name, entropy: randomHex(16) });
  session.seat.switchTo(me?.seat ?? null);
  session.club.leaveOtherLobbies(seat);
}

/**
 * Offers a seat in one tap to each of the club's members on this device who has none.
 * @param {LiveSession} session
 */
function membersToSeat(session) {
  const { club, shown, me, info } = session;
  const unseated = club.members.filter(({ name }) => !shown.seats.some((seat) => seat.name === name));
  // A device's only member is whoever sits at it, under any name.
  if (!unseated.length || (me && (club.members.length === 1 || shown.seats.length === info.seats.max)))
    return null;
  const press = async (/** @type {string} */ name) => {
    if (joining.underWay) return;
    joining.underWay = true;
    await sitDown(session, name).catch((error) => {
      wasRefused = true;
      toast(messageOf(error), "trouble");
    });
    joining.underWay = false;
    redraw();
  };
  const offers = unseated.map(({ name }) =>
    button(t("Sit down as {player}", { player: named(name) }), {
      kind: me ? "" : "primary large",
      icon: "chair",
      press: () => press(name),
    }),
  );
  return h("div.menu", offers);
}

/** @param {LiveSession} session */
function tableSettings(session) {
  const change =
    session.mayHost && button(t("Table settings"), { icon: "sliders", press: () => openSettings(session) });
  return h(
    "div.option.table-summary",
    h("span", tableSummary(session)),
    session.mayHost && paceToggle(session),
    change,
  );
}

/** @param {LiveSession} session @param {Seat} me */
function pieces(session, me) {
  const { info, shown } = session;
  const choices = info.pieces.map(({ id, name }) => ({
    value: id,
    label: [pieceImage(info.id, id), h("small", name)],
    disabled: shown.seats.some((seat) => seat.piece === id && seat !== me && !seat.bot),
  }));
  const choose = (/** @type {string} */ piece) => session.ask("PATCH", `/seats/${me.seat}`, { piece });
  // Translators: The token that stands for you on the board.
  return choiceGroup(t("Your piece"), choices, me.piece, choose, "pieces");
}

/** @param {LiveSession} session @param {Seat | undefined} me */
function options(session, me) {
  return Object.entries(session.info.options).map(([name, option]) => {
    const chosen = session.shown.options[name];
    if (chosen === undefined) return null;
    if (!me?.host) {
      const { label, detail } = option.choices.find(({ value }) => value === chosen) ?? option.choices[0];
      return h("p.option", `${option.label}: `, h("b", label), ` · ${detail}`);
    }
    const choices = option.choices.map(({ value, label, detail }) => ({
      value,
      label: [h("b", label), " ", h("small", detail)],
    }));
    return choiceGroup(option.label, choices, chosen, (value) =>
      session.ask("PATCH", "", { options: { [name]: value } }),
    );
  });
}
