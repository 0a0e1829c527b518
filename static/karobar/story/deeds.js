/** What each deed cost, and what it brought in. */

/** @import { DeedReturn, Teller } from "./types.js" */
import { bar } from "../../afterwards/charts.js";
import { episode } from "../../afterwards/page.js";
import { firstFew, greatest, times } from "../../afterwards/story/teller.js";
import { h, say } from "../../shell/dom.js";
import { count } from "../../shell/wording.js";
import { inCircuit, spaceArt } from "../cards/art.js";
import { rupees } from "../words.js";

const TITLE = "The deeds that paid";

/** @param {Teller} teller */
export function deeds(teller) {
  const all = teller.story.deeds;
  if (!all.length) return episode(TITLE, "Nobody ever owned a deed.");
  const most = Math.max(...all.flatMap(({ earned, cost }) => [earned, cost]));
  return episode(
    TITLE,
    opening(teller),
    h(
      "p.note",
      "The bar is what a deed earned. The notch is what the bank was paid for it and its buildings.",
    ),
    firstFew(
      "ol.returns",
      all.map((deed) => row(teller, deed, most)),
      6,
      "deed",
    ),
  );
}

/** @param {Teller} teller */
function opening({ story, data }) {
  const [best] = story.deeds;
  if (!best.earned) return "Not one deed earned a rupee.";
  const name = (/** @type {DeedReturn} */ { space }) => h("b", data.board[space].name);
  const bargain = greatest(story.deeds, ({ earned, cost }) => earned / cost);
  const idle = greatest(
    story.deeds.filter(({ earned }) => !earned),
    ({ cost }) => cost,
  );
  return [
    say`${name(best)} earned the most, ${rupees(best.earned)}, and was landed on ${times(best.landings)}.`,
    bargain &&
      bargain !== best &&
      say` Rupee for rupee ${name(bargain)} did better, with ${rupees(bargain.earned)} on ${rupees(bargain.cost)}.`,
    idle && say` ${name(idle)} cost ${rupees(idle.cost)} and never earned a thing.`,
  ];
}

/** @param {Teller} teller @param {DeedReturn} deed @param {number} most */
function row(teller, { space, owners, cost, earned, landings }, most) {
  const place = teller.data.board[space];
  const holders = owners.map((seat, index) => [index > 0 && ", then ", teller.who(seat)]);
  return h(
    "li",
    { class: inCircuit(place) },
    h("div.emblem", h("i.band"), spaceArt(place)),
    h(
      "div",
      h("p.abreast", h("b", place.name), " ", h("span", h("b", rupees(earned)), ` on ${rupees(cost)}`)),
      bar(earned, most, { notch: cost }),
      h(
        "p.note",
        `${Math.round((earned / cost) * 100)}% back from ${count(landings, "landing")}, for `,
        holders,
      ),
    ),
  );
}
