/** Plays an introduction's pages in turn, on a screen that nobody can tap. */

/** @import { LiveSession } from "../../live/live-session.js" */
/** @import { Chapter } from "../../types.js" */
import { h } from "../../core/dom.js";
import { loaded } from "../../ui/loading.js";
import { redraw } from "../../ui/redraw.js";
import { dots, page } from "./page.js";

const PAGE_MS = 10000;

/** Returns what draws the present page. @param {LiveSession} session @param {() => Promise<Chapter[]>} load */
export function slideshow(session, load) {
  /** @type {Chapter[]} */
  let pages = [];
  let [at, options] = [0, ""];
  const timer = setInterval(() => {
    if (session.shown.status !== "lobby") return clearInterval(timer);
    at = (at + 1) % (pages.length || 1);
    redraw();
  }, PAGE_MS);
  const reload = async () => {
    pages = (await loaded(load())) ?? pages;
    at = Math.min(at, Math.max(0, pages.length - 1));
    redraw();
  };
  return () => {
    const chosen = JSON.stringify(session.latest.options);
    if (chosen !== options) reload();
    options = chosen;
    return pages.length > 0 && h("section.paper.panel.slideshow", page(pages, at), dots(pages, at));
  };
}
