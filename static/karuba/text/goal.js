/** Words the goal, where this player stands, and what a rival has just taken from them. */

/** @import { Table } from "../table.js" */
import { placeWords, t, tn } from "../../shell/sdk.js";
import { pointWords } from "./amounts.js";
import { ARTIFACT_AS_OBJECT } from "./colours.js";

export function goal() {
  return t(
    "Score the most points, from temples and treasure. The game ends with the last tile, or when someone has all four explorers home.",
  );
}

/** @param {Table} table */
export function standingFacts({ data, view, island }) {
  const rivals = view.islands.filter((each) => each !== island && !each.resigned).map(({ score }) => score);
  const left = Object.keys(data.tiles).length - view.revealed.length;
  const score = island && !island.resigned && pointWords(island.score);
  const yours =
    score &&
    // Translators: Very short. {place} is such as "2nd", and {score} is your net worth or your points.
    (rivals.length
      ? t("You: <b>{place}</b>, {score}", { place: placeWords(island.score, rivals), score })
      : score);
  return [
    // Translators: Very short: the goal. The second is for someone who plays alone.
    view.islands.length > 1 ? t("Most points wins") : t("Score all you can"),
    yours,
    tn("{count} tile left", "{count} tiles left", left),
  ];
}

/** Tells of each temple that a rival reached last round, and this player has yet to. @param {Table} table */
export function templesTaken(table) {
  const { island, you, view, session } = table;
  if (!island || table.narration) return [];
  const won = session.log
    .since(({ type, seat }) => seat === you && ["placed", "moved", "passed"].includes(type))
    .filter(({ type }) => type === "artifact");
  return table.data.colours.flatMap((colour) => {
    const seats = won.filter((event) => event.colour === colour).map(({ seat }) => seat);
    if (!seats.length || colour in island.artifacts) return [];
    const news = {
      players: table.several(seats),
      artifact: ARTIFACT_AS_OBJECT[colour],
      points: won.find((event) => event.colour === colour)?.value,
      next: view.stacks[colour][0],
    };
    // Translators: {players} is one name or several. {artifact} is such as "the blue artifact". The others
    // are bare numbers of points.
    return [[t("{players} took {artifact} worth {points}. The next is worth <b>{next}</b>.", news), " "]];
  });
}
