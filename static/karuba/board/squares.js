/** Lays buttons over your island, one on each square that can matter. */

/** @import { Action } from "../../shell/types.js" */
/** @import { Square } from "./island.js" */
/** @import { Table } from "../table.js" */
/** @import { Island } from "../types.js" */
import { draggable, h, redraw, sameAction, t, tc, toast } from "../../shell/sdk.js";
import { picture } from "../art.js";
import { EXPLORER, TEMPLE } from "../text/colours.js";
import { besideWords, cellWords, facts, outOfReachWords, stuckWords } from "../text/words.js";
import { cellSquare, onSquare, placeSquare, spotSquare } from "./island.js";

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

// Translators: For a screen reader: the explorer that is picked up can walk to this square.
const WITHIN_REACH = t("within reach");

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
      const why = free
        ? t("Too close: explorer and temple must stand further apart.")
        : t("That spot is taken.");
      const press = () => {
        if (table.ready && pick[rim] === here[rim]) table.confirm();
        else if (fits) table.draft = { ...pick, ...here };
        else toast(why, "trouble");
      };
      const obstacle = free ? tc("spot on the island", "too close") : tc("spot on the island", "taken");
      // Translators: For a screen reader: one of the numbered spots on the beach, where explorers start.
      const beach = t("Beach {number}", { number: label });
      // Translators: For a screen reader: one of the numbered spots in the jungle, where temples stand.
      const jungle = t("Jungle {number}", { number: label });
      const name = facts(rim === "beach" ? beach : jungle, !fits && obstacle);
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
    const name = facts(cellWords(data, island, cell), walk && WITHIN_REACH);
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
    const temple = {
      id: `${colour} temple`,
      square: placeSquare(data, pair, "temple"),
      name: facts(
        TEMPLE[colour],
        besideWords(data.jungle[pair.jungle ?? 0]),
        templeState(island, colour, view.stacks[colour][0]),
        walk && WITHIN_REACH,
      ),
      action: walk,
      lit: Boolean(walk),
    };
    if (island.explorers[colour] !== "beach") return [temple];
    // Translators: For a screen reader. {explorer} is such as "blue explorer".
    const waiting = t("{explorer} on the beach", { explorer: EXPLORER[colour] });
    const name = facts(waiting, besideWords(data.beach[pair.beach ?? 0]));
    return [
      temple,
      { id: `${colour} beach`, square: placeSquare(data, pair, "beach"), name, explorer: colour },
    ];
  });
  return [...cells, ...rim];
}

/** @param {Island} island @param {string} colour @param {number} points */
function templeState(island, colour, points) {
  // Translators: For a screen reader: your explorer has arrived at this temple.
  if (island.artifacts[colour]) return tc("temple", "reached");
  // Translators: For a screen reader: no path can lead to this temple any more.
  if (island.cut_off.includes(colour)) return tc("temple", "cut off");
  // Translators: For a screen reader: what this temple would pay. {points} is a bare number.
  return tc("temple", "worth {points}", { points });
}

/** @param {Table} table @param {string} colour */
export function pickUp(table, colour) {
  if (table.legal("pick", { colour })) table.draft = { ...table.pick, colour };
  else if (table.legal("move", { colour })) table.lift(colour);
  else if (table.legal("pass")) toast(stuckWords(table, colour));
}

/**
 * Drafts the square beneath whatever is being dragged, and never confirms it.
 * @param {Table} table @param {string} type
 */
export function draftBeneath(table, type) {
  const { round } = table.view;
  return (/** @type {Element | null} */ beneath) => {
    // A clock can end the round in mid-drag, and what is in hand is then the last round's.
    if (table.view.round !== round) return;
    const id = beneath?.closest("[data-square]")?.getAttribute("data-square");
    const found = targets(table).find((target) => target.id === id)?.action;
    const action = found?.type === type ? found : undefined;
    if (action !== table.draft.action) table.draft = { ...table.draft, action };
  };
}

/**
 * Handles a tap on a square. It looks the square up afresh, since a quick second key can come before the next
 * frame.
 * @param {Table} table @param {string} id
 */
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

/**
 * Returns what a click would propose where the mouse is, unless that is drawn already.
 * @param {Table} table
 */
export function hoveredAction(table) {
  const { hovered, intended } = table;
  const action = hovered ? targets(table).find(({ id }) => id === hovered)?.action : undefined;
  return action && intended && sameAction(action, intended) ? undefined : action;
}

/** Lists the squares that a suggested move is about. @param {Table} table @returns {string[]} */
function suggestedSquares({ session: { suggested }, island }) {
  if (!suggested || !island) return [];
  const { type, cell, colour, to, beach, jungle } = suggested;
  if (type === "pick") return [`beach ${beach}`, `jungle ${jungle}`];
  if (type !== "move") return [cell];
  const onTheRim = (/** @type {string} */ place) =>
    ["beach", "temple"].includes(place) ? `${colour} ${place}` : place;
  return [island.explorers[colour], to].map(onTheRim);
}

/** @param {Table} table */
export function squares(table) {
  const all = targets(table);
  const cursor = all.find(({ id }) => id === table.cursor) ?? all[0];
  const suggested = suggestedSquares(table);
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
      class: {
        lit,
        movable,
        suggested: suggested.includes(id),
        open: action?.type === "place",
        drafted: action && action === table.ready,
      },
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
    h("div.squares", { role: "group", "aria-label": t("Squares; the arrow keys move between them") }, buttons)
  );
}
