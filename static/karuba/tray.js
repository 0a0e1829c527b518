/** What is still to be had: the tiles to come, in number order, and the artifacts. */

/** @import { Table } from "./table.js" */
import { openSheet } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { count } from "../shell/wording.js";
import { artifact, picture, tile } from "./art.js";
import { tileWords } from "./words.js";

/** A tile that is gone leaves its place empty, as around the edge of the real board. @param {Table} table */
export function tray({ data, view }) {
  const places = Object.keys(data.tiles)
    .map(Number)
    .map((number) =>
      view.revealed.includes(number)
        ? h("li.gone", { "aria-hidden": true })
        : h("li", tile(data, number), h("span.unseen", tileWords(data, number))),
    );
  return h("ol.tray", { "aria-label": "Tiles still to come" }, places);
}

/** @param {Table} table */
export function stacks({ view }) {
  const rows = Object.entries(view.stacks).map(([colour, [top, ...rest]]) =>
    h(
      "li",
      picture(`temples/${colour}`),
      h("span.unseen", `${colour}: `),
      top ? artifact(colour, top) : h("small", "empty"),
      rest.length > 0 && h("small", ` then ${rest.slice(0, 3).join(", ")}${rest.length > 3 ? "…" : ""}`),
    ),
  );
  return h("ul.stacks", { "aria-label": "Artifacts left" }, rows);
}

/** @param {Table} table */
export function openTray(table) {
  openSheet({
    kind: "tray-sheet",
    title: () =>
      `${count(Object.keys(table.data.tiles).length - table.view.revealed.length, "tile")} to come`,
    body: () => [tray(table), h("h3", "Artifacts left"), stacks(table)],
  });
}
