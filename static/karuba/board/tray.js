/** Shows what is still to be had: the tiles to come, in number order, and the artifacts. */

/** @import { Table } from "../table.js" */
import { h, openSheet, t, tc, tn } from "../../shell/sdk.js";
import { artifact, picture, tile } from "../art.js";
import { stackWords } from "../text/amounts.js";
import { COLOUR } from "../text/colours.js";
import { tileWords } from "../text/words.js";

/**
 * Draws the tray. A tile that is gone leaves its place empty, as around the edge of the real board.
 * @param {Table} table
 */
export function tray({ data, view }) {
  const places = Object.keys(data.tiles)
    .map(Number)
    .map((number) =>
      view.revealed.includes(number)
        ? h("li.gone", { "aria-hidden": true })
        : h("li", tile(data, number), h("span.unseen", tileWords(data, number))),
    );
  return h("ol.tray", { "aria-label": t("Tiles still to come") }, places);
}

/** @param {number[]} rest */
function laterWords(rest) {
  const values = stackWords(rest.slice(0, 3));
  // Translators: What a temple pays to later arrivals, as in "then 4, 3, 2". Keep it short.
  return rest.length > 3 ? t("then {values}…", { values }) : t("then {values}", { values });
}

/** @param {Table} table */
export function stacks({ view }) {
  const rows = Object.entries(view.stacks).map(([colour, [top, ...rest]]) =>
    h(
      "li",
      picture(`temples/${colour}`),
      h("span.unseen", `${COLOUR[colour]}: `),
      top ? artifact(colour, top) : h("small", tc("stack of artifacts", "empty")),
      rest.length > 0 && h("small", " ", laterWords(rest)),
    ),
  );
  return h("ul.stacks", { "aria-label": t("Artifacts left") }, rows);
}

/** @param {Table} table */
export function openTray(table) {
  openSheet({
    kind: "tray-sheet",
    title: () =>
      tn(
        "{count} tile to come",
        "{count} tiles to come",
        Object.keys(table.data.tiles).length - table.view.revealed.length,
      ),
    body: () => [tray(table), h("h3", t("Artifacts left")), stacks(table)],
  });
}
