/** Joins the parts of one page's stay in a room: its socket, its seat, its actions and the room's screens. */

/** @import { Refusal } from "../net/api.js" */
/** @import { Action, GameEvent, GameInfo, GameModule, Json, Presence } from "../types.js" */
/** @import { Child } from "../core/dom.js" */
import { RoomClub } from "../clubs/room-club.js";
import { t } from "../core/translate.js";
import { OverDays } from "../days/over-days.js";
import { preferences } from "../device/preferences.js";
import { Introduction } from "../introduction/introduction.js";
import { messageOf } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { followForNotices } from "../notices/at-table.js";
import { drawAttention } from "../room/attention.js";
import { Chat } from "../room/chat.js";
import { Curtain } from "../room/curtain.js";
import { Ending } from "../room/ending.js";
import { openMenu } from "../room/menu.js";
import { prompts } from "../room/prompts.js";
import { ReadAloud } from "../room/read-aloud.js";
import { Rematch } from "../room/rematch.js";
import { suggestedAction, suggestionTool } from "../room/suggestion.js";
import { JoinFlow } from "../seats/join.js";
import { tool } from "../table/frame.js";
import { Session } from "../table/session.js";
import { redraw } from "../ui/redraw.js";
import { toast } from "../ui/toasts.js";
import { ActiveSeat } from "./active-seat.js";
import { Inbox } from "./inbox.js";
import { Looking } from "./looking.js";
import { Outbox } from "./outbox.js";

export class LiveSession extends Session {
  #followForNotices = followForNotices(this);
  /** @type {Presence} */
  presence = {
    online: [],
    absent: [],
    held: [],
    reading: [],
    overdue: [],
    clocks: [],
    watchers: [],
    tv: false,
    idle: [],
    stopped: [],
    asks_to_host: null,
    days: null,
  };
  /** Records when `presence` came, by `performance.now()`. */
  presenceAt = 0;
  /** Records the `seq` at which this page last heard of the game itself moving. */
  lastMove = 0;
  seat = new ActiveSeat(this);
  outbox = new Outbox(this);
  chat = new Chat(this);
  curtain = new Curtain(this);
  join = new JoinFlow(this);
  rematch = new Rematch(this);
  ending = new Ending(this);
  club = new RoomClub(this);
  readAloud = new ReadAloud(this);
  days = new OverDays(this);
  introduction = new Introduction(this);
  looking = new Looking((looking) => {
    this.connection.send({ type: "looking", looking });
    this.days.lookChanged(looking);
  });

  /** @param {string} code @param {boolean} tv @param {GameInfo} info @param {GameModule} game */
  constructor(code, tv, info, game) {
    super(code, tv, info, game);
    const inbox = new Inbox(this);
    const hello = () => ({
      as: this.seat.requested,
      tv,
      presence: true,
      looking: this.looking.now,
      reading: this.introduction.isOpen,
      name: (!tv && preferences.name) || null,
    });
    this.connection = new Connection(code, hello, (message) => inbox.receive(message));
  }

  /** Returns the seat on show, even while the socket changes seats, so that no request goes as the next player. */
  get speaksFor() {
    return this.latest.you ?? "spectator";
  }

  get isCovered() {
    return this.curtain.isDown || this.join.refusal !== null;
  }

  get hasAnsweredAhead() {
    return this.days.isOn && this.shown.status === "playing" ? this.days.own.hasAnswered : "no";
  }

  get answerAhead() {
    return this.days.mayAnswerAhead ? () => this.days.openAhead() : null;
  }

  get suggested() {
    return suggestedAction(this);
  }

  get wantsTips() {
    return !this.tv;
  }

  get me() {
    return this.latest.seats?.find(({ seat }) => seat === this.latest.you);
  }

  /** Says whether this page has the host's powers: it is the host's, or only bots are seated. */
  get mayHost() {
    const { seats } = this.latest;
    return !this.tv && Boolean(this.me?.host || (seats.length && seats.every(({ bot }) => bot)));
  }

  /** Calls a route, and shows any refusal. @param {string} method @param {string} path @param {Json} [body] */
  async ask(method, path, body) {
    const answer = await this.call(method, path, body).catch((error) => toast(messageOf(error), "trouble"));
    redraw();
    return answer || null;
  }

  get underWay() {
    return this.outbox.after(this.shown.seq);
  }

  get isSending() {
    return this.outbox.after(this.latest.seq).length > 0;
  }

  /** @param {Action} action @param {number} seen @returns {Promise<Refusal | null>} */
  send(action, seen) {
    return this.outbox.send(action, seen);
  }

  /** @param {Action} action */
  async act(action, seen = this.shown.seq) {
    this.playback.skip();
    this.readAloud.skip();
    // Its button is still up from the first tap.
    if (this.isUnderWay(action)) return false;
    const refusal = await this.send(action, seen);
    // The reason may give away what was tried, and behind the curtain someone else is looking.
    if (refusal)
      toast(this.curtain.isDown ? t("The last move did not go through.") : refusal.message, "trouble");
    return !refusal;
  }

  /** @param {Child} content @returns {Child} */
  dock(content) {
    return [this.ending.slip(), content, prompts(this)];
  }

  tools() {
    return [
      this.curtain.tool(),
      suggestionTool(this),
      this.club.tool(),
      this.chat.tool(),
      tool("menu", t("Menu"), () => openMenu(this)),
    ];
  }

  endings() {
    return this.ending.isInFront ? [] : this.rematch.buttons();
  }

  /** @param {GameEvent[]} events */
  present(events) {
    this.ending.prepare();
    super.present(events);
  }

  /** @param {GameEvent} event */
  told(event) {
    this.readAloud.tell(event);
  }

  settled() {
    drawAttention(this);
    this.curtain.consider();
    this.readAloud.follow();
    this.introduction.follow();
    this.ending.follow();
    redraw();
    this.#followForNotices();
  }
}
