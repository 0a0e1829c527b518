/** The buttons that lie over your island, one on each square that can matter. */

/** @import { Action } from "../shell/types.js" */
/** @import { Square } from "./island.js" */
/** @import { Table } from "./table.js" */
import { h } from "../shell/dom.js";
import { draggable } from "../shell/drag.js";
import { toast } from "../shell/notices.js";
import { redraw } from "../shell/screen.js";
import { sameAction } from "../shell/session.js";
import { picture } from "./art.js";
import { cellSquare, onSquare, placeSquare, spotSquare } from "./island.js";
import { besideWords, cellWords, outOfReachWords, stuckWords } from "./words.js";

/**
 * @typedef {object} Target
 * @property {string} id
 * @property {Square} square
 * @property {string} name
 * @property {Action} [action] What a tap proposes.
 * @property {string} [explorer] Who stands there, to be picked up.
 * @property {() => void} [press]
 * @property {boolean} [lit]
 */

/** @param {Table} table @returns {Target[]} */
export function targets(table) {
  if (!table.island) return [];
  return table.legal("pick") ? setupTargets(table) : roundTargets(table);
}

/** @param {Table} table @returns {Target[]} */
function setupTargets(table) {
  const { pick } = table;
  return /** @type {const} */ (["beach", "jungle"]).flatMap((rim) =>
    Object.entries(table.data[rim]).map(([label, spot]) => {
      const here = { [rim]: Number(label) };
      const other = rim === "beach" ? "jungle" : "beach";
      const free = table.legal("pick", here);
      const fits = table.legal("pick", pick[other] ? { ...here, [other]: pick[other] } : here);
      const why = free ? "Too close: explorer and temple must stand further apart." : "That spot is taken.";
      const press = () => {
        if (table.ready && pick[rim] === here[rim]) table.confirm();
        else if (fits) table.draft = { ...pick, ...here };
        else toast(why, "trouble");
      };
      const name = `${rim === "beach" ? "Beach" : "Jungle"} ${label}${fits ? "" : free ? ", too close" : ", taken"}`;
      return {
        id: `${rim} ${label}`,
        square: spotSquare(spot),
        name,
        press,
        lit: Boolean(fits) && !pick[rim],
      };
    }),
  );
}

/** @param {Table} table @returns {Target[]} */
function roundTargets(table) {
  const { data, view, island, draft } = table;
  if (!island) return [];
  const walkTo = (/** @type {string} */ to) =>
    draft.explorer ? table.legal("move", { colour: draft.explorer, to }) : undefined;
  const cells = data.cells.map((cell) => {
    const walk = walkTo(cell);
    const explorer = data.colours.find((colour) => island.explorers[colour] === cell);
    const name = `${cellWords(data, island, cell)}${walk ? ", within reach" : ""}`;
    return {
      id: cell,
      square: cellSquare(cell),
      name,
      explorer,
      action: walk ?? table.legal("place", { cell }),
      lit: Boolean(walk),
    };
  });
  const rim = Object.entries(view.layout).flatMap(([colour, pair]) => {
    const walk = colour === draft.explorer ? walkTo("temple") : undefined;
    const open = island.cut_off.includes(colour) ? "cut off" : `worth ${view.stacks[colour][0]}`;
    const worth = island.artifacts[colour] ? "reached" : open;
    const temple = {
      id: `${colour} temple`,
      square: placeSquare(data, pair, "temple"),
      name: `${besideWords(`${colour} temple`, data.jungle[pair.jungle ?? 0])}, ${worth}${walk ? ", within reach" : ""}`,
      action: walk,
      lit: Boolean(walk),
    };
    if (island.explorers[colour] !== "beach") return [temple];
    const name = besideWords(`${colour} explorer on the beach`, data.beach[pair.beach ?? 0]);
    return [
      temple,
      { id: `${colour} beach`, square: placeSquare(data, pair, "beach"), name, explorer: colour },
    ];
  });
  return [...cells, ...rim];
}

/** @param {Table} table @param {string} colour */
export function pickUp(table, colour) {
  if (table.legal("pick", { colour })) table.draft = { ...table.pick, colour };
  else if (table.legal("move", { colour })) table.lift(colour);
  else if (table.legal("pass")) toast(stuckWords(table, colour));
}

/** While something is dragged, the square beneath it is drafted, and nothing is ever confirmed. @param {Table} table @param {string} type */
export function draftBeneath(table, type) {
  return (/** @type {Element | null} */ beneath) => {
    const id = beneath?.closest("[data-square]")?.getAttribute("data-square");
    const found = targets(table).find((target) => target.id === id)?.action;
    const action = found?.type === type ? found : undefined;
    if (action !== table.draft.action) table.draft = { ...table.draft, action };
  };
}

/** Looked up afresh, since a quick second key can come before the next frame. @param {Table} table @param {string} id */
function tap(table, id) {
  const { press, explorer, action } = targets(table).find((target) => target.id === id) ?? {};
  if (press) press();
  else if (explorer) pickUp(table, explorer);
  else if (action) table.propose(action);
  else if (table.legal("pass")) toast(outOfReachWords(table));
}

/** @param {Table} table @param {string | null} id */
function hover(table, id) {
  return (/** @type {PointerEvent} */ { pointerType }) => {
    if (pointerType !== "mouse") return;
    table.hovered = id;
    redraw();
  };
}

/** What a click would propose where the mouse is, unless that is drawn already. @param {Table} table */
export function hoveredAction(table) {
  const { hovered, intended } = table;
  const action = hovered ? targets(table).find(({ id }) => id === hovered)?.action : undefined;
  return action && intended && sameAction(action, intended) ? undefined : action;
}

/** @param {Table} table */
export function squares(table) {
  const all = targets(table);
  const cursor = all.find(({ id }) => id === table.cursor) ?? all[0];
  const buttons = all.map((target) => {
    const { id, square, name, action, explorer, lit } = target;
    const movable = explorer && table.legal("move", { colour: explorer });
    const drag = explorer && {
      carried: picture(`explorers/${explorer}`),
      begin: () => (table.draft = { explorer }),
      over: draftBeneath(table, "move"),
    };
    const props = {
      key: id,
      type: "button",
      class: { lit, movable, open: action?.type === "place" },
      "data-square": id,
      "aria-label": name,
      "aria-pressed": explorer ? table.draft.explorer === explorer : null,
      tabindex: target === cursor ? 0 : -1,
      onclick: () => tap(table, id),
      onfocus: () => {
        table.cursor = id;
        redraw();
      },
      onpointerenter: hover(table, id),
      onpointerleave: hover(table, null),
      onpointerdown: movable && drag ? draggable(drag) : null,
    };
    return onSquare("button", square, props);
  });
  return (
    all.length > 0 &&
    h("div.squares", { role: "group", "aria-label": "Squares; the arrow keys move between them" }, buttons)
  );
}
