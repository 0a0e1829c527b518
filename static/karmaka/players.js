/** One player's present life: their piles, and their Deeds with the score against the score needed. */

/** @import { Table } from "./table.js" */
import { icon } from "../shell/controls.js";
import { h, textOf } from "../shell/dom.js";
import { listed } from "../shell/wording.js";
import { creature, fan, sign } from "./cards.js";
import { rings } from "./ladder.js";
import { openLife } from "./piles.js";

/** @param {Table} table @param {number} seat */
export function remark(table, seat) {
  const { players } = table.view;
  const { team, resigned, hand, deck } = players[seat];
  if (resigned) return "Resigned";
  const dying = !hand && !deck && !table.shown.result && seat !== table.view.actor;
  if (!table.hasTeams) return dying && "Last breath";
  if (table.you === null) return `Team ${team + 1}`;
  return seat !== table.you && (team === players[table.you].team ? "Partner" : "Rival");
}

/** @param {Table} table @param {number} seat */
export function meter({ view }, seat) {
  const { score, needed } = view.players[seat];
  const pips = Array.from({ length: needed }, (_, point) => h("i", { class: { scored: point < score } }));
  return (
    needed > 0 &&
    h(
      "span.meter",
      { class: { enough: score >= needed } },
      h("span.pips", pips),
      h("span", h("b", score), ` of ${needed}`),
    )
  );
}

/** @param {Table} table @param {number} seat */
export function colourTotals({ view }, seat) {
  const each = Object.entries(view.players[seat].totals).map(
    ([colour, points]) =>
      points > 0 &&
      h("span.card-name", { "data-colour": colour }, sign(colour), points, h("span.unseen", ` ${colour} `)),
  );
  return h("span.totals", each);
}

/** @param {Table} table @param {number} seat */
export function life(table, seat) {
  const { data, view, shown } = table;
  const player = view.players[seat];
  const aim = table.question && table.legal("pick_player", { seat });
  const words = remark(table, seat);
  /** @param {"hand" | "deck" | "future"} zone @param {string} label */
  const pile = (zone, label) =>
    !(zone === "hand" && seat === table.you) &&
    h("span", { "data-zone": `${zone} ${seat}` }, h("small", label), " ", h("b", player[zone]), " ");
  const deeds = textOf(listed(player.deeds.map((kind) => data.cards[kind].name)));
  const absence = table.absence(seat);
  return h(
    "button.life",
    {
      type: "button",
      class: {
        acting: seat === view.actor && !shown.result,
        lit: aim,
        aimed: seat === view.target,
        out: player.resigned,
      },
      style: { "--deeds": player.deeds.length },
      onclick: () => (aim ? table.answer(aim) : openLife(table, seat)),
    },
    h(
      "span.nameplate",
      table.piece(seat),
      h("span.who", table.who(seat)),
      absence && [icon(absence[0]), h("span.unseen", `, ${absence[1]}`)],
    ),
    " ",
    h(
      "span.standing",
      creature(data, player.rung),
      h("span.kind", data.ladder[player.rung].name),
      rings(player.rings),
      words && h("small.remark", ` ${words}`),
    ),
    " ",
    h("span.counts", pile("hand", "Hand"), pile("deck", "Deck"), pile("future", "Future")),
    fan(data, player.deeds, `deeds ${seat}`),
    h("span.unseen", `Deeds: ${deeds || "none"}. Score `),
    meter(table, seat),
  );
}
