/** Tells Karmaka in five pictures. */

/** @import { Chapter } from "../shell/types.js" */
/** @import { Data } from "./types.js" */
import { h, icon, t, tc } from "../shell/sdk.js";
import { card, cardBack, creature, fan } from "./cards.js";
import { captioned } from "./manual.js";

/** @param {Data} data @returns {Chapter[]} */
export function pages(data) {
  const points = (/** @type {string[]} */ ...kinds) =>
    kinds.reduce((sum, kind) => sum + data.cards[kind].points, 0);
  const rung = (/** @type {number} */ number) => captioned(creature(number), data.ladder[number].name);
  return [
    {
      title: t("The goal"),
      picture: h(
        "div.figure-ladder",
        data.ladder.map((_, number) => h("div", { style: { "--rung": number } }, rung(number))),
      ),
      body: t(
        "Be the first to the top of the <b>Ladder</b>. Each life that scores enough takes you one rung up.",
      ),
    },
    {
      title: t("Your turn"),
      picture: [
        captioned(card(data, "salvage"), tc("Karmaka", "Deed")),
        captioned(cardBack(), tc("Karmaka", "Future Life")),
        captioned(card(data, "thievery"), tc("Karmaka", "Ability")),
      ],
      body: t(
        "Draw a card, and play one: score it as a <b>Deed</b>, save it for your next life, or use its ability.",
      ),
    },
    {
      title: t("Scoring a life"),
      picture: captioned(
        fan(data, ["vengeance", "salvage", "crisis", "embody"]),
        t("Red {points} and a mosaic: {total}", {
          points: points("vengeance", "crisis"),
          total: points("vengeance", "crisis", "embody"),
        }),
      ),
      body: t("Only the Deeds of your <b>best colour</b> score. A mosaic counts as any colour."),
    },
    {
      title: t("What goes around"),
      picture: [
        captioned(card(data, "vengeance"), t("You use it")),
        icon("next"),
        captioned(cardBack(), t("They keep it")),
      ],
      body: t("Use a card’s ability, and a <b>rival may keep it</b> to use on you in the next life."),
    },
    {
      title: t("Death and rebirth"),
      picture: [rung(0), icon("next"), rung(1)],
      body: t(
        "A life ends only when <b>your cards run out</b>. With enough points you climb. If not, you get a ring, worth a point later.",
      ),
    },
  ];
}
