/** Animates a round on all islands at once: first the tiles and steps, then treasure, then the temples. */

/** @import { GameEvent, Snapshot } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Treasure, View } from "../types.js" */
import { h, redraw, t, travel } from "../../shell/sdk.js";
import { artifact, picture } from "../art.js";
import { sounds } from "./sounds.js";

/** Each part of a round takes this share of the round's time. */
const SHARES = { step: 0.147, nothingFound: 0.167, carry: 0.5, afterTreasure: 0.133, afterArtifact: 0.4 };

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
    // Translators: Everyone's move for the round is being shown at once.
    table.narration = table.view.round ? t("The islands play…") : t("The expedition sets out…");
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
    await playback.wait(table.duration("round", SHARES.step));
  }
}

/** @param {Table} table @param {GameEvent[]} moved @param {GameEvent[]} artifacts @param {View} next */
async function collect(table, moved, artifacts, next) {
  const { playback } = table.session;
  const found = moved.filter(({ treasure }) => treasure);
  if (!found.length && !artifacts.length) return playback.wait(table.duration("round", SHARES.nothingFound));
  /** @param {GameEvent} event @param {import("../../shell/sdk.js").Child} prize */
  const carry = ({ seat, colour }, prize) => {
    const score = document.querySelector(`[data-score="${seat}"]`);
    const island = seat === table.you ? document.querySelector(".own") : score?.closest(".plate");
    const from = island?.querySelector(`.explorer[data-colour="${colour}"]`);
    return travel(playback, h("span.prize", prize), from?.getClientRects().length ? from : score, score, {
      ms: table.duration("round", SHARES.carry),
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
  await playback.wait(
    table.duration("round", artifacts.length ? SHARES.afterArtifact : SHARES.afterTreasure),
  );
}
