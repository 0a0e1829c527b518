/** Starts the finale of a game that has ended: a show on a TV, and a sheet on any other screen. */

/** @import { LiveSession } from "../shell/live/live-session.js" */
/** @import { Figures } from "./types.js" */
import { rosette } from "../afterwards/awards.js";
import { importScript, loadStyles } from "../shell/core/code.js";
import { h } from "../shell/core/dom.js";
import { language } from "../shell/core/language.js";
import { t } from "../shell/core/translate.js";
import { request } from "../shell/net/api.js";
import { icon } from "../shell/ui/controls.js";
import { Cast } from "./cast.js";
import { openAwards } from "./sheet.js";
import { Show } from "./show.js";
import { waitForTheTv } from "./suspense.js";

/** Gives null for a game that has no finale. @param {LiveSession} session */
export async function loadFinale(session) {
  const [{ finale }] = await Promise.all([
    request("GET", `/rooms/${session.code}/finale`),
    loadStyles("afterwards/css/awards.css"),
    loadStyles("finale/css/all.css"),
    language !== "en" && importScript(`finale/phrases.${language}.js`),
  ]);
  return finale ? new Finale(session, finale) : null;
}

class Finale {
  /** @type {Cast | null} */
  #cast = null;
  /** @type {Show | null} */
  #show = null;
  /** While a TV gives the awards out, a phone does not tell its own unasked. */
  #isSecret = false;

  /** @param {LiveSession} session @param {Figures} figures */
  constructor(session, figures) {
    this.session = session;
    this.figures = figures;
  }

  /** @param {boolean} isFresh Whether the game ended while this page was open. */
  begin(isFresh) {
    const { session } = this;
    if (this.#cast) return;
    this.#cast = new Cast(session, this.figures);
    this.#isSecret = isFresh && session.presence.tv;
    if (!session.tv) return;
    this.#show = new Show(session, this.#cast);
    this.#show.open(isFresh);
  }

  waitForTheTv() {
    return waitForTheTv(this.session.latest.seats.length);
  }

  get isInFront() {
    return Boolean(this.#show?.isOpen);
  }

  /** Returns the seat whose own part this screen shows. A shared device is everyone's. */
  get #own() {
    const { shown, curtain } = this.session;
    return curtain.isShared ? null : shown.you;
  }

  /** Draws the dock's way in. */
  slip() {
    const [cast, own] = [this.#cast, this.#own];
    if (!cast) return null;
    const onclick = () => {
      this.#isSecret = false;
      if (this.#show) this.#show.open(false);
      else openAwards(cast, own);
    };
    const title = own !== null && !this.#isSecret && cast.story.awards[own].title;
    // Translators: Every player gets an award at the end of a game. {award} is such as "Best deal".
    const yours = title ? t("Your award: {award}", { award: title }) : t("Open your award");
    return h(
      "button.award-slip",
      { type: "button", onclick },
      rosette(own === null ? icon("star") : cast.piece(own)),
      h("span.words", own === null ? t("Awards") : yours),
      icon("next"),
    );
  }
}
