/** Decides when a device is offered the game's introduction. Its pages are fetched only when they are shown. */

/** @import { Child } from "../core/dom.js" */
/** @import { LiveSession } from "../live/live-session.js" */
import { h } from "../core/dom.js";
import { t } from "../core/translate.js";
import { introductionHint, prefer, preferences } from "../device/preferences.js";
import { leadManualWith } from "../manual/manual.js";
import { button } from "../ui/controls.js";
import { isSheetOpen } from "../ui/dialogs.js";
import { loaded } from "../ui/loading.js";
import { redraw } from "../ui/redraw.js";

export class Introduction {
  isOpen = false;
  /** "Play against bots" passes through the lobby too fast for an invitation. */
  #skipsLobby = new URLSearchParams(location.hash.slice(1)).has("start");
  /** Says whether this page has had no invitation, and so is shown the pages unasked. @type {boolean | undefined} */
  #isOwed;
  /** @type {(() => Child) | undefined} */
  #slideshow;

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
    if (!session.game.introduction) return;
    leadManualWith((close) => {
      const press = () => {
        close();
        this.open();
      };
      return h("p.to-introduction", button(t("The game in a minute"), { icon: "bulb", press }));
    });
    if (document.referrer.split("?")[0].endsWith(`/learn/${session.info.id}`)) this.#remember();
    // It waits for any sheet that was in its way.
    document.addEventListener("close", () => this.follow(), { capture: true });
  }

  get #topic() {
    return introductionHint(this.session.info.id);
  }

  get #isNew() {
    const { game, tv } = this.session;
    return Boolean(game.introduction) && !tv && !preferences.hints[this.#topic];
  }

  #remember() {
    prefer({ hints: { ...preferences.hints, [this.#topic]: this.session.code } });
  }

  /** Catches up with what the page shows. */
  follow() {
    const { ready, shown, me, isCovered } = this.session;
    if (!ready || !this.#isNew || this.isOpen) return;
    if (shown.status === "lobby") this.#isOwed = !me || this.#skipsLobby;
    if (shown.status !== "playing") return;
    // Whoever comes to a started game with a seat has been at this table before.
    this.#isOwed ??= !me;
    if (!this.#isOwed) this.#remember();
    else if (!isCovered && !isSheetOpen()) this.open();
  }

  async open() {
    if (this.isOpen) return;
    const { session } = this;
    this.#setOpen(true);
    const pages = await loaded(Promise.all([import("./sheets/pager.js"), this.#pages()]));
    this.#remember();
    if (pages) await pages[0].openPager(session, pages[1]);
    this.#setOpen(false);
  }

  async #pages() {
    const { game, info, latest } = this.session;
    return (await game.introduction?.(info, latest.options)) ?? [];
  }

  /** @param {boolean} reading */
  #setOpen(reading) {
    this.isOpen = reading;
    this.session.connection.send({ type: "reading", reading });
    redraw();
  }

  /** Draws the lobby's invitation, for a player who is new to the game. */
  invitation() {
    if (!this.#isNew || !this.session.me) return null;
    return button(t("New to {game}?", { game: this.session.info.title }), {
      kind: "newcomer",
      icon: "bulb",
      // Translators: On a button that opens a few pictures which explain the game. Keep it short.
      detail: t("See it in a minute"),
      press: () => this.open(),
    });
  }

  /** Draws the pages in turn, for a TV's lobby. */
  slideshow() {
    if (!this.session.game.introduction) return null;
    if (!this.#slideshow) {
      this.#slideshow = () => null;
      loaded(import("./sheets/slideshow.js")).then((module) => {
        if (module) this.#slideshow = module.slideshow(this.session, () => this.#pages());
        redraw();
      });
    }
    return this.#slideshow();
  }
}
