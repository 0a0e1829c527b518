/** The Bank: the credit line, borrowing and repaying, and for a debtor each way to raise the money. */

/** @import { Json } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
/** @import { Bank, Question } from "../types.js" */
import { button, hint, ledger, stepper } from "../../shell/controls.js";
import { openSheet } from "../../shell/dialogs.js";
import { h, say } from "../../shell/dom.js";
import { readWholeNumber } from "../../shell/numbers.js";
import { Preview } from "../../shell/preview.js";
import { redraw } from "../../shell/screen.js";
import { creditorWords } from "../status.js";
import { rupees } from "../words.js";
import { deedRow, workButtons } from "./works.js";

/** @typedef {{ draw: number, repayment: string, error: string, preview: Preview }} Form */

/** @param {Table} table */
export function openBank(table) {
  const { amounts } = table.data;
  /** @type {Form} */
  const form = { draw: amounts.loan_step, repayment: "", error: "", preview: new Preview(table.session) };
  const advice = `A loan grows every Quarter. After ${amounts.loan_quarters} Quarters the bank collects it, in deeds if need be.`;
  openSheet({
    kind: "bank-sheet",
    title: () => "The Karobar Bank",
    body: () => {
      const { debt, own, shown, view } = table;
      if (!own?.bank) return h("p", "You have no business with the bank now.");
      return [
        hint("loan", `${shown.code} ${view.quarter}`, advice),
        debt
          ? shortfall(table, debt)
          : h("p.in-hand", "Your cash: ", h("b", rupees(view.players[table.you ?? 0].cash))),
        borrowing(table, own.bank, form),
        debt ? raising(table) : repaying(table, own.bank, form),
        creditLine(table, own.bank),
        rate(table, own.bank),
      ];
    },
  });
}

/** @param {Table} table @param {Question} debt */
function shortfall(table, { amount, creditors, means, can_cover: canCover }) {
  const all = means.cash + means.draw + means.mortgages + means.buildings;
  return h(
    "section.shortfall",
    h("h3", `You are ${rupees(amount - means.cash)} short`),
    ledger([
      ["Cash in hand", rupees(means.cash)],
      ["Largest draw", rupees(means.draw)],
      ["Mortgaging every deed", rupees(means.mortgages)],
      ["Selling every building", rupees(means.buildings)],
      ["The most you can bring together", rupees(all), "total"],
      [say`Owed to ${creditorWords(table, creditors)}`, rupees(amount)],
    ]),
    !canCover && h("p.error", "That is not enough. Only a deal can save you from bankruptcy."),
  );
}

/** @param {Table} table */
function raising(table) {
  const rows = table.deedsOf(table.you ?? 0).flatMap((space) => {
    const buttons = workButtons(table, space, (type) => type === "mortgage" || type === "sell_building");
    return buttons.length ? deedRow(table, space, buttons) : [];
  });
  return h(
    "section",
    h("h3", "Mortgage or sell"),
    rows.length ? h("ul", rows) : h("p.note", "You have nothing left to mortgage or sell."),
  );
}

/** @param {Table} table @param {Bank} bank */
function creditLine({ data: { amounts }, view, you }, bank) {
  const { balance } = view.players[you ?? 0];
  return h(
    "section",
    h("h3", "Your credit line"),
    ledger([
      ["Everyone starts with", rupees(amounts.credit_base)],
      [
        `${amounts.security_percent}% of ${rupees(bank.security)} in unmortgaged deeds and buildings`,
        `+ ${rupees(Math.floor((bank.security * amounts.security_percent) / 100))}`,
      ],
      [
        `In steps of ${rupees(amounts.loan_step)}, up to ${rupees(amounts.credit_cap)}`,
        rupees(bank.line),
        "total",
      ],
      balance > 0 && ["Already owed", `− ${rupees(balance)}`],
      balance > 0 && ["Left to draw", rupees(bank.largest_draw), "total"],
    ]),
  );
}

/** @param {Table} table @param {Bank} bank */
function rate({ data: { amounts } }, { low_rate: low }) {
  const [lower, usual] = [amounts.low_interest_percent, amounts.interest_percent];
  const why = low
    ? `Your net worth is below the table’s average, so you pay less than the usual ${usual}%.`
    : `Your net worth is not below the table’s average. Those below it pay ${lower}%.`;
  return h(
    "section",
    h("h3", `Your rate: ${low ? lower : usual}% a Quarter`),
    h("p.note", why, " It is set afresh as each Quarter opens, and a Rate Hike raises it."),
  );
}

/** @param {number} due @param {{ owed: number, at_bell: boolean }} forecast @returns {[string, string, string]} */
function whatWillBeOwed(due, { owed, at_bell: atBell }) {
  return [
    atBell ? "At the Closing Bell, at your rate" : `Due as Quarter ${due} opens, at your rate`,
    rupees(owed),
    "total",
  ];
}

/** @param {Table} table @param {Bank} bank @param {Form} form */
function borrowing(table, bank, form) {
  const { session, data } = table;
  const { loan_step: step, loan_fee_percent: fee } = data.amounts;
  if (bank.why_not_borrow)
    return h("section", h("h3", "Borrow"), h("p.note", data.refusals[bank.why_not_borrow]));
  const amount = Math.min(form.draw, bank.largest_draw);
  const terms = form.preview.of({ type: "borrow", amount });
  const known = terms.fee !== undefined;
  const change = (/** @type {number} */ draw) => {
    form.draw = draw;
    redraw();
  };
  return h(
    "section",
    h("h3", "Borrow ", h("small", `up to ${rupees(bank.largest_draw)}`)),
    stepper("the loan", { value: amount, min: step, max: bank.largest_draw, step, show: rupees }, change),
    ledger([
      [`Fee, ${fee}%`, known ? rupees(terms.fee) : "…"],
      ["You would owe", known ? rupees(terms.balance) : "…"],
      known ? whatWillBeOwed(terms.due, { owed: terms.owed, at_bell: terms.at_bell }) : ["Due", "…", "total"],
    ]),
    terms.ruinous &&
      h("p.error", "Too little: after its fee you could no longer cover the debt. Borrow more at once."),
    button(`Borrow ${rupees(amount)}`, {
      kind: terms.ruinous ? "danger" : "primary",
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
  if (!due || !bank.forecast) return h("section", h("h3", "Repay"), h("p.note", data.refusals.no_loan));
  const most = table.legal("repay")?.vary.amount.max;
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const amount = form.repayment.trim() ? readWholeNumber(form.repayment) : most;
    form.error = amount === null ? "Type a whole number of rupees." : "";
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
    h("h3", "Repay"),
    ledger([["You owe", rupees(balance)], whatWillBeOwed(due, bank.forecast)]),
    h("label.field", "Amount to repay", h("input", field)),
    h("p.error", { role: "alert" }, form.error),
    button(amount ? `Repay ${rupees(amount)}` : "Repay", {
      why: most
        ? amount > most && `You can repay up to ${rupees(most)}`
        : data.refusals[bank.why_not_repay ?? "settling"],
    }),
  );
}
