/** Opens the Bank, which has the credit line, borrowing and repaying, and a debtor's ways to raise money. */

/** @import { Json } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Bank, Question } from "../types.js" */
import {
  button,
  firstTip,
  h,
  icon,
  ledger,
  openSheet,
  Preview,
  readWholeNumber,
  redraw,
  stepper,
  t,
  tc,
} from "../../shell/sdk.js";
import { isTooLateToRaise, mustWait } from "../automation/must-wait.js";
import { seizes, wholeCollectionCost } from "../text/costs.js";
import { creditorWords } from "../text/status.js";
import { rupees, signedRupees } from "../text/words.js";
import { deedRow, raisesCash, workButtons } from "./works.js";

/** @typedef {{ draw: number, repayment: string, error: string, preview: Preview }} Form */

/** @param {Table} table */
export function openBank(table) {
  const { amounts } = table.data;
  /** @type {Form} */
  const form = { draw: amounts.loan_step, repayment: "", error: "", preview: new Preview(table.session) };
  const advice = t(
    "A loan grows every Quarter. After {quarters} Quarters the bank collects it, in deeds if need be, and that can bankrupt you.",
    { quarters: amounts.loan_quarters },
  );
  openSheet({
    kind: "bank-sheet",
    title: () => t("The Karobar Bank"),
    body: () => {
      const { debt, own, view } = table;
      if (!own?.bank) return h("p", t("You have no business with the bank now."));
      const { collection } = table;
      const [draw, repay] = [borrowing(table, own.bank, form), repaying(table, own.bank, form)];
      // What the player came for is first.
      const usual = collection ? [repay, draw] : [draw, repay];
      const sections = debt
        ? [draw, raising(table)]
        : seizes(collection)
          ? [raising(table), ...usual]
          : usual;
      return [
        collection
          ? h("p.hint.urgent", icon("warning"), h("span", wholeCollectionCost(table.data, collection)))
          : firstTip(table.session, { topic: "loan", occasion: view.quarter, words: advice }),
        debt
          ? shortfall(table, debt)
          : h(
              "p.in-hand",
              t("Your cash: <b>{amount}</b>", { amount: rupees(view.players[table.you ?? 0].cash) }),
            ),
        sections,
        creditLine(table, own.bank),
        rate(table, own.bank),
      ];
    },
    foot: () => table.queue.draw(),
  });
}

/** @param {Table} table @param {Question} debt */
function shortfall(table, { amount, creditors, means, can_cover: canCover }) {
  const all = means.cash + means.draw + means.mortgages + means.buildings;
  return h(
    "section.shortfall",
    h("h3", t("You are {amount} short", { amount: rupees(amount - means.cash) })),
    ledger([
      [t("Cash in hand"), rupees(means.cash)],
      // Translators: The most that you could borrow now.
      [t("Largest draw"), rupees(means.draw)],
      [t("Mortgaging every deed"), rupees(means.mortgages)],
      [t("Selling every building"), rupees(means.buildings)],
      [t("The most you can bring together"), rupees(all), "total"],
      [t("Owed to {creditor}", { creditor: creditorWords(table, creditors) }), rupees(amount)],
    ]),
    !canCover && h("p.error", t("That is not enough. Only a deal can save you from bankruptcy.")),
  );
}

/** @param {Table} table */
function raising(table) {
  const rows = table.deedsOf(table.you ?? 0).flatMap((space) => {
    const buttons = workButtons(table, space, raisesCash);
    return buttons.length ? deedRow(table, space, buttons) : [];
  });
  return h(
    "section",
    h("h3", t("Mortgage or sell")),
    rows.length ? h("ul", rows) : h("p.note", t("You have nothing left to mortgage or sell.")),
  );
}

/** @param {Table} table @param {Bank} bank */
function creditLine({ data: { amounts }, view, you }, bank) {
  const { balance } = view.players[you ?? 0];
  return h(
    "section",
    h("h3", t("Your credit line")),
    ledger([
      // Translators: A label before the amount of credit that every player has.
      [t("Everyone starts with"), rupees(amounts.credit_base)],
      [
        // Translators: {amount} is the value of your unmortgaged deeds and your buildings.
        t("{percent}% of {amount} in unmortgaged deeds and buildings", {
          percent: amounts.security_percent,
          amount: rupees(bank.security),
        }),
        signedRupees("+", Math.floor((bank.security * amounts.security_percent) / 100)),
      ],
      [
        // Translators: Your credit line is rounded down to a multiple of {step}, and is never above {most}.
        t("In steps of {step}, up to {most}", {
          step: rupees(amounts.loan_step),
          most: rupees(amounts.credit_cap),
        }),
        rupees(bank.line),
        "total",
      ],
      balance > 0 && [t("Already owed"), signedRupees("−", balance)],
      // Translators: What you can still borrow.
      balance > 0 && [t("Left to draw"), rupees(bank.largest_draw), "total"],
    ]),
  );
}

/** @param {Table} table @param {Bank} bank */
function rate({ data: { amounts } }, { low_rate: low }) {
  const [lower, usual] = [amounts.low_interest_percent, amounts.interest_percent];
  const why = low
    ? t("Your net worth is below the table’s average, so you pay less than the usual {rate}%.", {
        rate: usual,
      })
    : t("Your net worth is not below the table’s average. Those below it pay {rate}%.", { rate: lower });
  return h(
    "section",
    // Translators: The interest on your loan.
    h("h3", t("Your rate: {rate}% a Quarter", { rate: low ? lower : usual })),
    // Translators: "It" is your rate of interest.
    h("p.note", why, " ", t("It is set afresh as each Quarter opens, and a Rate Hike raises it.")),
  );
}

/** @param {number} due @param {{ owed: number, at_bell: boolean }} forecast @returns {[string, string, string]} */
function whatWillBeOwed(due, { owed, at_bell: atBell }) {
  return [
    atBell
      ? t("At the Closing Bell, at your rate")
      : t("Due as Quarter {quarter} opens, at your rate", { quarter: due }),
    rupees(owed),
    "total",
  ];
}

/** @param {Table} table @param {Bank} bank @param {Form} form */
function borrowing(table, bank, form) {
  const { session, data } = table;
  const { loan_step: step, loan_fee_percent: fee } = data.amounts;
  const rates = { lower: data.amounts.low_interest_percent, usual: data.amounts.interest_percent };
  if (isTooLateToRaise(table)) return h("section", h("h3", t("Borrow")), mustWait(table));
  const whyNot = bank.why_not_borrow && data.refusals[bank.why_not_borrow];
  if (whyNot) return h("section", h("h3", t("Borrow")), h("p.note", whyNot));
  const amount = Math.min(form.draw, bank.largest_draw);
  const terms = form.preview.of({ type: "borrow", amount });
  const known = terms.fee !== undefined;
  // Translators: Beside the heading "Borrow": the most that you can.
  const limit = t("up to {amount}", { amount: rupees(bank.largest_draw) });
  const change = (/** @type {number} */ draw) => {
    form.draw = draw;
    redraw();
  };
  return h(
    "section",
    h("h3", t("Borrow"), " ", h("small", limit)),
    // Translators: A screen reader says it after "Less:" and "More:".
    stepper(t("the loan"), { value: amount, min: step, max: bank.largest_draw, step, show: rupees }, change),
    ledger([
      [t("Fee, {percent}%", { percent: fee }), known ? rupees(terms.fee) : "…"],
      [t("You would owe"), known ? rupees(terms.balance) : "…"],
      known
        ? whatWillBeOwed(terms.due, { owed: terms.owed, at_bell: terms.at_bell })
        : [
            // Translators: A label before what you will have to repay.
            tc("loan", "Due"),
            "…",
            "total",
          ],
    ]),
    bank.low_rate &&
      // Translators: These are rates of interest on your loan.
      h("p.note", t("Interest rises from {lower}% to {usual}% if you reach the average net worth.", rates)),
    terms.ruinous &&
      h("p.error", t("Too little: after its fee you could no longer cover the debt. Borrow more at once.")),
    button(t("Borrow {amount}", { amount: rupees(amount) }), {
      kind: terms.ruinous ? "danger" : "primary",
      icon: "bank",
      why: !table.legal("borrow") && data.refusals.settling,
      press: () => session.act({ type: "borrow", amount }),
      props: { "aria-busy": session.isUnderWay({ type: "borrow", amount }) },
    }),
  );
}

/** @param {Table} table @param {Bank} bank @param {Form} form */
function repaying(table, bank, form) {
  const { session, data, view } = table;
  const { balance, due } = view.players[table.you ?? 0];
  if (!due || !bank.forecast) return h("section", h("h3", t("Repay")), h("p.note", data.refusals.no_loan));
  const most = table.legal("repay")?.vary.amount.max;
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const amount = form.repayment.trim() ? readWholeNumber(form.repayment) : most;
    form.error = amount === null ? t("Type a whole number of rupees.") : "";
    if (most && amount !== null && (await session.act({ type: "repay", amount }))) form.repayment = "";
    redraw();
  };
  const oninput = (/** @type {Json} */ event) => {
    Object.assign(form, { repayment: event.target.value, error: "" });
    redraw();
  };
  const amount = form.repayment.trim() ? readWholeNumber(form.repayment) : most;
  const field = {
    value: form.repayment,
    oninput,
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: most && rupees(most),
  };
  return h(
    "form",
    { onsubmit },
    h("h3", t("Repay")),
    // Translators: A label before the amount of your loan.
    ledger([[t("You owe"), rupees(balance)], whatWillBeOwed(due, bank.forecast)]),
    h("label.field", t("Amount to repay"), h("input", field)),
    h("p.error", { role: "alert" }, form.error),
    button(amount ? t("Repay {amount}", { amount: rupees(amount) }) : t("Repay"), {
      icon: "rupee",
      why: most
        ? amount > most && t("You can repay up to {amount}", { amount: rupees(most) })
        : data.refusals[bank.why_not_repay ?? "settling"],
    }),
  );
}
