/** Draws and animates the Karobar Bank's terminal, through which every payment goes. */

/** @import { Child } from "../../shell/sdk.js" */
/** @import { GameEvent } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { h, redraw, t, tc, travel } from "../../shell/sdk.js";
import { sounds } from "../animation/sounds.js";
import { rupees } from "../text/words.js";

const KEYS = h(
  "span.keys",
  Array.from({ length: 12 }, () => h("i")),
);

/** @param {object} livery */
function bankCard(livery) {
  return h("span.bank-card", { class: livery }, h("i.seal"));
}

/** @param {{ caption: Child, sum: string, livery?: object, phase?: string }} reading */
export function terminal({ caption, sum, livery, phase = "done" }) {
  return h(
    "div.machine",
    { class: { [phase]: true }, "aria-hidden": true },
    h("span.slot", livery && phase === "approved" && bankCard(livery)),
    h(
      "div.case",
      h("span.maker", t("Karobar Bank")),
      h(
        "span.screen",
        // Translators: Very short. The payment has gone through.
        h("small", phase === "approved" ? tc("card machine", "Approved") : caption),
        h("b", sum),
      ),
      KEYS,
    ),
  );
}

/** @param {Table} table */
export function cardMachine(table) {
  // Translators: Very short. The machine is waiting for a payment.
  if (!table.machine) return terminal({ caption: tc("card machine", "Ready"), sum: rupees(0) });
  const { payment, phase } = table.machine;
  const party = (/** @type {number | null} */ seat) =>
    seat === null ? h("span", t("Bank")) : h("bdi", seat === table.you ? t("You") : table.nameOf(seat));
  const caption = [party(payment.payer), h("span", "›"), party(payment.payee)];
  return terminal({ caption, sum: rupees(payment.amount), livery: table.livery(payment.payer), phase });
}

export function till() {
  return h(
    "div.till",
    { "aria-hidden": true },
    h("span.banknote"),
    h("span.banknote"),
    h("span.banknote", "₹"),
  );
}

/** Finds the element where a player, or for null the bank, keeps their money. @param {number | null} seat */
export function tillOrPlate(seat) {
  return document.querySelector(seat === null ? ".centre .till" : `[data-plate="${seat}"] .cash`);
}

/** @param {Table} table @param {GameEvent} payment  */
export async function pay(table, payment) {
  const { playback } = table.session;
  const { payer, payee, amount } = payment;
  const slot = document.querySelector(".centre .slot");
  /** @param {"reading" | "approved" | "done"} phase @param {number | null} seat @param {number} change */
  const show = (phase, seat, change) => {
    table.machine = { payment, phase };
    if (seat !== null) table.view.players[seat].cash += change;
    redraw();
  };

  const ms = (/** @type {number} */ share) => table.duration("payment", share);

  show("reading", null, 0);
  await travel(playback, bankCard(table.livery(payer)), tillOrPlate(payer), slot, { ms: ms(0.29) });
  show("approved", payer, -amount);
  table.hear(sounds.approved);
  const notes = Array.from({ length: Math.min(5, 1 + Math.ceil(Math.log10(amount))) }, (_, index) => {
    const how = { ms: ms(0.38), delay: ms(0.09 + index / 30), turn: 25 * (index - 1) };
    return travel(playback, h("span.banknote", "₹"), slot?.nextElementSibling, tillOrPlate(payee), how);
  });
  await Promise.all([...notes, playback.wait(ms(0.53))]);
  show("done", payee, amount);
  playback.animate(tillOrPlate(payee), [{ transform: "scale(1.3)" }, { transform: "none" }], 250);
}
