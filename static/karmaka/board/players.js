/** Draws one player's present life: their piles, their Deeds and their score. */

/** @import { Table } from "../table.js" */
import { h, icon, listed, t, tc, textOf } from "../../shell/sdk.js";
import { creature, fan } from "../cards.js";
import { rings } from "./ladder.js";
import { openLife } from "./piles.js";
import { meter } from "./score.js";
import { fate } from "./threats.js";

/** @param {Table} table @param {number} seat */
export function remark(table, seat) {
  const { players } = table.view;
  const { team, resigned } = players[seat];
  if (resigned) return t("Resigned");
  if (!table.hasTeams) return false;
  if (table.you === null) return t("Team {number}", { number: team + 1 });
  // Translators: Labels on other players in a team game: on your side, or against you.
  return seat !== table.you && (team === players[table.you].team ? t("Partner") : t("Rival"));
}

/** @param {Table} table @param {number} seat */
export function life(table, seat) {
  const { data, view, shown } = table;
  const player = view.players[seat];
  const aim = table.question && table.legal("pick_player", { seat });
  const words = remark(table, seat);
  /** @param {"hand" | "deck" | "future"} zone @param {string} label */
  const pile = (zone, label) => {
    // Cards fly to your Hand itself. Its count is here too, since a long Hand scrolls.
    const anchor = zone === "hand" && seat === table.you ? null : `${zone} ${seat}`;
    return h("span", { "data-zone": anchor }, h("small", label), " ", h("b", player[zone]), " ");
  };
  const deeds = textOf(listed(player.deeds.map((kind) => data.cards[kind].name)));
  // Translators: For a screen reader. A Deed is an act: a card laid face up for its points.
  const laid = deeds ? tc("Karmaka", "Deeds: {cards}.", { cards: deeds }) : tc("Karmaka", "Deeds: none.");
  const absence = table.absence(seat);
  const badge = fate(table, seat);
  return h(
    "button.life",
    {
      type: "button",
      class: {
        acting: seat === view.actor && !shown.result,
        lit: aim,
        aimed: seat === view.target,
        out: player.resigned,
        dying: badge?.isDying,
        winning: badge?.isWinning,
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
      creature(player.rung),
      h("span.kind", data.ladder[player.rung].name),
      rings(player.rings),
      words && h("small.remark", ` ${words}`),
    ),
    " ",
    h(
      "span.counts",
      // Translators: The cards that a player holds. It must be very short.
      pile("hand", tc("Karmaka", "Hand")),
      // Translators: A player's own pile to draw from. It must be very short.
      pile("deck", tc("Karmaka", "Deck")),
      // Translators: Short for Future Life, the cards saved for the next life. It must be very short.
      pile("future", tc("Karmaka", "Future")),
    ),
    fan(data, player.deeds, `deeds ${seat}`),
    badge && h("small.fate", badge.label, " "),
    h("span.unseen", laid, " ", tc("noun", "Score"), " "),
    meter(table, seat),
  );
}
