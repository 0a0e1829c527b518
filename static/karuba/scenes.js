/** A round resolving: all islands play at once, first the tiles and steps, then treasure, then the temples. */

/** @import { GameEvent, Snapshot } from "../shell/types.js" */
/** @import { Table } from "./table.js" */
/** @import { Treasure, View } from "./types.js" */
import { h } from "../shell/dom.js";
import { redraw } from "../shell/screen.js";
import { travel } from "../shell/travel.js";
import { artifact, picture } from "./art.js";
import { sounds } from "./sounds.js";

const STEP_MS = 220;

/** @param {Table} table @param {GameEvent[]} events @param {Snapshot} after @param {(event: GameEvent) => void} tell */
export async function play(table, events, after, tell) {
  const next = /** @type {Snapshot<View>} */ (after).view;
  const of = (/** @type {string} */ type) => events.filter((event) => event.type === type);
  if (next.round === table.view.round && !after.result) {
    events.forEach(tell);
    if (of("chose").length || of("picked").length) table.hear(sounds.chosen);
    return;
  }
  const opening = (/** @type {GameEvent} */ { type }) => type === "round" || type === "ended";
  const closing = events.findLastIndex(opening);
  try {
    table.narration = table.view.round ? "The islands play…" : "The expedition sets out…";
    if (table.own) table.own.choice = null;
    await layAndWalk(table, of("placed"), of("moved"), next);
    events.slice(0, closing).forEach(tell);
    await collect(table, of("moved"), of("artifact"), next);
  } finally {
    table.narration = null;
  }
  events.slice(closing).forEach(tell);
  table.hear(after.result ? sounds.ending : sounds.tile);
}

/** @param {Table} table @param {GameEvent[]} placed @param {GameEvent[]} moved @param {View} next */
async function layAndWalk(table, placed, moved, next) {
  const { playback } = table.session;
  table.justLaid = Object.fromEntries(placed.map(({ seat, cell }) => [seat, cell]));
  for (const { seat } of placed) {
    const { tiles, treasure, cut_off } = next.islands[seat];
    Object.assign(table.view.islands[seat], structuredClone({ tiles, treasure, cut_off }));
  }
  if (placed.length) table.hear(sounds.laid);
  const longest = Math.max(2, ...moved.map(({ route }) => route.length));
  for (let step = 0; step < longest; step++) {
    const walking = moved.filter(({ route }) => step < route.length);
    for (const { seat, colour, route } of walking) table.view.islands[seat].explorers[colour] = route[step];
    if (walking.length) table.hear(sounds.step);
    redraw();
    await playback.wait(STEP_MS);
  }
}

/** @param {Table} table @param {GameEvent[]} moved @param {GameEvent[]} artifacts @param {View} next */
async function collect(table, moved, artifacts, next) {
  const { playback } = table.session;
  const found = moved.filter(({ treasure }) => treasure);
  if (!found.length && !artifacts.length) return playback.wait(250);
  /** @param {GameEvent} event @param {import("../shell/dom.js").Child} prize */
  const carry = ({ seat, colour }, prize) => {
    const score = document.querySelector(`[data-score="${seat}"]`);
    const island = seat === table.you ? document.querySelector(".own") : score?.closest(".plate");
    const from = island?.querySelector(`.explorer[data-colour="${colour}"]`);
    return travel(playback, h("span.prize", prize), from?.getClientRects().length ? from : score, score, {
      ms: 750,
    });
  };
  for (const { seat, route } of found) delete table.view.islands[seat].treasure[route.at(-1)];
  table.hear(artifacts.length ? sounds.temple : sounds.treasure);
  redraw();
  await Promise.all([
    ...found.map((event) => carry(event, picture(/** @type {Treasure} */ (event.treasure)))),
    ...artifacts.map((event) => carry(event, artifact(event.colour, event.value))),
  ]);
  Object.assign(table.view, structuredClone({ islands: next.islands, stacks: next.stacks }));
  redraw();
  await playback.wait(artifacts.length ? 600 : 200);
}
