/** Draws the buttons for building, selling, mortgaging and lifting on a deed of one's own. */

/** @import { Table } from "../table.js" */
/** @import { Work } from "../types.js" */
import { button, h, t } from "../../shell/sdk.js";
import { isTooLateToRaise } from "../automation/must-wait.js";
import { BUILDING_ICONS, buildingIcon, inCircuit, spaceArt } from "../cards/art.js";
import { workCost, workLabel } from "../text/costs.js";
import { BUILDINGS, rentWords, rupees } from "../text/words.js";

/**
 * Returns the action for a work. A build names its price, so that it is refused if a Headline raises that
 * first.
 * @param {string} type @param {number} space @param {Work} work
 */
export function workAction(type, space, { amount }) {
  return type === "build" ? { type, space, at_most: amount } : { type, space };
}

/** @param {string} type @param {number} height The buildings that stand there now. */
export function workIcon(type, height) {
  if (type === "build") return BUILDING_ICONS[height] ?? "tower";
  return { sell_building: "rupee", mortgage: "lock", lift_mortgage: "key" }[type];
}

/** @param {string} type */
export function raisesCash(type) {
  return type === "mortgage" || type === "sell_building";
}

/** @param {Table} table @param {number} space @param {(type: string) => boolean} [wanted] */
export function workButtons(table, space, wanted = () => true) {
  const height = table.view.deeds[space]?.buildings ?? 0;
  const works = Object.entries(table.own?.deeds[space] ?? {}).filter(([type]) => wanted(type));
  return works.map(([type, work]) => {
    const action = workAction(type, space, work);
    // Translators: Why a mortgage or a sale is not possible: first answer what you are being asked.
    const tooLate = raisesCash(type) && isTooLateToRaise(table) && t("Not until this is settled");
    return button([workLabel(type, height), h("span.unseen", `, ${table.data.board[space].name}`)], {
      icon: workIcon(type, height),
      repeats: type === "build" && table.builder.hasBegun,
      press: () => (type === "build" ? table.builder.tap(action, [space]) : table.queue.add({ action })),
      detail: workCost(table, type, space, work),
      why: work.why_not ? table.data.refusals[work.why_not] : tooLate,
      kind: type === "build" ? "primary" : "",
      props: { key: type.replace("lift_", ""), "aria-busy": table.queue.holds(action) },
    });
  });
}

/**
 * Draws a deed as a line in a list.
 * @param {Table} table @param {number} space @param {import("../../shell/sdk.js").Child} buttons
 */
export function deedRow(table, space, buttons) {
  const { data, view } = table;
  const deed = view.deeds[space];
  const building = deed && BUILDINGS[deed.buildings - 1];
  const state = deed?.mortgaged
    ? t("Mortgaged")
    : deed && [
        building && [buildingIcon(deed.buildings), ` ${building} · `],
        t("Rent {rent}", { rent: rentWords(data, space, deed) }),
      ];
  return h(
    "li.deed-row",
    {
      key: space,
      "data-deed": space,
      class: { ...inCircuit(data.board[space]), mortgaged: deed?.mortgaged },
    },
    h("span.band"),
    spaceArt(data.board[space]),
    h(
      "p",
      h("b", data.board[space].name),
      " ",
      // Translators: A deed's list price.
      h("small", state ?? t("List {price}", { price: rupees(data.board[space].price) })),
    ),
    h("div.works", buttons),
  );
}
