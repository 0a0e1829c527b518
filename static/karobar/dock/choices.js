/** The present decision as buttons, each with its outcome and its keys. All come from the legal actions. */

/** @import { Option } from "../../shell/options.js" */
/** @import { Action } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Outcome, Question } from "../types.js" */
import { askFirst } from "../../shell/dialogs.js";
import { h, say } from "../../shell/dom.js";
import { count, listed } from "../../shell/wording.js";
import { openBank } from "../sheets/bank.js";
import { openDealRoom } from "../sheets/deal-room.js";
import { openExchange } from "../sheets/exchange.js";
import { creditorWords } from "../status.js";
import { outcomeWords, rupees } from "../words.js";

/** @param {Table} table @returns {Option[]} */
export function choices(table) {
  const { question } = table.view;
  if (!question) return turnChoices(table);
  const stillOpen = table.shown.legal.some((action) => action.question === question.id);
  return stillOpen ? ANSWERS[question.kind](table, question) : [];
}

/** @param {Table} table @returns {Option[]} */
function turnChoices(table) {
  const { view, data } = table;
  const [end, roll] = [table.legal("end_turn"), table.legal("roll")];
  if (end) return [{ label: "End turn", action: end, kind: "primary large", keys: ["e", "enter"] }];
  if (!roll) return [];
  const rolling = { label: "Roll", icon: "dice", action: roll, kind: "primary large", keys: ["r", " "] };
  const { held, misses } = view.players[view.current];
  if (!held) return [rolling];
  const bond = rupees(data.amounts.bond);
  const pass = table.legal("use_pass");
  return [
    {
      ...rolling,
      icon: undefined,
      kind: "primary",
      detail: misses < data.amounts.max_misses ? "Doubles set you free" : `Pay ${bond} and move`,
    },
    {
      label: "Pay the bond",
      detail: `${bond}, then roll`,
      action: table.legal("pay_bond"),
      why: `Needs ${bond} in hand`,
    },
    ...(pass ? [{ label: "Use your Pass", detail: "Free, then roll", action: pass }] : []),
  ];
}

/** "Kyoto: pay ₹72". @param {Table} table @param {Outcome} outcome */
function landing({ data }, outcome) {
  const payday = outcome.meridian ? `, collect ${rupees(outcome.meridian)}` : "";
  const { name } = data.board[outcome.space];
  return outcome.kind === "meridian"
    ? `${name}:${payday.slice(1)}`
    : `${name}: ${outcomeWords(outcome)}${payday}`;
}

/** What "Raise it for me" would do. @param {Table} table */
function planWords({ own, data }) {
  const steps = own?.plan ?? [];
  const of = (/** @type {string} */ reason) => steps.filter((step) => step.reason === reason);
  const [loans, mortgages, sales] = [of("loan"), of("mortgage"), of("building_sale")];
  const deeds =
    mortgages.length > 2
      ? count(mortgages.length, "deed")
      : listed(mortgages.map(({ space }) => data.board[space ?? 0].name));
  return listed(
    [
      loans.length > 0 && `borrow ${rupees(loans[0].amount)}`,
      mortgages.length > 0 && say`mortgage ${deeds}`,
      sales.length > 0 && `sell ${count(sales.length, "building")}`,
    ].filter(Boolean),
  );
}

/** @param {Table} table @param {Question} debt @param {Action} action */
async function declareBankruptcy(table, debt, action) {
  const heir = debt.creditors.length === 1 ? creditorWords(table, debt.creditors) : "auction";
  const words = say`You go out of the game, and your deeds go to ${heir}. If the game goes on, you pick its Headlines in the Newsroom.`;
  if (await askFirst({ title: "Declare bankruptcy?", words, yes: "Declare bankruptcy", no: "Not yet" })) {
    table.session.act(action);
  }
}

/** @type {Record<string, (table: Table, question: Question) => Option[]>} */
const ANSWERS = {
  nudge(table, { outcomes }) {
    const total = (table.view.dice ?? []).reduce((sum, die) => sum + die, 0);
    return outcomes.map((/** @type {Outcome} */ outcome) => {
      const [by, detail] = [outcome.by ?? 0, landing(table, outcome)];
      if (!by)
        return { label: `Keep ${total}`, detail, action: table.legal("keep"), kind: "primary", keys: [" "] };
      const keys = [by < 0 ? "arrowleft" : "arrowright"];
      return { label: `Nudge to ${total + by}`, detail, action: table.legal("nudge", { by }), keys };
    });
  },
  purchase(table, { space, seat }) {
    const { price } = table.data.board[space];
    const { cash } = table.view.players[seat];
    const why = `You have only ${rupees(cash)}`;
    const commission = `You can bid too, or earn ${table.data.amounts.commission_percent}%`;
    return [
      {
        label: `Buy for ${rupees(price)}`,
        detail: `Leaves you ${rupees(cash - price)}`,
        why,
        action: table.legal("buy"),
        kind: "primary",
        keys: ["b"],
      },
      { label: "Send to auction", detail: commission, action: table.legal("decline"), keys: ["a"] },
    ];
  },
  flight(table, { outcomes, free }) {
    const flights = outcomes.map((/** @type {Outcome} */ outcome) => ({
      label: `Fly to ${table.data.board[outcome.space].name.replace(/ Field$/, "")}`,
      detail: `${outcome.fare ? `Fare ${rupees(outcome.fare)}` : "No fare"}; ${outcomeWords(outcome)}`,
      why: `Needs ${rupees(outcome.fare ?? 0)} in hand`,
      action: table.legal("fly", { space: outcome.space }),
    }));
    return free
      ? flights
      : [...flights, { label: "Stay here", action: table.legal("stay"), kind: "primary" }];
  },
  audit(table) {
    const { audit_fine: fine, bond } = table.data.amounts;
    return [
      {
        label: "Pay the fine",
        detail: rupees(fine),
        why: `Needs ${rupees(fine)} in hand`,
        action: table.legal("pay_fine"),
      },
      {
        label: "Go to the Hold",
        detail: `Leave by doubles, or for ${rupees(bond)}`,
        action: table.legal("go_to_hold"),
      },
    ];
  },
  exchange(table) {
    /** @param {"buy_deed" | "sell_deed"} type */
    const opener = (type) => table.legal(type) && (() => openExchange(table, type));
    return [
      {
        label: "Buy a deed",
        detail: "At list price",
        why: "None that you can buy",
        press: opener("buy_deed"),
      },
      {
        label: "Sell a deed",
        detail: `For ${table.data.amounts.bank_buys_percent}% of list`,
        why: "None that you can sell",
        press: opener("sell_deed"),
      },
      { label: "Do nothing", action: table.legal("leave_exchange"), kind: "primary" },
    ];
  },
  debt(table, debt) {
    const bankruptcy = table.legal("declare_bankruptcy");
    const [creditor] = table.own?.may_trade ?? [];
    const wayOut = bankruptcy
      ? {
          label: "Declare bankruptcy",
          detail: "You cannot raise enough",
          kind: "danger",
          press: () => declareBankruptcy(table, debt, bankruptcy),
        }
      : {
          label: "Raise it for me",
          detail: h("span.plan", planWords(table)),
          kind: "primary",
          action: table.legal("raise_money"),
        };
    return [
      wayOut,
      { label: bankruptcy ? "See the sums" : "Choose how", press: () => openBank(table) },
      ...(creditor === undefined
        ? []
        : [{ label: "Offer a deal", press: () => openDealRoom(table, creditor) }]),
    ];
  },
  newsroom: (table) =>
    (table.own?.front_pages ?? []).map((id) => ({
      label: `Print ${table.data.headlines[id].title}`,
      detail: table.headline(id)?.effect,
      action: table.legal("pick_headline", { headline: id }),
    })),
};
