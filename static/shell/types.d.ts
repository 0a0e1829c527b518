import type { Child } from "./dom.js";
import type { Session } from "./session.js";

// biome-ignore lint/suspicious/noExplicitAny: each kind of action, event and message has keys of its own
type Open = { [key: string]: any };

export type Action = { type: string } & Open;
export type GameEvent = { type: string } & Open;
export type Message = { type: string } & Open;
export type Json = Open;

export interface Seat {
  seat: number;
  player: number;
  name: string;
  piece: string;
  bot: boolean;
  level: string | null;
  host: boolean;
  entropy: string | null;
  stand_in: "absent" | "stepped_away" | null;
  latecomer: boolean;
}

export interface Table {
  clock: string;
  paused: boolean;
  locked: boolean;
  suggestions: boolean;
  speed: string;
}

export interface Presence {
  online: number[];
  absent: number[];
  held: number[];
  overdue: number[];
  clocks: { seat: number; left: number }[];
  watchers: { id: string; name: string | null; tv: boolean }[];
  tv: boolean;
}

export interface Snapshot<View = unknown> {
  code: string;
  status: "lobby" | "playing" | "finished";
  seq: number;
  commitment: string;
  options: Record<string, string>;
  seats: Seat[];
  you: number | null;
  waiting_on: number[];
  view: View;
  legal: Action[];
  result: { winners: number[]; scores: number[]; places: number[]; reason: string } | null;
  table: Table;
  claims: { id: number; seat: number; number: string; approvals: number[] }[];
  bench: { player: number; name: string }[];
  evening: { code: string; game: string; winners: string[] }[];
  next: string | null;
  address: string | null;
}

export interface Option {
  label: string;
  choices: { value: string; label: string; detail: string }[];
}

export interface GameInfo<Data = unknown> {
  id: string;
  title: string;
  blurb: string;
  credit: string | null;
  seats: { min: number; max: number };
  options: Record<string, Option>;
  pieces: { id: string; name: string }[];
  bots: string[];
  data: Data;
}

export interface LogLine {
  words: Child;
  /** A heading starts a part of the game, such as a round; a turn starts a paragraph. The others are the room's. */
  style?: "heading" | "turn" | "aside" | "said";
}

export interface Chapter {
  title: string;
  picture: Child;
  body: Child;
}

/** A game in play, as the shell drives it. */
export interface GameTable {
  draw(): Child;
  /** The one line that says what the table waits for. */
  status(): Child;
  describe(event: GameEvent): LogLine | null;
  /** Show how `session.shown` becomes `next`, calling `tell` as each event's moment comes. */
  play(events: GameEvent[], next: Snapshot, tell: (event: GameEvent) => void): Promise<void>;
  /** `session.latest` has changed, ahead of what is shown. */
  heard?(): void;
  /** What a key does now, if anything. */
  shortcut(key: string): (() => void) | undefined;
  /** Whether a seat has resigned, or is out of the game in some other way. */
  isOut(seat: number): boolean;
  /** What a suggested action is about, if the server's reason leaves that unsaid. */
  subjectOf?(action: Action): Child;
  /** Why this player cannot resign now; null if they can. */
  whyNotResign(): string | null;
}

/** What `static/{game}/game.js` exports. */
export interface GameModule {
  createTable(session: Session): GameTable;
  chapters(info: GameInfo): Chapter[];
  /** Something to know about the game as the lobby now has it set up. */
  lobbyNote?(info: GameInfo, room: Snapshot): Child;
}
