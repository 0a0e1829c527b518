/** Reads from the shown deeds how near each player is to a whole Circuit. */

/** @import { Child } from "../shell/sdk.js" */
/** @import { Table } from "./table.js" */
import { t } from "../shell/sdk.js";

/**
 * Returns the seat that holds all the other cities of this one's Circuit.
 * @param {Table} table @param {number} space
 */
export function neededBy({ data, view }, space) {
  const { circuit, set } = data.board[space];
  const owners = new Set(
    circuit ? set.filter((city) => city !== space).map((city) => view.deeds[city]?.owner) : [],
  );
  return owners.size === 1 ? [...owners][0] : undefined;
}

/**
 * Says whose Circuit a city that is on sale would complete, or else whether it adds to one of this player's.
 * @param {Table} table @param {number} space @returns {Child}
 */
export function stakes(table, space) {
  const seat = neededBy(table, space);
  const circuit = table.data.circuits[table.data.board[space].circuit ?? ""];
  if (!circuit) return null;
  if (seat === undefined) {
    const isBegun = circuit.cities.some((city) => table.view.deeds[city]?.owner === table.you);
    // Translators: About a city that is on sale. You own one of the three cities of its Circuit.
    return isBegun && t("Your second of the three {circuit}", { circuit: circuit.name });
  }
  const needs = { player: table.who(seat), circuit: circuit.name };
  if (seat === table.you)
    return t("Completes {circuit} for {player}", { ...needs, player: table.whom(seat) });
  // Translators: "It" is the city that is on sale.
  return t("{player} needs it to complete {circuit}", needs);
}

/** Returns the ids of the Circuits that this player and one rival hold between them. @param {Table} table */
export function sharedCircuits({ data, view, you }) {
  return Object.keys(data.circuits).filter((id) => {
    const owners = new Set(data.circuits[id].cities.map((city) => view.deeds[city]?.owner));
    return owners.size === 2 && owners.has(you ?? -1) && !owners.has(undefined);
  });
}
