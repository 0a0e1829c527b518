/** Draws the Quarter's newspaper, and the Newsroom's two front pages. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { Table } from "../table.js" */
/** @import { Printed } from "../types.js" */
import { button, h, icon, listed, openSheet, t, tn } from "../../shell/sdk.js";
import { stakes } from "../circuits.js";
import { sentences, withFullStop } from "../text/punctuation.js";
import { rupees } from "../text/words.js";
import { storyArt } from "./art.js";
import { STORIES } from "./stories.js";

/** @param {string} id @param {Printed & { title: string }} headline @param {string} dateline @param {Child} [notices] */
export function frontPage(id, { title, effect }, dateline, notices) {
  return h(
    "div.gazette",
    h("p.masthead", t("The Karobar Gazette")),
    h("p.dateline", dateline),
    h("p.headline", title),
    h("div.story", storyArt(id), h("p", STORIES[id])),
    h("p.effect", effect),
    notices,
  );
}

/** @param {Table} table */
export function dateline({ view: { final, quarter, quarters } }) {
  if (final) return t("The final Quarter");
  return quarters
    ? t("Quarter {quarter} of {quarters}", { quarter, quarters })
    : t("Quarter {quarter}", { quarter });
}

/** @param {Table} table @param {number} space */
function lotNotice(table, space) {
  const { name, price } = table.data.board[space];
  const atStake = stakes(table, space);
  // Translators: "List" is the list price.
  const lot = t("Next Quarter’s Lot: <b>{place}</b>, list {price}.", { place: name, price: rupees(price) });
  return h("span", sentences(lot, atStake && withFullStop(atStake)));
}

/** @param {Table} table */
export function gazette(table) {
  const { view, data } = table;
  const headline = table.headline();
  if (!view.headline || !headline)
    return h("p", t("The Newsroom has not yet picked this Quarter’s Headline."));
  const left = view.quarters && view.quarters - view.quarter;
  const underdogs = listed(view.underdogs.map((seat) => table.whom(seat)));
  const bell = view.final
    ? t("The Bell rings after this Quarter, and auctions open at list price.")
    : left &&
      tn(
        "The Closing Bell rings in {count} more Quarter.",
        "The Closing Bell rings in {count} more Quarters.",
        left,
      );
  const notices = h(
    "ul.notices-column",
    view.underdogs.length > 0 &&
      h(
        "li",
        icon("bank"),
        h(
          "span",
          // Translators: The bank pays this to each of them. {players} is one name or several.
          t("Underdog Grant: {amount} to {players}.", {
            amount: rupees(view.numbers?.grant ?? data.amounts.underdog_grant),
            players: underdogs,
          }),
        ),
      ),
    typeof view.lot === "number" && h("li", icon("envelope"), lotNotice(table, view.lot)),
    bell && h("li", { class: { urgent: Number(left) <= 2 } }, icon("bell"), h("span", bell)),
  );
  return frontPage(view.headline, headline, dateline(table), notices);
}

/** Leads from the announced Lot to a standing bid on it, in a game over days. @param {Table} table */
export function bidAhead({ session: { answerAhead: press } }) {
  // Translators: A button: give your secret bid for the next Lot now, before its auction opens.
  return (
    press && h("div.row", button(t("Bid ahead on the Lot"), { kind: "primary", icon: "envelope", press }))
  );
}

/** @param {Table} table */
export function openGazette(table) {
  openSheet({
    kind: "small gazette-sheet",
    title: () => t("This Quarter’s news"),
    body: () => gazette(table),
    foot: () => typeof table.view.lot === "number" && bidAhead(table),
  });
}

/** @param {Table} table @param {string[]} pages */
export function newsroom(table, pages) {
  const proof = (/** @type {string} */ id) => {
    const headline = table.headline(id);
    // Translators: A proof is a trial print of a newspaper's page.
    return headline && frontPage(id, headline, t("Proof: for your eyes only"));
  };
  return h("div.newsroom", pages.map(proof));
}
