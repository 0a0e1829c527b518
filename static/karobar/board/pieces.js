/** Draws the pieces on the board, and animates their moves. */

/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { centreOf, h, redrawNow } from "../../shell/sdk.js";
import { sounds } from "../animation/sounds.js";
import { onRing, wrapped } from "./ring.js";

const STEP_MS = 130;
const SHORTEST_HOP_MS = 60;

/** @param {Table} table @param {number} space */
export function seatsOn({ view }, space) {
  return view.players.flatMap((player, seat) => (!player.out && player.position === space ? [seat] : []));
}

/** @param {Table} table */
export function pieces(table) {
  return table.view.players.map(({ out, position, held }, seat) => {
    if (out) return null;
    // Those who share a space stand in a ring.
    const sharers = seatsOn(table, position);
    const angle = (2 * Math.PI * sharers.indexOf(seat)) / sharers.length + 0.8;
    const reach = sharers.length === 1 ? 0 : 0.2 + sharers.length * 0.055;
    const { area, side } = onRing(position);
    const style = {
      "grid-area": area,
      "--along": (
        (sharers.indexOf(seat) - (sharers.length - 1) / 2) *
        Math.min(1.3, 3.2 / sharers.length)
      ).toFixed(2),
      "--across": (reach * Math.cos(angle)).toFixed(2),
      "--down": (reach * Math.sin(angle)).toFixed(2),
    };
    const look = {
      ...table.livery(seat),
      [side]: true,
      held,
      current: seat === table.view.current,
      crowded: sharers.length > 2,
    };
    return h("div.pawn", { key: seat, "data-pawn": seat, class: look, style }, table.piece(seat));
  });
}

/** @param {Table} table @param {GameEvent} moved */
export async function movePiece(table, { seat, start, space, how }) {
  if (how === "flight" || how === "hold" || !table.session.playback.moving) {
    return hop(table, seat, space, table.duration("moved", 0.82), 1.9);
  }
  const direction = how === "back" ? -1 : 1;
  const steps = wrapped((space - start) * direction);
  const ms = Math.min(STEP_MS, table.duration("moved") / steps);
  const began = performance.now();
  for (let done = 0; done < steps; ) {
    // A long way, or a slow phone, is walked in strides, so that it takes no longer.
    const due = Math.ceil(((performance.now() - began + SHORTEST_HOP_MS) * table.session.playback.pace) / ms);
    done = Math.min(steps, Math.max(done + 1, due));
    await hop(table, seat, wrapped(start + done * direction), Math.max(ms, SHORTEST_HOP_MS), 1.25);
    table.hear(sounds.step);
  }
}

/** @param {Table} table @param {number} seat @param {number} space @param {number} ms @param {number} height */
async function hop(table, seat, space, ms, height) {
  const { playback } = table.session;
  const pawn = playback.moving ? document.querySelector(`[data-pawn="${seat}"]`) : null;
  const began = performance.now();
  const from = pawn && centreOf(pawn);
  table.view.players[seat].position = space;
  if (!pawn || !from) return;
  redrawNow();
  const to = centreOf(pawn);
  const [x, y] = [from.x - to.x, from.y - to.y];
  const frames = [
    { transform: `translate(${x}px, ${y}px)` },
    { transform: `translate(${x / 2}px, ${y / 2}px) translateY(-25%) scale(${height})` },
    { transform: "none" },
  ];
  // The time spent drawing counts toward the hop.
  await playback.animate(pawn, frames, Math.max(30, ms - (performance.now() - began)), { easing: "linear" });
}
