/** From one game to the next: the rematch, following it, starting it, and the tally. */

/** @import { LiveSession } from "../live.js" */
/** @import { GameInfo, Json } from "../types.js" */
import { address, pictureAddress, randomHex, request } from "../api.js";
import { button, choiceGroup, icon, named, toggle } from "../controls.js";
import { openSheet } from "../dialogs.js";
import { h } from "../dom.js";
import { rememberCommitment } from "../preferences.js";
import { redraw } from "../screen.js";

const ENTROPY_WAIT_MS = 4000;

export class Evening {
  /** Whether this page saw the room before it had a rematch. One that comes back later is left to look. */
  #wasHere = false;
  #startsNext = false;
  #starting = false;
  #gaveEntropy = false;

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
  }

  /** Starts once the players' devices have seen the commitment and added their entropy. */
  startSoon() {
    this.#starting = true;
  }

  /** After each change. */
  follow() {
    const { session } = this;
    const { status, next, code, commitment, evening, seats } = session.latest;
    if (status !== "finished") rememberCommitment(code, commitment);
    if (next && (this.#wasHere || session.tv)) {
      location.assign(address(`/r/${next}${session.tv ? "/tv" : ""}${this.#startsNext ? "#start" : ""}`));
    }
    this.#wasHere = !next;
    if (status !== "lobby") return;
    if (evening.length && session.me && !session.me.entropy && !this.#gaveEntropy) {
      this.#gaveEntropy = true;
      session.call("PATCH", `/seats/${session.me.seat}`, { entropy: randomHex(16) }).catch(() => {});
    }
    if (!this.#starting || !session.hasSay) return;
    const awaited = evening.length && seats.some(({ bot, entropy }) => !bot && !entropy);
    setTimeout(() => this.#start(), awaited ? ENTROPY_WAIT_MS : 0);
  }

  #start() {
    const wanted = this.#starting && this.session.latest.status === "lobby";
    this.#starting = false;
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
    if (session.tv) return [link(`/r/${code}/replay?tv&play`, "Watch the replay")];
    const leads = Boolean(next || session.me?.host);
    const story = link(`/r/${code}/story`, "Story and replay", !leads);
    if (next) return [story, link(`/r/${next}`, "Go to the next game", true)];
    if (!session.me) return [story, link(`/?game=${session.info.id}`, "New game")];
    const plead = () => session.ask("POST", "/chat", { reaction: "again" });
    if (!session.me.host) return [story, button("Ask for a rematch", { press: plead })];
    const again = () => {
      const someoneLeft = session.presence.absent.length > 0;
      this.#startsNext = !someoneLeft && this.#people.length <= session.info.seats.max;
      return this.#startsNext ? session.ask("POST", "/rematch") : this.#choose(session.info.id);
    };
    return [
      story,
      button("Another game", { press: () => this.#choose() }),
      button("Rematch", { kind: "primary", press: again }),
    ];
  }

  /** @param {string} [wanted] The game to offer first. */
  async #choose(wanted) {
    const { session } = this;
    /** @type {GameInfo[]} */
    const games = /** @type {Json[string]} */ (await request("GET", "/games").catch(() => [session.info]));
    let game = games.find(({ id }) => (wanted ? id === wanted : id !== session.info.id)) ?? session.info;
    const watching = new Set(session.presence.absent);
    const playing = () => this.#people.filter(({ player }) => !watching.has(player));
    const shelf = games.map(({ id, title, seats }) => ({
      value: id,
      label: [
        h("img", { src: pictureAddress(`${id}/cover`), alt: "" }),
        h("b", title),
        " ",
        h("small", `up to ${seats.max}`),
      ],
    }));
    const pick = (/** @type {string} */ chosen) => {
      game = games.find(({ id }) => id === chosen) ?? game;
      redraw();
    };
    const plays = (/** @type {{ player: number, name: string }} */ { player, name }) =>
      toggle(named(name), !watching.has(player), (on) => {
        watching[on ? "delete" : "add"](player);
        redraw();
      });
    openSheet({
      kind: "small",
      title: () => "The next game",
      body: () =>
        h(
          "div.menu",
          choiceGroup("Game", shelf, game.id, pick, "shelf"),
          this.#people.length > 1 && [h("h3", "Who plays"), this.#people.map(plays)],
        ),
      foot: () => {
        const over = playing().length - game.seats.max;
        const players = playing().map(({ player }) => player);
        const go = () => {
          this.#startsNext = false;
          session.ask("POST", "/rematch", { game: game.id, players });
        };
        const why = over > 0 ? `Choose ${over} to watch` : !players.length && "Choose who plays";
        return h("div.row", button(`On to ${game.title}`, { kind: "primary", why, press: go }));
      },
    });
  }

  /** Once there has been more than this game. */
  tally() {
    const { evening, seats, bench, result } = this.session.shown;
    if (evening.length < (result ? 2 : 1)) return null;
    const wins = new Map([...seats, ...bench].map(({ name }) => [name, 0]));
    for (const name of evening.flatMap(({ winners }) => winners)) wins.set(name, (wins.get(name) ?? 0) + 1);
    const winners = [...wins].filter(([, won]) => won).sort(([, one], [, other]) => other - one);
    return h(
      "p.tally",
      h("span", icon("crown"), "Wins tonight:"),
      winners.map(([name, won]) => [" ", h("span", named(name), " ", h("b", won))]),
    );
  }
}
