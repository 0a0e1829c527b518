/** Tells Karobar in five pictures. */

/** @import { Chapter, GameInfo } from "../shell/types.js" */
/** @import { Data } from "./types.js" */
import { h, icon, pieceImage, t, tn } from "../shell/sdk.js";
import { till } from "./board/card-machine.js";
import { dice } from "./board/dice.js";
import { bell } from "./cards/bell.js";
import { deeds, envelopes, tiles } from "./manual/pictures.js";
import { rupees } from "./text/words.js";

const [MARRAKESH, KYOTO] = [8, 9];

const builtCircuit = (/** @type {Data} */ data) => deeds(data).at(-1);
const riches = (/** @type {Data} */ data) => h("div.figure-riches", till(), h("b", "+"), builtCircuit(data));

/** @param {GameInfo} info @param {number[]} worths The winner's is first. */
function standings(info, worths) {
  const each = worths.map((worth, place) =>
    h(
      "div",
      { class: { out: !worth } },
      place === 0 && icon("crown"),
      pieceImage(info.id, info.pieces[place].id),
      h("b", rupees(worth)),
    ),
  );
  return h("div.figure-standings", each);
}

/** @param {Data} data @param {GameInfo} info @param {number} quarters @returns {Omit<Chapter, "title">[]} */
function withBell(data, info, quarters) {
  return [
    {
      picture: h("div.figure-stacked", bell(), riches(data)),
      body: t(
        "Be worth the most when the <b>Closing Bell</b> rings: cash, cities and buildings, less loans.",
      ),
    },
    {
      picture: [bell(), standings(info, [3120, 2480, 1650])],
      body: tn(
        "A <b>Quarter</b> is one turn each. The Bell rings after {count} Quarter, and the richest wins.",
        "A <b>Quarter</b> is one turn each. The Bell rings after {count} Quarters, and the richest wins.",
        quarters,
      ),
    },
  ];
}

/** @param {Data} data @param {GameInfo} info @returns {Omit<Chapter, "title">[]} */
function withoutBell(data, info) {
  return [
    {
      picture: riches(data),
      body: t("Buy cities and build on them, until your rivals cannot pay the rent."),
    },
    {
      picture: standings(info, [9400, 0, 0]),
      body: t("Whoever cannot pay is bankrupt. The <b>last player left</b> wins."),
    },
  ];
}

/** @param {Data} data @param {GameInfo} info @param {Record<string, string>} options @returns {Chapter[]} */
export function pages(data, info, options) {
  const { quarters } = data.modes[options.mode];
  const [goal, end] = quarters ? withBell(data, info, quarters) : withoutBell(data, info);
  return [
    { title: t("The goal"), ...goal },
    {
      title: t("Your turn"),
      picture: [dice([3, 5]), tiles(data, [MARRAKESH, KYOTO])],
      body: t("Roll and move. <b>Buy</b> the city that you land on, or pay <b>rent</b> if a rival owns it."),
    },
    {
      title: t("Collect a colour"),
      picture: builtCircuit(data),
      body: t(
        "Cities of one colour are a <b>Circuit</b>. Deal to own them all, and build to multiply the rent.",
      ),
    },
    {
      title: t("Secret bids"),
      picture: envelopes(),
      body: t(
        "At an auction, the winner pays only {step} over the <b>second bid</b>. So bid what a city is worth to you.",
        { step: rupees(data.amounts.bid_step) },
      ),
    },
    { title: t("The end"), ...end },
  ];
}
