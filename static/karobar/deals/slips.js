/** Lists the open offers beside the board. */

/** @import { Table } from "../table.js" */
import { h, icon, t } from "../../shell/sdk.js";
import { offerValues } from "../text/sentences.js";
import { openDealRoom } from "./deal-room.js";

/** @param {Table} table */
export function offerSlips(table) {
  const slips = table.view.offers.map((offer) => {
    const terms = offerValues(table, offer, table.view.deeds);
    // Translators: An offer in brief. The sender would give {offered}, and get {asked} in return.
    const words = t("{sender} to {receiver}: {offered} for {asked}", terms);
    const content = [icon("deal"), h("span", words), offer.lopsided && h("b.stamp", t("Lopsided"))];
    const props = {
      type: "button",
      class: { incoming: offer.receiver === table.you },
      onclick: () => openDealRoom(table, undefined, "offers"),
    };
    return h(
      "li",
      { key: offer.id },
      table.playing ? h("button.slip.paper", props, content) : h("p.slip.paper", content),
    );
  });
  // Translators: The offers that await an answer. "Open" is not a verb.
  return slips.length > 0 && h("ul.slips", { "aria-label": t("Open offers") }, slips);
}
