/** The Quarter's newspaper, and the Newsroom's two front pages. */

/** @import { Child } from "../../shell/dom.js" */
/** @import { Table } from "../table.js" */
/** @import { Printed } from "../types.js" */
import { icon } from "../../shell/controls.js";
import { openSheet } from "../../shell/dialogs.js";
import { h, say } from "../../shell/dom.js";
import { count, listed } from "../../shell/wording.js";
import { rupees } from "../words.js";
import { storyArt } from "./art.js";
import { STORIES } from "./stories.js";

/** @param {string} id @param {Printed & { title: string }} headline @param {string} dateline @param {Child} [notices] */
export function frontPage(id, { title, effect }, dateline, notices) {
  return h(
    "div.gazette",
    h("p.masthead", "The Karobar Gazette"),
    h("p.dateline", dateline),
    h("p.headline", title),
    h("div.story", storyArt(id), h("p", STORIES[id])),
    h("p.effect", effect),
    notices,
  );
}

/** @param {Table} table */
export function dateline({ view }) {
  return view.final
    ? "The final Quarter"
    : `Quarter ${view.quarter}${view.quarters ? ` of ${view.quarters}` : ""}`;
}

/** @param {Table} table */
export function gazette(table) {
  const { view, data } = table;
  const headline = table.headline();
  if (!view.headline || !headline) return h("p", "The Newsroom has not yet picked this Quarter’s Headline.");
  const left = view.quarters && view.quarters - view.quarter;
  const underdogs = listed(view.underdogs.map((seat) => table.whom(seat)));
  const bell = view.final
    ? "The Bell rings after this Quarter, and auctions open at list price."
    : left && `The Closing Bell rings in ${count(left, "more Quarter")}.`;
  const notices = h(
    "ul.notices-column",
    view.underdogs.length > 0 &&
      h(
        "li",
        icon("bank"),
        h("span", say`Underdog Grant: ${rupees(data.amounts.underdog_grant)} to ${underdogs}.`),
      ),
    bell && h("li", { class: { urgent: Number(left) <= 2 } }, icon("bell"), h("span", bell)),
  );
  return frontPage(view.headline, headline, dateline(table), notices);
}

/** @param {Table} table */
export function openGazette(table) {
  openSheet({ kind: "small gazette-sheet", title: () => "This Quarter’s news", body: () => gazette(table) });
}

/** @param {Table} table @param {string[]} pages */
export function newsroom(table, pages) {
  const proof = (/** @type {string} */ id) => {
    const headline = table.headline(id);
    return headline && frontPage(id, headline, "Proof: for your eyes only");
  };
  return h("div.newsroom", pages.map(proof));
}
