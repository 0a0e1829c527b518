/** Opens the tip for the present decision, the goal, and the meaning of every game word. */

/** @import { Session } from "../../table/session.js" */
import { h } from "../../core/dom.js";
import { locale } from "../../core/language.js";
import { t } from "../../core/translate.js";
import { icon } from "../../ui/controls.js";
import { openSheet } from "../../ui/dialogs.js";
import { allTerms, findTerms, titleOf } from "../glossary.js";

/** Lists first the words that are in the dock, since those on its buttons cannot be tapped. */
function termsInOrder() {
  const parts = document.querySelectorAll(".dock game-word, .dock .label, .dock small");
  const inDock = [...parts].map(({ textContent }) => textContent).join("\n");
  const byTitle = [...allTerms()].sort((one, other) => titleOf(one).localeCompare(titleOf(other), locale));
  return [...new Set([...findTerms(inDock).map(({ term }) => term), ...byTitle])];
}

/** @param {Session} session */
export function openHelp(session) {
  // They are taken once, so that nothing shifts under the reader as play goes on.
  const [tip, goal] = [session.table.tip?.(), session.table.goal?.()];
  const words = termsInOrder().map((term) => h("div", h("dt", titleOf(term)), h("dd", term.meaning)));
  const page = [
    tip && h("p.hint", { role: "note" }, icon("info"), h("span", tip.words)),
    goal && h("p.goal", icon("crown"), h("span", goal)),
    h("dl.glossary", words),
  ];
  openSheet({ kind: "help-sheet", title: () => t("Tips and game words"), body: () => page });
}
