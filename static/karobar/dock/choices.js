/** Turns the legal actions into buttons, each with its outcome and its keys. */

/** @import { Option } from "../../shell/sdk.js" */
/** @import { Action } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Outcome, Question } from "../types.js" */
import { askFirst, listed, t, tc, textOf } from "../../shell/sdk.js";
import { openDealRoom } from "../deals/deal-room.js";
import { openBank } from "../sheets/bank.js";
import { openExchange } from "../sheets/exchange.js";
import { planCost } from "../text/costs.js";
import { sentences } from "../text/punctuation.js";
import { creditorWords } from "../text/status.js";
import { outcomeWords, rupees, shortName } from "../text/words.js";
import { endingChoices } from "./ending.js";

/**
 * Returns the choices to show. A Nudge that does not matter is folded away until it is called for.
 * @param {Table} table @returns {Option[]}
 */
export function choices(table) {
  const [every, { routine }] = [everyChoice(table), table];
  const keep = routine.action?.type === "keep" && every.find(({ action }) => action?.type === "keep");
  if (!keep) return withWayOn(every);
  return [
    { ...keep, kind: "primary" },
    {
      label: t("Nudge…"),
      icon: "nudge",
      detail: t("One space fewer or more would gain little"),
      press: () => routine.callFor(),
    },
  ];
}

/**
 * Makes the only thing that can be done the main button. Otherwise one that does nothing never is.
 * @param {Option[]} options @returns {Option[]}
 */
function withWayOn(options) {
  const open = options.filter(({ action, press }) => action ?? press);
  return options.map((each) => (open.length === 1 && each === open[0] ? { kind: "primary", ...each } : each));
}

/** @param {Table} table @returns {Option[]} */
export function everyChoice(table) {
  const { question } = table.view;
  if (!question) return turnChoices(table);
  const stillOpen = table.shown.legal.some((action) => action.question === question.id);
  return stillOpen ? ANSWERS[question.kind](table, question) : [];
}

/** @param {Table} table @returns {Option[]} */
function turnChoices(table) {
  const { view, data } = table;
  const [end, roll] = [table.legal("end_turn"), table.legal("roll")];
  if (end) return endingChoices(table, end);
  if (!roll) return [];
  // Translators: The button that rolls the dice.
  const rolling = { label: t("Roll"), icon: "dice", action: roll, kind: "primary large", keys: ["r", " "] };
  const { held, misses } = view.players[view.current];
  if (!held) return [rolling];
  const bond = rupees(data.amounts.bond);
  const pass = table.legal("use_pass");
  return [
    {
      ...rolling,
      kind: "primary",
      detail:
        misses < data.amounts.max_misses
          ? t("Doubles set you free")
          : // Translators: Your last roll in the Hold. Doubles would not let you roll again.
            t("Pay {amount} and move, with no bonus roll", { amount: bond }),
    },
    {
      // Translators: The bond is like bail: it frees you from the Hold.
      label: t("Pay the bond"),
      icon: "rupee",
      // Translators: You pay this, and then roll the dice.
      detail: t("{amount}, then roll", { amount: bond }),
      action: table.legal("pay_bond"),
      // Translators: Why a button cannot be pressed: you must have this much cash.
      why: t("Needs {amount} in hand", { amount: bond }),
    },
    ...(pass
      ? [
          {
            // Translators: Your Customs Pass, which frees you from the Hold.
            label: t("Use your Pass"),
            icon: "pass",
            // Translators: It costs nothing, and then you roll the dice.
            detail: t("Free, then roll"),
            action: pass,
          },
        ]
      : []),
  ];
}

/**
 * Returns words such as "₹40 short" if a landing would leave a debt, or its deed is out of reach.
 * @param {Table} table @param {Outcome} outcome
 */
function shortfall({ view }, { kind, amount, fare = 0, meridian = 0 }) {
  const short = amount + fare - meridian - view.players[view.current].cash;
  const costs = ["rent", "duty", "levy", "for_sale"].includes(kind);
  return costs && short > 0 && t("{amount} short", { amount: rupees(short) });
}

/** @param {(string | false)[]} facts */
function withCommas(...facts) {
  return textOf(listed(facts.filter(Boolean), "comma"));
}

/** Describes a landing, as in "Kyoto: pay ₹72". @param {Table} table @param {Outcome} outcome */
function landing(table, outcome) {
  const { space, kind, meridian = 0 } = outcome;
  // Translators: Very short, about a move that you may make: you would get this from Zero Meridian.
  const payday = meridian > 0 && tc("landing", "collect {amount}", { amount: rupees(meridian) });
  const sums = { stopping: rupees(meridian), passing: rupees(table.data.amounts.passing_meridian) };
  const words =
    kind === "meridian"
      ? // Translators: Very short. Stopping right on Zero Meridian pays you more than passing it does.
        t("stopping pays {stopping}, not {passing}", sums)
      : withCommas(outcomeWords(outcome), payday, shortfall(table, outcome));
  // Translators: A space where you may land, and what would happen there, as in "Kyoto: pay ₹72".
  return t("{place}: {outcome}", { place: table.data.board[space].name, outcome: words });
}

/** Describes a flight, as in "Fare ₹50; pay ₹25". @param {Table} table @param {Outcome} outcome */
function flightWords(table, outcome) {
  const words = withCommas(outcomeWords(outcome), shortfall(table, outcome));
  // Translators: {outcome} is what would happen where the flight lands, such as "pay ₹25".
  if (!outcome.fare) return t("No fare; {outcome}", { outcome: words });
  // Translators: {outcome} is what would happen where the flight lands, such as "pay ₹25".
  return t("Fare {fare}; {outcome}", { fare: rupees(outcome.fare), outcome: words });
}

/** @param {Table} table @param {Question} debt @param {Action} action */
async function declareBankruptcy(table, debt, action) {
  const sale = { percent: table.data.amounts.refund_percent, creditor: creditorWords(table, debt.creditors) };
  const words = sentences(
    t("You go out of the game."),
    debt.creditors.length === 1
      ? t("Any buildings are sold at {percent}%, and your deeds go to {creditor}.", sale)
      : t("Any buildings are sold at {percent}%, and your deeds go to auction.", sale),
    t("If the game goes on, you pick its Headlines in the Newsroom."),
  );
  if (
    await askFirst({ title: t("Declare bankruptcy?"), words, yes: t("Declare bankruptcy"), no: t("Not yet") })
  ) {
    table.session.act(action);
  }
}

/** @type {Record<string, (table: Table, question: Question) => Option[]>} */
const ANSWERS = {
  nudge(table, { outcomes }) {
    const total = (table.view.dice ?? []).reduce((sum, die) => sum + die, 0);
    return outcomes.map((/** @type {Outcome} */ outcome) => {
      const [by, detail] = [outcome.by ?? 0, landing(table, outcome)];
      if (!by) {
        // Translators: A short button, to move by just what the dice show.
        const label = t("Keep {total}", { total });
        return { label, icon: "dice", detail, action: table.legal("keep"), keys: [" "] };
      }
      const [icon, key] = by < 0 ? ["nudge-back", "arrowleft"] : ["nudge-on", "arrowright"];
      // Translators: A short button, to spend a Nudge and move this many spaces.
      const label = t("Nudge to {total}", { total: total + by });
      return { label, icon, detail, action: table.legal("nudge", { by }), keys: [key] };
    });
  },
  purchase(table, { space, seat, opening }) {
    const { price } = table.data.board[space];
    const { cash } = table.view.players[seat];
    const why = t("You have only {amount}, and can raise no more now", { amount: rupees(cash) });
    // Translators: If you do not bid, a rival may win with the lowest bid. You get a share of what they pay.
    const risk = t("Bid too, or a rival may get it for {lowest} ({percent}% to you)", {
      lowest: rupees(opening),
      percent: table.data.amounts.commission_percent,
    });
    return [
      {
        label: t("Buy for {price}", { price: rupees(price) }),
        icon: "rupee",
        detail: t("Leaves you {amount}", { amount: rupees(cash - price) }),
        why,
        action: table.legal("buy"),
        kind: "primary",
        keys: ["b"],
      },
      {
        label: t("Send to auction"),
        icon: "envelope",
        detail: risk,
        action: table.legal("decline"),
        keys: ["a"],
      },
    ];
  },
  flight(table, { outcomes, free }) {
    const flights = outcomes.map((/** @type {Outcome} */ outcome) => ({
      label: t("Fly to {airport}", { airport: shortName(table.data, outcome.space) }),
      icon: "plane",
      detail: flightWords(table, outcome),
      why: t("Needs {amount} in hand", { amount: rupees(outcome.fare ?? 0) }),
      action: table.legal("fly", { space: outcome.space }),
    }));
    return free ? flights : [...flights, { label: t("Stay here"), icon: "pin", action: table.legal("stay") }];
  },
  audit(table) {
    const { audit_fine: fine, bond } = table.data.amounts;
    return [
      {
        label: t("Pay the fine"),
        icon: "rupee",
        detail: rupees(fine),
        why: t("Needs {amount} in hand", { amount: rupees(fine) }),
        action: table.legal("pay_fine"),
      },
      {
        label: t("Go to the Hold"),
        icon: "hold",
        detail: sentences(
          table.view.stage === "bonus" && t("No bonus roll."),
          // Translators: You get out of the Hold by rolling doubles, or by paying this.
          t("Leave by doubles, or for {amount}", { amount: rupees(bond) }),
        ),
        action: table.legal("go_to_hold"),
      },
    ];
  },
  exchange(table) {
    /** @param {"buy_deed" | "sell_deed"} type */
    const opener = (type) => table.legal(type) && (() => openExchange(table, type));
    return [
      {
        label: t("Buy a deed"),
        icon: "deed",
        detail: t("At list price"),
        why: t("None that you can buy"),
        press: opener("buy_deed"),
      },
      {
        label: t("Sell a deed"),
        icon: "rupee",
        // Translators: The bank pays this share of a deed's list price.
        detail: t("For {percent}% of list", { percent: table.data.amounts.bank_buys_percent }),
        why: t("None that you can sell"),
        press: opener("sell_deed"),
      },
      { label: t("Do nothing"), icon: "close", action: table.legal("leave_exchange") },
    ];
  },
  debt(table, debt) {
    const bankruptcy = table.legal("declare_bankruptcy");
    const [creditor] = table.own?.may_trade ?? [];
    const wayOut = bankruptcy
      ? {
          label: t("Declare bankruptcy"),
          icon: "flag",
          detail: t("You cannot raise enough"),
          kind: "danger",
          press: () => declareBankruptcy(table, debt, bankruptcy),
        }
      : {
          // Translators: A button that borrows, mortgages and sells until you can pay your debt.
          label: t("Raise it for me"),
          icon: "rupee",
          detail: planCost(table),
          kind: "primary",
          action: table.legal("raise_money"),
        };
    // Translators: A button, to choose for yourself how to raise the money for a debt.
    const chooseHow = t("Choose how");
    return [
      wayOut,
      {
        // Translators: A button that shows how much money you could raise.
        label: bankruptcy ? t("See the sums") : chooseHow,
        icon: "bank",
        press: () => openBank(table),
      },
      ...(creditor === undefined
        ? []
        : [{ label: t("Offer a deal"), icon: "deal", press: () => openDealRoom(table, creditor) }]),
    ];
  },
  newsroom: (table) =>
    (table.own?.front_pages ?? []).map((id) => ({
      // Translators: A button that picks this Headline for the newspaper.
      label: t("Print {headline}", { headline: table.data.headlines[id].title }),
      icon: "newspaper",
      detail: table.headline(id)?.effect,
      action: table.legal("pick_headline", { headline: id }),
    })),
};
