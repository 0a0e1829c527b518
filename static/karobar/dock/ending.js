/** Offers what is still worth doing at the end of a turn, and says what ending it will bring. */

/** @import { Option } from "../../shell/sdk.js" */
/** @import { Action } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { askFirst, t } from "../../shell/sdk.js";
import { openDealRoom } from "../deals/deal-room.js";
import { openBank } from "../sheets/bank.js";
import { openHoldings } from "../sheets/holdings.js";
import { workAction, workIcon } from "../sheets/works.js";
import { collectionCost, seizes, wholeCollectionCost, workCost } from "../text/costs.js";
import { sentences } from "../text/punctuation.js";
import { rupees } from "../text/words.js";

/** @param {Table} table @param {Action} end @returns {Option[]} */
export function endingChoices(table, end) {
  const [reason] = table.own?.to_do ?? [];
  const other = reason ? TO_DO[reason]?.(table) : deal(table);
  const kind = other ? "" : table.collection ? "primary" : "primary large";
  const ending = {
    label: t("End turn"),
    icon: "check",
    action: end,
    kind,
    keys: ["e", "enter"],
    ...consequence(table, end),
  };
  return other ? [other, ending] : [ending];
}

/** @param {Table} table @param {Action} end @returns {Partial<Option>} */
function consequence(table, end) {
  const { collection, data, view, routine, session } = table;
  // Translators: Under the button that ends your turn: doing so ends the game.
  if (view.last_turn) return { detail: t("Rings the Closing Bell") };
  if (!collection) {
    const seconds = routine.left;
    // Translators: A countdown, after which your turn ends by itself.
    const detail = seconds !== null && t("By itself in {seconds}. Tap elsewhere to stay.", { seconds });
    return { detail };
  }
  const detail = collectionCost(data, collection);
  if (!seizes(collection)) return { detail };
  const press = async () => {
    const { seq } = table.shown;
    const words = sentences(wholeCollectionCost(data, collection), t("This is your last turn before then."));
    const title = collection.bankrupt ? t("End your turn, and go bankrupt?") : t("Let the bank collect?");
    if (await askFirst({ title, words, yes: t("End turn"), no: t("Go back") })) session.act(end, seq);
  };
  return { detail, press, kind: "danger" };
}

/** @param {Table} table @returns {Option | undefined} */
function deal(table) {
  const id = table.dealFinder.circuit;
  const press = () => openDealRoom(table, undefined, "ready");
  if (!id) return undefined;
  // Translators: Under "See a deal": it would give you every city of this Circuit.
  const detail = t("Complete {circuit}", { circuit: table.data.circuits[id].name });
  return { label: t("See a deal"), icon: "deal", detail, press };
}

/** Offers the building that should earn the most soon. @param {Table} table @returns {Option | undefined} */
function build(table) {
  const [best] = table.builder.sites;
  if (!best) return undefined;
  const { space, work } = best;
  const action = workAction("build", space, work);
  const city = table.data.board[space].name;
  const height = table.view.deeds[space]?.buildings ?? 0;
  const labels = [
    t("Build a Shop in {city}", { city }),
    t("Build a Block in {city}", { city }),
    t("Build a Tower in {city}", { city }),
  ];
  return {
    label: labels[height],
    icon: workIcon("build", height),
    detail: workCost(table, "build", space, work),
    kind: "primary",
    action,
    repeats: table.builder.hasBegun,
    press: () => table.builder.tap(action),
  };
}

/** @param {Table} table @param {string} label @param {string} detail @returns {Option} */
function atTheBank(table, label, detail) {
  return { label, icon: "bank", detail, press: () => openBank(table) };
}

/** @param {Table} table @returns {Option} */
function bareCircuit(table) {
  const detail = t("One Circuit has no building");
  const lacksCash = Object.values(table.own?.deeds ?? {}).some(
    ({ build }) => build?.why_not === "not_enough_cash",
  );
  if (lacksCash && table.legal("borrow")) return atTheBank(table, t("Borrow to build"), detail);
  return {
    label: t("See your deeds"),
    icon: "deed",
    detail,
    press: () => openHoldings(table, table.you ?? 0),
  };
}

/** @param {Table} table @returns {Option} */
function raiseForLot(table) {
  const label = t("Raise cash");
  const detail = t("To bid for {place}, the next Lot", { place: table.data.board[table.view.lot ?? 0].name });
  if (table.legal("borrow")) return atTheBank(table, label, detail);
  return { label, icon: "deed", detail, press: () => openHoldings(table, table.you ?? 0) };
}

/** @param {Table} table @returns {Option} */
function meetLoan(table) {
  if (!seizes(table.collection)) {
    return { ...atTheBank(table, t("Repay now"), t("Save the interest")), kind: "primary" };
  }
  const way = table.collection?.can_repay
    ? atTheBank(table, t("Find the money"), t("Mortgage or sell"))
    : {
        label: t("Try a deal"),
        icon: "deal",
        // Translators: Mortgaging your deeds would not raise enough.
        detail: t("Mortgages won’t do"),
        press: () => openDealRoom(table, undefined, "draft"),
      };
  return { ...way, kind: "primary" };
}

/**
 * Gives what to offer for each of the engine's reasons not to end the turn yet.
 * @type {Record<string, (table: Table) => Option | undefined>}
 */
const TO_DO = {
  collection: meetLoan,
  offer: (table) => ({
    label: t("See the offer"),
    icon: "deal",
    kind: "primary",
    press: () => openDealRoom(table),
  }),
  build,
  circuit: bareCircuit,
  lot: raiseForLot,
  lift: (table) => ({
    label: t("Lift a mortgage"),
    icon: "key",
    press: () => openHoldings(table, table.you ?? 0),
  }),
  repay: (table) =>
    atTheBank(
      table,
      t("Repay the loan"),
      t("You owe {amount}", { amount: rupees(table.view.players[table.you ?? 0].balance) }),
    ),
};
