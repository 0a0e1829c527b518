/** Opens the sheet of all that one player holds. For one's own seat, this is where to build and mortgage. */

/** @import { Table } from "../table.js" */
import { button, h, icon, openSheet, t, tn } from "../../shell/sdk.js";
import { mustWait } from "../automation/must-wait.js";
import { setName } from "../cards/deed-card.js";
import { openDealRoom } from "../deals/deal-room.js";
import { rupees } from "../text/words.js";
import { openDeed } from "./deed.js";
import { playerPicker } from "./player-picker.js";
import { deedRow, workButtons } from "./works.js";

/** @param {Table} table @param {number} seat */
export function openHoldings(table, seat) {
  const seats = table.shown.seats.map((each) => each.seat);
  /** @param {() => void} close */
  const offerDeal = (close) => () => {
    close();
    openDealRoom(table, seat);
  };
  openSheet({
    kind: "holdings",
    title: () => (seat === table.you ? t("Your deeds") : table.who(seat)),
    body: () => [
      playerPicker(table, t("Whose deeds"), seats, seat, (chosen) => (seat = chosen)),
      seat === table.you && mustWait(table),
      summary(table, seat),
      sets(table, seat),
    ],
    foot: (close) =>
      table.queue.draw() ||
      (table.playing &&
        seat !== table.you &&
        !table.view.players[seat].out &&
        h("div.row", button(t("Offer a deal"), { icon: "deal", press: offerDeal(close) }))),
  });
}

/** @param {Table} table @param {number} seat */
function summary({ view, data }, seat) {
  const { cash, worth, nudges, passes, balance, due, held } = view.players[seat];
  const passages = Object.entries(view.deeds).map(([space, deed]) => {
    const landings = deed?.passages[seat];
    return (
      landings &&
      h(
        "p",
        icon("passage"),
        " ",
        tn(
          "Free Passage on {place}: {count} landing",
          "Free Passage on {place}: {count} landings",
          landings,
          { place: data.board[Number(space)].name },
        ),
      )
    );
  });
  /** @param {string} label @param {string | number} value */
  const figure = (label, value) => h("div", h("dt", label), h("dd", value));
  return [
    h(
      "dl.figures",
      figure(t("Cash"), rupees(cash)),
      figure(t("Net worth"), rupees(worth)),
      figure(t("Nudges"), nudges),
      // Translators: A short label. The loan must be repaid in this Quarter.
      figure(due ? t("Loan, due Q{quarter}", { quarter: due }) : t("Loan"), rupees(balance)),
    ),
    held && h("p", icon("hold"), " ", t("In the Hold")),
    passes > 0 && h("p", icon("pass"), " ", t("A Customs Pass")),
    passages,
  ];
}

/** @param {Table} table @param {number} seat */
function sets(table, seat) {
  const { board } = table.data;
  const owned = table.deedsOf(seat);
  if (!owned.length) return h("p.empty", t("No deeds."));
  /** @param {number} first */
  const isWholeCircuit = (first) =>
    board[first].circuit && board[first].set.every((city) => owned.includes(city));
  const firsts = [...new Set(owned.map((space) => board[space].set[0]))];
  // Whole Circuits lead, since a phone shows only the first few deeds and building matters most.
  return [...firsts.filter(isWholeCircuit), ...firsts.filter((first) => !isWholeCircuit(first))].map(
    (first) => {
      const held = owned.filter((space) => board[space].set[0] === first);
      const whole = held.length === board[first].set.length;
      /** @param {number} space */
      const buttons = (space) => {
        const works =
          seat === table.you ? workButtons(table, space, (type) => whole || type !== "build") : [];
        return works.length
          ? works
          : button([t("See the deed"), h("span.unseen", `, ${board[space].name}`)], {
              press: () => openDeed(table, space),
            });
      };
      const isUnfinished = !whole && board[first].circuit && seat === table.you;
      const share = { held: held.length, all: board[first].set.length };
      // Translators: How many of a Circuit's cities you hold. You can build only once you hold them all.
      const needed = isUnfinished && t("{held} of {all}, all needed to build", share);
      return h(
        "section",
        { key: first },
        h(
          "h3",
          setName(table.data, first),
          " ",
          // Translators: How many deeds of a set the player holds, as in "2 of 3".
          h("small", needed || t("{held} of {all}", share)),
        ),
        h(
          "ul",
          held.map((space) => deedRow(table, space, buttons(space))),
        ),
      );
    },
  );
}
