/** All that one player holds. For one's own seat, this is where to build and mortgage. */

/** @import { Table } from "../table.js" */
import { button, choiceGroup, icon } from "../../shell/controls.js";
import { openSheet } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { redraw } from "../../shell/screen.js";
import { count } from "../../shell/wording.js";
import { setName } from "../cards/deed-card.js";
import { rupees } from "../words.js";
import { openDealRoom } from "./deal-room.js";
import { openDeed } from "./deed.js";
import { deedRow, workButtons } from "./works.js";

/** @param {Table} table @param {string} legend @param {number[]} seats @param {number} chosen @param {(seat: number) => void} choose */
export function playerPicker(table, legend, seats, chosen, choose) {
  const options = seats.map((seat) => ({
    value: String(seat),
    label: [table.piece(seat), h("small", table.who(seat))],
  }));
  const pick = (/** @type {string} */ seat) => {
    choose(Number(seat));
    redraw();
  };
  return choiceGroup(legend, options, String(chosen), pick, "players");
}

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
    title: () => (seat === table.you ? "Your deeds" : table.who(seat)),
    body: () => [
      playerPicker(table, "Whose deeds", seats, seat, (chosen) => (seat = chosen)),
      summary(table, seat),
      sets(table, seat),
    ],
    foot: (close) =>
      table.waiting.draw() ||
      (table.playing &&
        seat !== table.you &&
        !table.view.players[seat].out &&
        h("div.row", button("Offer a deal", { icon: "deal", press: offerDeal(close) }))),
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
        ` Free Passage on ${data.board[Number(space)].name}: ${count(landings, "landing")}`,
      )
    );
  });
  /** @param {string} label @param {string | number} value */
  const figure = (label, value) => h("div", h("dt", label), h("dd", value));
  return [
    h(
      "dl.figures",
      figure("Cash", rupees(cash)),
      figure("Net worth", rupees(worth)),
      figure("Nudges", nudges),
      figure(due ? `Loan, due Q${due}` : "Loan", rupees(balance)),
    ),
    held && h("p", icon("hold"), " In the Hold"),
    passes > 0 && h("p", icon("pass"), " A Customs Pass"),
    passages,
  ];
}

/** @param {Table} table @param {number} seat */
function sets(table, seat) {
  const { board } = table.data;
  const owned = table.deedsOf(seat);
  if (!owned.length) return h("p.empty", "No deeds.");
  return [...new Set(owned.map((space) => board[space].set[0]))].map((first) => {
    const held = owned.filter((space) => board[space].set[0] === first);
    const whole = held.length === board[first].set.length;
    /** @param {number} space */
    const buttons = (space) => {
      const works = seat === table.you ? workButtons(table, space, (type) => whole || type !== "build") : [];
      return works.length
        ? works
        : button(["See the deed", h("span.unseen", `, ${board[space].name}`)], {
            press: () => openDeed(table, space),
          });
    };
    const needed = !whole && board[first].circuit && seat === table.you && ", all needed to build";
    return h(
      "section",
      { key: first },
      h(
        "h3",
        setName(table.data, first),
        " ",
        h("small", `${held.length} of ${board[first].set.length}`, needed),
      ),
      h(
        "ul",
        held.map((space) => deedRow(table, space, buttons(space))),
      ),
    );
  });
}
