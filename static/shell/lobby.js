/** A room before its game: joining, seats, pieces, options and the start. */

/** @import { LiveSession } from "./live.js" */
/** @import { Json, Seat } from "./types.js" */
import { address, pictureAddress, randomHex } from "./api.js";
import { openShareDevice } from "./company/devices.js";
import { standing } from "./company/people.js";
import { openSettings, tableSummary } from "./company/settings.js";
import { brand, button, choiceGroup, icon, iconButton, named, pieceImage } from "./controls.js";
import { h, say } from "./dom.js";
import { badge } from "./furniture.js";
import { addressQuestion, invite, joinSign } from "./invite.js";
import { openManual } from "./manual.js";
import { openMenu } from "./menu.js";
import { OneFieldForm } from "./one-field-form.js";
import { prefer, preferences } from "./preferences.js";
import { capitalised, listed } from "./wording.js";

const joining = new OneFieldForm("Your name", preferences.name);

/** @param {LiveSession} session */
export function lobby(session) {
  const { info, shown, tv } = session;
  const me = shown.you === null ? undefined : shown.seats[shown.you];
  const note = session.game.lobbyNote?.(info, shown);
  const again = shown.evening.length > 0;
  const cover = h("img", { src: pictureAddress(`${info.id}/cover`), alt: "" });
  const tools = [
    button("How to play", { icon: "book", press: () => openManual(session) }),
    h(
      "span.badged",
      iconButton("chat", "Chat", () => session.chat.show()),
      badge(session.chat.unread, "unread"),
    ),
    iconButton("menu", "Menu", () => openMenu(session)),
  ];
  return h(
    "main.lobby",
    { class: { hosting: me?.host && !again, again }, tabindex: -1, "data-keeps-focus": true },
    h("header", brand(), !tv && tools),
    h("div.lid", cover, h("h1", info.title)),
    h(
      "section.paper.panel.inviting",
      h("h2", tv ? "Join on your phone" : "Invite your friends"),
      tv ? [joinSign(session), addressQuestion(session)] : invite(session),
    ),
    h(
      "section.baize.panel.seating",
      !me && !tv && joinForm(session),
      h("h2", "At the table ", h("small", `${shown.seats.length} of ${info.seats.max}`)),
      seats(session, me),
      session.evening.tally(),
      me && pieces(session, me),
      options(session, me),
      tableSettings(session),
      note && h("p.hint", { role: "note" }, icon("info"), h("span", note)),
      h("div.starting", start(session)),
      h(
        "a.fine",
        { href: address(`/r/${session.code}/fair`), target: "_blank", title: shown.commitment },
        icon("lock"),
        `Fair play: this room’s luck is locked in, as ${shown.commitment.slice(0, 10)}…`,
      ),
    ),
  );
}

/** @param {LiveSession} session */
function joinForm(session) {
  const { seats } = session.shown;
  if (seats.length === session.info.seats.max && !joining.underWay) {
    const relieve =
      seats.some(({ bot }) => bot) && button("Take a bot’s seat", { press: () => session.door.openSheet() });
    return h("div.paper.panel.menu", h("p", "Every seat is taken. Stay here to watch the game."), relieve);
  }
  const join = async (/** @type {string} */ name) => {
    await session.call("POST", "/seats", { name, entropy: randomHex(16) });
    prefer({ name: name.trim() });
    session.speakFor(null);
  };
  return h("div.paper.panel", joining.draw("Take a seat", join));
}

/** @param {LiveSession} session @param {Seat} bot */
function levelChoice(session, { seat, name, level }) {
  const onchange = (/** @type {Json} */ event) =>
    session.ask("PATCH", `/seats/${seat}`, { level: event.target.value });
  const levels = session.info.bots.map((value) => h("option", { value }, capitalised(value)));
  return [icon("down"), h("select", { "aria-label": `${name}’s level`, value: level, onchange }, levels)];
}

/** @param {LiveSession} session @param {Seat | undefined} me */
function seats(session, me) {
  const { info, shown } = session;
  const taken = shown.seats.map((seat) => {
    const tags = standing(session, seat).join(" · ");
    const remove = () => session.ask("DELETE", `/seats/${seat.seat}?player=${seat.player}`);
    return h(
      "li.seat",
      { key: seat.player },
      pieceImage(info.id, seat.piece),
      h("span", named(seat.name), h("small", tags, seat.bot && me?.host && levelChoice(session, seat))),
      (me?.host || seat === me) &&
        iconButton("close", seat === me ? "Leave your seat" : `Remove ${seat.name}`, remove),
    );
  });
  const addBot = () =>
    session.ask("POST", "/bots", { level: shown.seats.findLast(({ bot }) => bot)?.level ?? "normal" });
  const offers = [
    me?.host && button("Add a bot", { icon: "bot", press: addBot }),
    me && button("Share this device", { press: () => openShareDevice(session) }),
  ];
  const free = Array.from({ length: info.seats.max - taken.length }, (_, index) =>
    index === 0 && me ? h("li.seat.free.offered", { key: "offers" }, offers) : h("li.seat.free", "Free seat"),
  );
  const bench =
    shown.bench.length > 0 &&
    h("p.note", "Watching this one: ", listed(shown.bench.map(({ name }) => named(name))));
  return [h("ul.seats", taken, free), bench];
}

/** @param {LiveSession} session */
function tableSettings(session) {
  const change =
    session.hasSay && button("Table settings", { icon: "sliders", press: () => openSettings(session) });
  return h("div.option.table-summary", h("span", tableSummary(session)), change);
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
  return choiceGroup("Your piece", choices, me.piece, choose, "pieces");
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

/** @param {LiveSession} session */
function start(session) {
  const { info, shown } = session;
  const host = shown.seats.find((seat) => seat.host);
  if (!session.hasSay) {
    return h(
      "p.waiting",
      host ? say`Waiting for ${named(host.name)} to start the game` : "The first to join is the host",
    );
  }
  return button("Start the game", {
    kind: "primary large",
    why: shown.seats.length < info.seats.min && "Invite a friend or add a bot first",
    press: () => session.ask("POST", "/start", { entropy: randomHex(16) }),
  });
}
