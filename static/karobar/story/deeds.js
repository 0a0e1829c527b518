/** Charts what each deed cost, and what it brought in. */

/** @import { DeedReturn, Teller } from "./types.js" */
import { bar, episode, firstFew, greatest } from "../../afterwards/sdk.js";
import { h, locale, t, tn } from "../../shell/sdk.js";
import { inCircuit, spaceArt } from "../cards/art.js";
import { rupees } from "../text/words.js";

// Translators: The title of the part of the story that tells which properties earned most.
const TITLE = t("The deeds that paid");
const PERCENT = new Intl.NumberFormat(locale, {
  style: "unit",
  unit: "percent",
  useGrouping: false,
  numberingSystem: "latn",
});

/** @param {Teller} teller */
export function deeds(teller) {
  const all = teller.story.deeds;
  if (!all.length) return episode(TITLE, t("Nobody ever owned a deed."));
  const most = Math.max(...all.flatMap(({ earned, cost }) => [earned, cost]));
  return episode(
    TITLE,
    opening(teller),
    h(
      "p.note",
      t("The bar is what a deed earned. The notch is what the bank was paid for it and its buildings."),
    ),
    firstFew(
      "ol.returns",
      all.map((deed) => row(teller, deed, most)),
      6,
      // Translators: A deed is a title to property.
      (more) => tn("{count} more deed", "{count} more deeds", more),
    ),
  );
}

/** @param {Teller} teller */
function opening(teller) {
  const { story, data } = teller;
  const [best] = story.deeds;
  if (!best.earned) return t("Not one deed earned a rupee.");
  const name = (/** @type {{ space: number }} */ { space }) => data.board[space].name;
  const bargain = greatest(story.deeds, ({ earned, cost }) => earned / cost);
  const idle = greatest(
    story.deeds.filter(({ earned }) => !earned),
    ({ cost }) => cost,
  );
  const dealt = greatest(story.dealt, ({ earned }) => earned);
  return [
    bestWords(name(best), best),
    bargain &&
      bargain !== best && [
        " ",
        // Translators: For its cost, this deed did better than the one that earned most. It earned {rent}.
        t("Rupee for rupee <b>{place}</b> did better, with {rent} on {cost}.", {
          place: name(bargain),
          rent: rupees(bargain.earned),
          cost: rupees(bargain.cost),
        }),
      ],
    idle && [
      " ",
      t("<b>{place}</b> cost {cost} and never earned a thing.", {
        place: name(idle),
        cost: rupees(idle.cost),
      }),
    ],
    dealt &&
      dealt.earned > 0 && [
        " ",
        t("Of the cities dealt at the start, <b>{city}</b> did best, with {rent} for {owner}.", {
          city: name(dealt),
          rent: rupees(dealt.earned),
          owner: teller.who(dealt.seat),
        }),
      ],
  ];
}

/** @param {string} place @param {DeedReturn} deed */
function bestWords(place, { earned, landings }) {
  const best = { place, rent: rupees(earned) };
  if (landings === 2) return t("<b>{place}</b> earned the most, {rent}, and was landed on twice.", best);
  return tn(
    "<b>{place}</b> earned the most, {rent}, and was landed on once.",
    "<b>{place}</b> earned the most, {rent}, and was landed on {count} times.",
    landings,
    best,
  );
}

/** @param {Teller} teller @param {DeedReturn} deed @param {number} most */
function row(teller, { space, owners, cost, earned, landings }, most) {
  const place = teller.data.board[space];
  const holders = owners
    .map((seat) => teller.who(seat))
    // Translators: Lists a deed's owners in order of time. {earlier} is one name, or such a list.
    .reduce((earlier, later) => t("{earlier}, then {later}", { earlier, later }));
  return h(
    "li",
    { class: inCircuit(place) },
    h("div.emblem", h("i.band"), spaceArt(place)),
    h(
      "div",
      h(
        "p.abreast",
        h("b", place.name),
        " ",
        // Translators: The rent that a deed earned, against what was spent on it. Keep it short.
        h("span", t("<b>{rent}</b> on {cost}", { rent: rupees(earned), cost: rupees(cost) })),
      ),
      bar(earned, most, { notch: cost }),
      h(
        "p.note",
        // Translators: How much of its cost a deed earned back. {owners} is such as "Asha, then Bela".
        tn(
          "{percent} back from {count} landing, for {owners}",
          "{percent} back from {count} landings, for {owners}",
          landings,
          { percent: PERCENT.format(Math.round((earned / cost) * 100)), owners: holders },
        ),
      ),
    ),
  );
}
