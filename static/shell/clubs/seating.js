/** Keeps a person from holding seats in two of a club's lobbies, where one would wait for them in vain. */

/** @import { Seat } from "../types.js" */
/** @import { ClubTable } from "./types.js" */
import { isOverDays } from "../days/pace.js";
import { request } from "../net/api.js";

/**
 * Lists the seats that sitting down at a table gives up. A game over days goes on beside any other.
 * @param {ClubTable[]} tables
 * @param {{ code?: string, clock: string }} wanted
 * @param {number | null} member Is null for a guest.
 */
export function seatsGivenUp(tables, wanted, member) {
  if (isOverDays(wanted.clock)) return [];
  return tables
    .filter(({ code, status, clock }) => code !== wanted.code && status === "lobby" && !isOverDays(clock))
    .flatMap(({ code, seats }) =>
      seats.filter((seat) => seat.yours && seat.member === member).map(({ name }) => ({ code, name })),
    );
}

/**
 * Never fails, since the new seat is taken by then, and a host can clear the old one.
 * @param {{ code: string, name: string }[]} seats
 */
export function giveUp(seats) {
  return Promise.allSettled(
    seats.map(async ({ code, name }) => {
      const room = await request("GET", `/rooms/${code}`);
      const { seat, player } = room.seats.find((/** @type {Seat} */ each) => each.name === name);
      if (room.status === "lobby")
        await request("DELETE", `/rooms/${code}/seats/${seat}?player=${player}&as=${seat}`);
    }),
  );
}
