/** Draws a game's manual, which is the same over the table as on its own page. */

import { h } from "../core/dom.js";
import { t } from "../core/translate.js";
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../table/session.js" */
/** @import { Chapter } from "../types.js" */
import { openSheet } from "../ui/dialogs.js";

/** @type {(close: () => void) => Child} */
let lead = () => null;

/** Sets what stands above the chapters when the manual is opened over a table. @param {typeof lead} draw */
export function leadManualWith(draw) {
  lead = draw;
}

/** @param {number} number */
function turnTo(number) {
  const chapter = document.getElementById(`chapter-${number}`);
  chapter?.scrollIntoView();
  chapter?.focus({ preventScroll: true });
}

/** @param {Chapter[]} chapters The first is the foreword, and has no number. @param {"h2" | "h3"} heading */
export function manual(chapters, heading) {
  const contents = chapters.map(({ title }, number) =>
    number
      ? h("li", h("button", { type: "button", onclick: () => turnTo(number) }, h("b", number), " ", title))
      : null,
  );
  const pages = chapters.map(({ title, picture, body }, number) =>
    h(
      "section.chapter",
      { id: `chapter-${number}`, tabindex: -1 },
      h(heading, number > 0 && h("b", `${number} `), title),
      h("figure.baize", { "aria-hidden": true }, picture),
      h("div.prose", body),
    ),
  );
  return h("div.manual", h("nav", { "aria-label": t("Chapters") }, h("ol", contents)), h("div", pages));
}

/** @param {Session} session */
export function openManual({ game, info }) {
  const pages = manual(game.chapters(info), "h3");
  openSheet({
    kind: "wide tall",
    title: () => t("How to play {game}", { game: info.title }),
    body: (close) => [lead(close), pages],
  });
}
