/** Leads from one game to the next: it opens, follows and starts the rematch, and shows the tally. */

import { h } from "../core/dom.js";
import { t, tn } from "../core/translate.js";
import { inThisLanguage, pendingFragment } from "../device/language-choice.js";
import { rememberCommitment } from "../device/preferences.js";
/** @import { LiveSession } from "../live/live-session.js" */
/** @import { GameInfo, Json } from "../types.js" */
import { address, messageOf, pictureAddress, randomHex, request } from "../net/api.js";
import { button, choiceGroup, icon, named, toggle } from "../ui/controls.js";
import { openSheet } from "../ui/dialogs.js";
import { redraw } from "../ui/redraw.js";
import { toast } from "../ui/toasts.js";

const ENTROPY_WAIT_MS = 4000;

/** @param {GameInfo} game */
function preselected({ options }) {
  const chosen = Object.entries(options).map(([name, option]) => [name, option.preselected]);
  return Object.fromEntries(chosen.filter(([, value]) => value));
}

export class Rematch {
  /**
   * Is true if this page saw the room before it had a rematch. One that comes back later is not taken along.
   */
  #wasHere = false;
  #startsNext = false;
  /** Records which players have added their entropy. @type {Set<number>} */
  #gaveEntropy = new Set();

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
  }

  /** Starts once the players' devices have seen the commitment and added their entropy. */
  startSoon() {
    pendingFragment.set("start", "");
  }

  /** Follows or starts the rematch, as the room's latest change calls for. */
  follow() {
    const { session } = this;
    const { status, next, code, commitment, evening, seats } = session.latest;
    if (status !== "finished") rememberCommitment(code, commitment);
    if (next && (this.#wasHere || session.tv)) {
      const path = `/r/${next}${session.tv ? "/tv" : ""}${this.#startsNext ? "#start" : ""}`;
      location.assign(inThisLanguage(address(path)));
    }
    this.#wasHere = !next;
    if (status !== "lobby") return;
    if (evening.length) this.#giveEntropy();
    if (!pendingFragment.has("start") || !session.mayHost) return;
    const awaited = evening.length && seats.some(({ bot, entropy }) => !bot && !entropy);
    setTimeout(() => this.#start(), awaited ? ENTROPY_WAIT_MS : 0);
  }

  /** Adds entropy for each seat on this device, or the start would wait for the others. */
  #giveEntropy() {
    for (const { seat, player, entropy } of this.#held) {
      if (entropy || this.#gaveEntropy.has(player)) continue;
      this.#gaveEntropy.add(player);
      this.#callAs(seat, "PATCH", `/seats/${seat}`, { entropy: randomHex(16) }).catch(() => {});
    }
  }

  /** Gives a shared device's lobby to the host, since no curtain there could hand it to them. */
  keepHostInFront() {
    const { session } = this;
    if (session.latest.status !== "lobby") return;
    if (this.#host && session.seat.requested !== this.#host.seat) session.seat.switchTo(this.#host.seat);
    else if (session.latest.evening.length) this.#giveEntropy();
  }

  get #held() {
    const { latest, presence } = this.session;
    return latest.seats.filter(({ seat, player }) => seat === latest.you || presence.held.includes(player));
  }

  /** Returns the host if they are on this device, whichever of its players has it now. */
  get #host() {
    return this.#held.find(({ host }) => host);
  }

  /** @param {number | undefined} seat @param {string} method @param {string} path @param {Json} body */
  #callAs(seat, method, path, body) {
    return request(method, `/rooms/${this.session.code}${path}?as=${seat}`, body);
  }

  /** @param {Json} choices */
  #openNext(choices) {
    this.#callAs(this.#host?.seat, "POST", "/rematch", choices).catch((error) =>
      toast(messageOf(error), "trouble"),
    );
  }

  /**
   * Fetches the players who are still at the table. Only the server knows it of those on the bench.
   * @returns {Promise<number[]>}
   */
  async #here() {
    const { session } = this;
    // Over days, having no page open is no sign of having left.
    if (session.days.isOn) return this.#people.map(({ player }) => player);
    return (await session.call("GET", "/rematch").catch(() => ({ here: session.presence.online }))).here;
  }

  #start() {
    const wanted = pendingFragment.has("start") && this.session.latest.status === "lobby";
    pendingFragment.delete("start");
    if (wanted) this.session.ask("POST", "/start", { entropy: randomHex(16) });
  }

  get #people() {
    const { seats, bench } = this.session.latest;
    return [...seats.filter(({ bot }) => !bot), ...bench];
  }

  buttons() {
    const { session } = this;
    const { next, code } = session.latest;
    const link = (/** @type {string} */ path, /** @type {string} */ label, primary = false) =>
      h("a.button", { href: address(path), class: { primary } }, label);
    if (session.tv) return [link(`/r/${code}/replay?tv&play`, t("Watch the replay"))];
    const leads = Boolean(next || this.#host);
    const story = link(`/r/${code}/story`, t("Story and replay"), !leads);
    if (next) return [story, link(`/r/${next}`, t("Go to the next game"), true)];
    if (!session.me) return [story, link(`/?game=${session.info.id}`, t("New game"))];
    const plead = () => session.ask("POST", "/chat", { reaction: "again" });
    if (!this.#host) return [story, button(t("Ask for a rematch"), { press: plead })];
    const again = async () => {
      const here = await this.#here();
      const someoneLeft = this.#people.some(({ player }) => !here.includes(player));
      this.#startsNext = !someoneLeft && this.#people.length <= session.info.seats.max;
      return this.#startsNext ? this.#openNext({}) : this.#choose(session.info.id);
    };
    return [
      story,
      button(t("Another game"), { press: () => this.#choose() }),
      // Translators: A button: play the same game again, with the same people.
      button(t("Rematch"), { kind: "primary", icon: "rematch", press: again }),
    ];
  }

  /** @param {string} [wanted] The game to offer first. */
  async #choose(wanted) {
    const { session } = this;
    /** @type {GameInfo[]} */
    const games = /** @type {Json[string]} */ (await request("GET", "/games").catch(() => [session.info]));
    let game = games.find(({ id }) => (wanted ? id === wanted : id !== session.info.id)) ?? session.info;
    const here = await this.#here();
    /**
     * Holds the host's choice for each player. Whoever it leaves out plays if they are here.
     * @type {Map<number, boolean>}
     */
    const chosen = new Map();
    const isHere = (/** @type {number} */ player) =>
      session.days.isOn || session.latest.bench.some((each) => each.player === player)
        ? here.includes(player)
        : session.presence.online.includes(player);
    const isPlaying = (/** @type {number} */ player) => chosen.get(player) ?? isHere(player);
    const playing = () => this.#people.filter(({ player }) => isPlaying(player));
    const shelf = games.map(({ id, title, seats }) => ({
      value: id,
      label: [
        h("img", { src: pictureAddress(`${id}/cover`), alt: "" }),
        h("b", title),
        " ",
        // Translators: Under a game's title: the most players that it takes.
        h("small", t("up to {seats}", { seats: seats.max })),
      ],
    }));
    const pick = (/** @type {string} */ picked) => {
      game = games.find(({ id }) => id === picked) ?? game;
      redraw();
    };
    const plays = (/** @type {{ player: number, name: string }} */ { player, name }) =>
      // Translators: Follows the name of a player who has left.
      toggle([named(name), !isHere(player) && h("small", " ", t("(not here)"))], isPlaying(player), (on) => {
        chosen.set(player, on);
        redraw();
      });
    openSheet({
      kind: "small",
      title: () => t("The next game"),
      body: () =>
        h(
          "div.menu",
          // Translators: Heads the choice of which game to play.
          choiceGroup(t("Game"), shelf, game.id, pick, "shelf"),
          this.#people.length > 1 && [h("h3", t("Who plays")), this.#people.map(plays)],
        ),
      foot: () => {
        const over = playing().length - game.seats.max;
        const players = playing().map(({ player }) => player);
        const go = () => {
          this.#startsNext = false;
          this.#openNext({
            game: game.id,
            players,
            options: game.id === session.info.id ? {} : preselected(game),
          });
        };
        // Translators: The game has too few seats, so this many people must sit out.
        const tooMany = over > 0 && tn("Choose {count} to watch", "Choose {count} to watch", over);
        const why = tooMany || (!players.length && t("Choose who plays"));
        return h(
          "div.row",
          // Translators: A button that takes everyone to the next game.
          button(t("On to {game}", { game: game.title }), { kind: "primary", icon: "play", why, press: go }),
        );
      },
    });
  }

  /** Draws the tally of wins, once there has been more than this game. */
  tally() {
    const { evening, seats, bench, result } = this.session.shown;
    if (evening.length < (result ? 2 : 1)) return null;
    const wins = new Map([...seats, ...bench].map(({ name }) => [name, 0]));
    for (const name of evening.flatMap(({ winners }) => winners)) wins.set(name, (wins.get(name) ?? 0) + 1);
    const winners = [...wins].filter(([, won]) => won).sort(([, one], [, other]) => other - one);
    return h(
      "p.tally",
      // Translators: Each winner's name and number of games won follow.
      h("span", icon("crown"), t("Wins tonight:")),
      winners.map(([name, won]) => [" ", h("span", named(name), " ", h("b", won))]),
    );
  }
}
