/** Shows the offers that the server has drafted for this player, each of which would complete a Circuit. */

/** @import { Action, Json } from "../../shell/types.js" */
/** @import { Table } from "../table.js" */
import { button, h, messageOf, Preview, redraw, t } from "../../shell/sdk.js";
import { cashAfter, circuitChanges, offerTerms, worthChange } from "./offer-terms.js";

const NONE = t(
  "There is no offer just now that you can afford and that would suit you both. More cash may help, or write your own.",
);

/**
 * Fetches the ready-made offers once, so that no price changes under a finger. Their previews stay up to
 * date.
 */
export class ReadyMade {
  /** @type {{ action: Action, first: Json, preview: Preview }[] | null} */
  #drafts = null;
  #note = t("Working out some offers…");

  /** @param {Table} table @param {(offer: Action) => void} edit @param {() => void} sent */
  constructor(table, edit, sent) {
    this.table = table;
    this.edit = edit;
    this.sent = sent;
  }

  async #fetch() {
    const { session } = this.table;
    this.#drafts = [];
    try {
      const { drafts } = await session.call("GET", "/drafts");
      for (const { action, preview, long_shot } of drafts)
        this.#drafts.push({ action, first: { ...preview, long_shot }, preview: new Preview(session) });
      this.#note = NONE;
    } catch (error) {
      this.#note = messageOf(error);
    }
    redraw();
  }

  draw() {
    if (!this.#drafts) this.#fetch();
    const cards = this.#drafts?.map(({ action, first, preview }) =>
      this.#card(action, { ...first, ...preview.of(action) }),
    );
    return cards?.length ? h("ul.offers", cards) : h("p.empty", { role: "status" }, this.#note);
  }

  /** @param {Action} action @param {Json} verdict */
  #card(action, verdict) {
    const { table } = this;
    const { to: receiver, give, take } = action;
    const { values, extras } = verdict;
    return h(
      "li.offer",
      h("h3.unseen", t("An offer for {receiver}", { receiver: table.whom(receiver) })),
      circuitChanges(table, verdict),
      verdict.long_shot &&
        h(
          "p.note",
          t("A long shot: this is about the most that it is worth to you, and they may want more."),
        ),
      offerTerms(table, { sender: table.you ?? 0, receiver, give, take, values, extras }),
      worthChange(verdict),
      h(
        "div.answers",
        button(t("Send"), {
          kind: verdict.cost?.steep ? "" : "primary",
          icon: "deal",
          detail: cashAfter(table, give, take),
          why: verdict.refused ?? table.data.refusals[verdict.why_not],
          press: () => table.queue.add({ action, partner: receiver, done: this.sent }),
          props: { "aria-busy": table.queue.holds(action) },
        }),
        button(t("Edit"), { press: () => this.edit(action) }),
      ),
    );
  }
}
