/** Ways into a game that has started: a link to one's seat, a request for it, or a bot's place. */

/** @import { LiveSession } from "../live.js" */
/** @import { Json } from "../types.js" */
import { address, messageOf, request } from "../api.js";
import { brand, button, choiceGroup, letterTiles, named } from "../controls.js";
import { askFirst, openSheet } from "../dialogs.js";
import { h, say } from "../dom.js";
import { toast } from "../notices.js";
import { OneFieldForm } from "../one-field-form.js";
import { prefer, preferences } from "../preferences.js";
import { redraw } from "../screen.js";
import { slip } from "./slip.js";

const ASK_AGAIN_MS = 2000;

export class Door {
  /** Why the room will not have this page. @type {{ code: string, message: string } | null} */
  refusal = null;
  /** The request for a seat that the table has yet to answer. @type {Json | null} */
  #claim = null;
  #collecting = false;
  #claiming = new OneFieldForm("Name at the table", preferences.name);
  #relieving = new OneFieldForm("Your name", preferences.name);
  #bot = "";
  #closeSheet = () => {};

  /** @param {LiveSession} session */
  constructor(session) {
    this.session = session;
    try {
      // A phone may drop the page while its owner sends the number to the table.
      const key = `claim ${document.body.dataset.code}`;
      this.#claim = JSON.parse(sessionStorage.getItem(key) ?? "null");
      const keep = () => sessionStorage.setItem(key, JSON.stringify(this.#claim));
      for (const leaving of ["pagehide", "visibilitychange"]) addEventListener(leaving, keep);
    } catch {
      // Storage can be switched off; after a reload, the seat must then be asked for again.
    }
  }

  /** @param {Door["refusal"]} refusal */
  shut(refusal) {
    this.refusal = refusal;
    this.#collect();
  }

  /** Not as any seat, since this browser may still hold a dead one. @param {string} path @param {Json} body */
  #post(path, body) {
    return request("POST", `/rooms/${this.session.code}${path}`, body);
  }

  /** @param {Json} ticket */
  #sit({ seat }) {
    this.#closeSheet();
    this.session.speakFor(seat);
  }

  /** The key is used only once the player has said yes, so nothing that merely opens the link can. @param {string} key */
  async offerSeat(key) {
    try {
      const { name } = await this.#post("/handover", { key, peek: true });
      const words = say`${named(name)}’s seat will be on this device, and no longer on the other.`;
      const question = {
        title: "Move the seat here?",
        words,
        yes: "Move it here",
        no: "Not now",
        kind: "primary",
      };
      if (await askFirst(question)) this.#sit(await this.#post("/handover", { key }));
    } catch (error) {
      toast(messageOf(error), "trouble");
    }
  }

  /** A page in the room is told when its request has been answered. */
  follow() {
    const { latest } = this.session;
    const id = this.#claim?.id;
    if (id && latest.seq >= id && !latest.claims.some((claim) => claim.id === id)) this.#collect();
  }

  async #collect() {
    const claim = this.#claim;
    if (!claim || this.#collecting) return;
    this.#collecting = true;
    try {
      this.#sit(await this.#post("/handover", { key: claim.key }));
      this.#claim = null;
    } catch (error) {
      const { code } = /** @type {Json} */ (error);
      if (code === "dead_key" || code === "moved_on") {
        this.#claim = null;
        this.#claiming.error =
          code === "dead_key" ? "The table did not approve that request." : messageOf(error);
      } else setTimeout(() => this.#collect(), ASK_AGAIN_MS);
    }
    this.#collecting = false;
    redraw();
  }

  #claimForm() {
    if (this.#claim) {
      return h(
        "div.claiming",
        { role: "status" },
        h("p", "Tell the others your number, and ask them to approve. It can take a minute."),
        letterTiles("Your number", this.#claim.number),
      );
    }
    return this.#claiming.draw("Ask the table", async (name) => {
      this.#claim = await this.#post("/claims", { name });
      prefer({ name: name.trim() });
      if (this.refusal) setTimeout(() => this.#collect(), ASK_AGAIN_MS);
      else this.follow();
    });
  }

  #botSeats() {
    const bots = this.session.latest.seats.filter(({ bot }) => bot);
    if (!bots.length) return null;
    const choices = bots.map(({ seat, name }) => ({ value: String(seat), label: name }));
    const chosen = (choices.find(({ value }) => value === this.#bot) ?? choices[0]).value;
    const choose = (/** @type {string} */ value) => {
      this.#bot = value;
      redraw();
    };
    return [
      h("h3", "Take over from a bot"),
      choiceGroup("Whose seat", choices, chosen, choose, "wrapped"),
      this.#relieving.draw("Take the seat", async (name) => {
        this.#sit(await this.#post("/seats", { name, seat: Number(chosen) }));
        prefer({ name: name.trim() });
      }),
    ];
  }

  openSheet() {
    const { session } = this;
    openSheet({
      kind: "small",
      title: () => "Join this game",
      body: (close) => {
        this.#closeSheet = close;
        const { status, seats } = session.latest;
        const mayClaim = status !== "lobby" && seats.some(({ bot }) => !bot);
        return h("div.menu", this.#botSeats(), mayClaim && [h("h3", "Lost your seat?"), this.#claimForm()]);
      },
    });
  }

  /** For a spectator's dock. */
  invitation() {
    const words = this.#claim
      ? say`Your number is ${h("b", this.#claim.number)}.`
      : "You are watching this game.";
    const label = this.session.latest.seats.some(({ bot }) => bot) ? "Join in" : "Lost your seat?";
    return slip("eye", words, button(label, { press: () => this.openSheet() }));
  }

  /** In place of the table. */
  draw() {
    const locked = this.refusal?.code === "locked";
    const { session } = this;
    return h(
      "main.refusal",
      brand(),
      h(
        "div.paper.panel",
        h("h1", locked ? "This room is locked" : "No table here"),
        h("p", locked ? "Ask the host to unlock it, and then try again." : this.refusal?.message),
        locked && button("Try again", { press: () => session.speakFor(null) }),
        locked && !session.tv && [h("h2", "Lost your seat?"), this.#claimForm()],
        h("a.button", { href: address("/") }, "Home"),
      ),
    );
  }
}
