/** A room before its game: joining, seats, pieces, options and the start. */

/** @import { Session } from "./session.js" */
/** @import { Json, Seat } from "./types.js" */
import { messageOf, pictureAddress, randomHex } from "./api.js";
import { button, choiceGroup, icon, iconButton, named, pieceImage } from "./controls.js";
import { h, say } from "./dom.js";
import { invite, joinSign } from "./invite.js";
import { openManual } from "./manual.js";
import { brand, openMenu } from "./menu.js";
import { toast } from "./notices.js";
import { prefer, preferences } from "./preferences.js";
import { redraw } from "./screen.js";

const joining = { name: preferences.name, error: "", underWay: false };

/** @param {Session} session @param {string} method @param {string} path @param {Json} [body] */
async function change(session, method, path, body) {
  await session.call(method, path, body).catch((error) => toast(messageOf(error), "trouble"));
  redraw();
}

/** @param {Session} session */
export function lobby(session) {
  const { info, shown, tv } = session;
  const me = shown.you === null ? undefined : shown.seats[shown.you];
  const note = session.game.lobbyNote?.(info, shown);
  const cover = h("img", { src: pictureAddress(`${info.id}/cover`), alt: "" });
  const tools = [
    button("How to play", { icon: "book", press: () => openManual(session) }),
    iconButton("menu", "Menu", () => openMenu(session)),
  ];
  return h(
    "main.lobby",
    { class: { hosting: me?.host }, tabindex: -1, "data-keeps-focus": true },
    h("header", brand(), !tv && tools),
    h("div.lid", cover, h("h1", info.title)),
    h(
      "section.paper.panel.inviting",
      h("h2", tv ? "Join on your phone" : "Invite your friends"),
      (tv ? joinSign : invite)(session),
    ),
    h(
      "section.baize.panel.seating",
      !me && !tv && joinForm(session),
      h("h2", "At the table ", h("small", `${shown.seats.length} of ${info.seats.max}`)),
      seats(session, me),
      me && pieces(session, me),
      options(session, me),
      note && h("p.hint", { role: "note" }, icon("info"), h("span", note)),
      h("div.starting", start(session, me)),
      h(
        "p.fine",
        { title: shown.commitment },
        icon("lock"),
        `Fair play: this room’s luck is locked in, as ${shown.commitment.slice(0, 10)}…`,
      ),
    ),
  );
}

/** @param {Session} session */
function joinForm(session) {
  if (session.shown.seats.length === session.info.seats.max && !joining.underWay) {
    return h("p.paper.panel", "Every seat is taken. Stay here to watch the game.");
  }
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (joining.underWay) return;
    Object.assign(joining, { underWay: true, error: "" });
    try {
      await session.call("POST", "/seats", { name: joining.name, entropy: randomHex(16) });
      prefer({ name: joining.name.trim() });
      session.connection.open();
    } catch (error) {
      joining.error = messageOf(error);
    }
    joining.underWay = false;
    redraw();
  };
  const oninput = (/** @type {Json} */ event) => (joining.name = event.target.value);
  const field = { value: joining.name, oninput, autocomplete: "nickname", enterkeyhint: "go", dir: "auto" };
  return h(
    "form.paper.panel.joining",
    { onsubmit },
    h("label.field", "Your name", h("input", field)),
    button("Take a seat", { kind: "primary" }),
    h("p.error", { role: "alert" }, joining.error),
  );
}

/** @param {Session} session @param {Seat | undefined} me */
function seats(session, me) {
  const { info, shown, online } = session;
  const taken = shown.seats.map((seat) => {
    const away = !seat.bot && online?.includes(seat.player) === false;
    const tags = [seat === me && "You", seat.host && "Host", seat.bot && "Bot", away && "Away"].filter(
      Boolean,
    );
    const remove = () => change(session, "DELETE", `/seats/${seat.seat}?player=${seat.player}`);
    return h(
      "li.seat",
      { key: seat.player },
      pieceImage(info.id, seat.piece),
      h("span", named(seat.name), h("small", tags.join(" · "))),
      (me?.host || seat === me) &&
        iconButton("close", seat === me ? "Leave your seat" : `Remove ${seat.name}`, remove),
    );
  });
  const addBot = () => change(session, "POST", "/bots", { level: "normal" });
  const free = Array.from({ length: info.seats.max - taken.length }, (_, index) =>
    index === 0 && me?.host
      ? h("li.seat.free.offered", { key: "bot" }, button("Add a bot", { icon: "bot", press: addBot }))
      : h("li.seat.free", "Free seat"),
  );
  return h("ul.seats", taken, free);
}

/** @param {Session} session @param {Seat} me */
function pieces(session, me) {
  const { info, shown } = session;
  const choices = info.pieces.map(({ id, name }) => ({
    value: id,
    label: [pieceImage(info.id, id), h("small", name)],
    disabled: shown.seats.some((seat) => seat.piece === id && seat !== me && !seat.bot),
  }));
  const choose = (/** @type {string} */ piece) => change(session, "PATCH", `/seats/${me.seat}`, { piece });
  return choiceGroup("Your piece", choices, me.piece, choose, "pieces");
}

/** @param {Session} session @param {Seat | undefined} me */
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
      change(session, "PATCH", "", { options: { [name]: value } }),
    );
  });
}

/** @param {Session} session @param {Seat | undefined} me */
function start(session, me) {
  const { info, shown } = session;
  const host = shown.seats.find((seat) => seat.host);
  if (!me?.host) {
    return h(
      "p.waiting",
      host ? say`Waiting for ${named(host.name)} to start the game` : "The first to join is the host",
    );
  }
  return button("Start the game", {
    kind: "primary large",
    why: shown.seats.length < info.seats.min && "Invite a friend or add a bot first",
    press: () => change(session, "POST", "/start", { entropy: randomHex(16) }),
  });
}
