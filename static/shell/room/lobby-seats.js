/** Draws the lobby's seats, in their teams if there are any. */

/** @import { LiveSession } from "../live/live-session.js" */
/** @import { Json, Seat } from "../types.js" */
import { h } from "../core/dom.js";
import { t, tc } from "../core/translate.js";
import { openShareDevice } from "../seats/moving.js";
import { listed } from "../text/wording.js";
import { button, icon, iconButton, named, pieceImage } from "../ui/controls.js";
import { askFirst } from "../ui/dialogs.js";
import { levelWords } from "./bot-levels.js";
import { standing } from "./people.js";

/** @param {LiveSession} session @param {Seat} bot */
function levelChoice(session, { seat, name, level }) {
  const onchange = (/** @type {Json} */ event) =>
    session.ask("PATCH", `/seats/${seat}`, { level: event.target.value });
  const levels = session.info.bots.map((value) => h("option", { value }, levelWords(value).level));
  // Translators: How well the bot with this name plays.
  const label = t("{bot}’s level", { bot: name });
  return [icon("down"), h("select", { "aria-label": label, value: level, onchange }, levels)];
}

/** Returns each seat's team, if the game's options settle that before it starts. @param {LiveSession} session */
function teamsOf({ info, shown }) {
  return Object.entries(info.options)
    .flatMap(([name, { choices }]) => choices.find(({ value }) => value === shown.options[name])?.teams ?? [])
    .find((teams) => teams.length === shown.seats.length);
}

/** @param {LiveSession} session @param {Seat} me @param {Seat} other */
function partnerButton(session, me, { player, name }) {
  // Translators: A short button beside a player: join their team, as their partner.
  return button(t("Team up"), {
    props: { "aria-label": t("Team up with {player}", { player: name }) },
    press: () => session.ask("PATCH", `/seats/${me.seat}`, { partner: player }),
  });
}

/** @param {LiveSession} session @param {Seat | undefined} me */
export function seats(session, me) {
  const { info, shown } = session;
  const teams = teamsOf(session);
  const taken = shown.seats.map((seat) => {
    // Translators: Beside a player who has the game's introduction open.
    const reading = session.presence.reading.includes(seat.player) && tc("player", "Reading");
    const tags = [...standing(session, seat), reading].filter(Boolean).join(" · ");
    const remove = async () => {
      const shutsOut = shown.table.locked && !seat.bot && seat !== me;
      const words = t("The room is locked, so {player} cannot come back until you unlock it.", {
        player: named(seat.name),
      });
      if (
        shutsOut &&
        !(await askFirst({
          title: t("Remove this player?"),
          words,
          yes: tc("person", "Remove"),
          // Translators: A button: do not remove them after all.
          no: t("Leave it"),
        }))
      )
        return;
      session.ask("DELETE", `/seats/${seat.seat}?player=${seat.player}`);
    };
    return h(
      "li.seat",
      { key: seat.player },
      pieceImage(info.id, seat.piece),
      h("span", named(seat.name), h("small", tags, seat.bot && me?.host && levelChoice(session, seat))),
      me && teams && teams[seat.seat] !== teams[me.seat] && partnerButton(session, me, seat),
      (me?.host || seat === me) &&
        iconButton(
          "close",
          seat === me ? t("Leave your seat") : t("Remove {player}", { player: seat.name }),
          remove,
        ),
    );
  });
  const addBot = () =>
    session.ask("POST", "/bots", { level: shown.seats.findLast(({ bot }) => bot)?.level ?? "normal" });
  const offers = [
    me?.host && button(t("Add a bot"), { icon: "bot", press: addBot }),
    // Translators: A button: add a player who takes turns with you on this device.
    me && button(t("Share this device"), { press: () => openShareDevice(session) }),
  ];
  const free = Array.from({ length: info.seats.max - taken.length }, (_, index) =>
    index === 0 && me
      ? h("li.seat.free.offered", { key: "offers" }, offers)
      : h("li.seat.free", tc("not taken", "Free seat")),
  );
  const bench =
    shown.bench.length > 0 &&
    h(
      "p.note",
      // Translators: These people sit this game out.
      t("Watching this one: {players}", { players: listed(shown.bench.map(({ name }) => named(name))) }),
    );
  if (!teams) return [h("ul.seats", taken, free), bench];
  const sides = [...new Set(teams)].map((team) => {
    const members = taken.filter((_, seat) => teams[seat] === team);
    return h("div.team", h("h3", t("Team {number}", { number: team + 1 })), h("ul.seats", members));
  });
  return [h("div.teams", sides), free.length > 0 && h("ul.seats", free), bench];
}
