/** Building, selling, mortgaging and lifting, as buttons on a deed of one's own. */

/** @import { Table } from "../table.js" */
import { button, icon } from "../../shell/controls.js";
import { askFirst } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { rentWords } from "../board/tile.js";
import { inCircuit, spaceArt } from "../cards/art.js";
import { BUILDINGS, rupees } from "../words.js";

const RUIN = {
  title: "Borrow first?",
  words:
    "This shrinks your credit line so far that you could no longer cover the debt, and would face bankruptcy. Borrow before you do it.",
  yes: "Do it anyway",
  no: "Go back",
};

/** @param {Table} table @param {number} space @param {(type: string) => boolean} [wanted] */
export function workButtons(table, space, wanted = () => true) {
  const { name, rents } = table.data.board[space];
  const height = table.view.deeds[space]?.buildings ?? 0;
  const works = Object.entries(table.own?.deeds[space] ?? {}).filter(([type]) => wanted(type));
  return works.map(([type, { amount, why_not, ruinous }]) => {
    const action = { type, space };
    /** @type {Record<string, [string, string]>} */
    const words = {
      build: [
        `Build${height < BUILDINGS.length ? ` a ${BUILDINGS[height]}` : ""}`,
        `Pay ${rupees(amount)}; rent ${rupees(rents[height + 2] ?? 0)}`,
      ],
      sell_building: [`Sell the ${BUILDINGS[height - 1] ?? "building"}`, `Get ${rupees(amount)}`],
      mortgage: ["Mortgage", `Get ${rupees(amount)}; no rent`],
      lift_mortgage: ["Lift mortgage", `Pay ${rupees(amount)}`],
    };
    const [label, detail] = words[type];
    const press = async () => {
      if (ruinous && !(await askFirst(RUIN))) return;
      table.waiting.add({ action, label: `${label}, ${name}` });
    };
    return button([label, h("span.unseen", `, ${name}`)], {
      press,
      detail,
      why: why_not && table.data.refusals[why_not],
      kind: type === "build" ? "primary" : "",
      props: { key: type.replace("lift_", ""), "aria-busy": table.waiting.holds(action) },
    });
  });
}

/** A deed as a line in a list. @param {Table} table @param {number} space @param {import("../../shell/dom.js").Child} buttons */
export function deedRow(table, space, buttons) {
  const { data, view } = table;
  const deed = view.deeds[space];
  const building = deed && BUILDINGS[deed.buildings - 1];
  const state = deed?.mortgaged
    ? "Mortgaged"
    : deed && [
        building && [icon(building.toLowerCase()), ` ${building} · `],
        `Rent ${rentWords(data, space, deed)}`,
      ];
  return h(
    "li.deed-row",
    { key: space, class: { ...inCircuit(data.board[space]), mortgaged: deed?.mortgaged } },
    h("span.band"),
    spaceArt(data.board[space]),
    h(
      "p",
      h("b", data.board[space].name),
      " ",
      h("small", state ?? `List ${rupees(data.board[space].price)}`),
    ),
    h("div.works", buttons),
  );
}
