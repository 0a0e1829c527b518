import type { Child } from "./core/dom.js";
import type { Session } from "./table/session.js";

// biome-ignore lint/suspicious/noExplicitAny: each kind of action, event and message has keys of its own
type Open = { [key: string]: any };

export type Action = { type: string } & Open;
export type GameEvent = { type: string } & Open;
export type Message = { type: string } & Open;
export type Json = Open;

/** Lists the placeholders in a phrase, so that a missing value is a type error. */
type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never;
type Values<Name extends string> = Record<Name, Child>;
type Given<Name, V> = [Name] extends [never] ? [values?: V] : [values: V];
/** A phrase comes as a string, unless it has bold words or one of its values may be an element. */
type Worded<Text, Name extends keyof V, V> = Text extends `${string}<b>${string}`
  ? Child
  : V[Name] extends string | number
    ? string
    : Child;
type Uncounted<Text> = Exclude<Names<Text>, "count">;

export type Translate = <Text extends string, V extends Values<Names<Text>>>(
  message: Text,
  ...values: Given<Names<Text>, V>
) => Worded<Text, Names<Text>, V>;
export type TranslateInContext = <Text extends string, V extends Values<Names<Text>>>(
  context: string,
  message: Text,
  ...values: Given<Names<Text>, V>
) => Worded<Text, Names<Text>, V>;
export type TranslatePlural = <Text extends string, V extends Values<Uncounted<Text>>>(
  one: string,
  other: Text,
  count: number,
  ...values: Given<Uncounted<Text>, V>
) => Worded<Text, Uncounted<Text>, V>;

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

export interface RoomSettings {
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
  reading: number[];
  overdue: number[];
  idle: number[];
  stopped: number[];
  asks_to_host: number | null;
  clocks: { seat: number; left: number }[];
  watchers: { id: string; name: string | null; tv: boolean }[];
  tv: boolean;
  /** Has the moments of a game over days, in Unix seconds. */
  days: {
    deadlines: { seat: number; at: number }[];
    away: { seat: number; until: number }[];
    claims: { id: number; at: number }[];
    host_answers_by: number | null;
  } | null;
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
  table: RoomSettings;
  claims: { id: number; seat: number; number: string; approvals: number[] }[];
  bench: { player: number; name: string }[];
  evening: { code: string; game: string; winners: string[] }[];
  next: string | null;
  address: string | null;
}

export interface Option {
  label: string;
  preselected: string | null;
  choices: { value: string; label: string; detail: string; teams?: number[][] }[];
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
  /** Says whether /learn/{id} teaches it. */
  lesson: boolean;
  /** Gives the seconds that the table has to show each type of event, for which the bots wait. */
  pauses: Record<string, number>;
  data: Data;
}

/** Selects a control that a lesson points at. A pair adds what must be on the page before it does. */
export type Tap = string | [control: string, once: string];

export interface LogLine {
  words: Child;
  /** A heading starts a part of the game, such as a round; a turn starts a paragraph. The others are the room's. */
  style?: "heading" | "turn" | "aside" | "said";
}

/** Is one of a game's words, which opens its meaning wherever it stands in prose. */
export interface Term {
  /** Lists the forms that the word takes, with commas between. The first is its title. */
  forms: string;
  meaning: Child;
}

/** Says what a kind of decision is about. It shows by itself only on a device's first `occasion` of its `topic`. */
export interface Tip {
  topic: string;
  /** Tells one decision of a game from the next. */
  occasion: string | number;
  words: Child;
}

export interface Chapter {
  title: string;
  picture: Child;
  body: Child;
}

/** Is a line of "Since you left": one of the symbols in icons.svg, and words. With no words it is left out. */
export type News = [symbol: string, words: Child];

/** Has a player's standing answers, in the game's own JSON. */
export interface Standing {
  choices: Json;
  given: Json;
  /** Replaces the answers with what `change` makes of them, and says whether the server took that. */
  change(change: (given: Json) => Json): Promise<boolean>;
}

/** Lets a player answer ahead in a game over days. */
export interface Ahead {
  /** Says whether the decision on show is of a kind that standing answers are for. */
  coversDecision(): boolean;
  /** Is called each time the sheet opens, and gives what draws the game's questions in it. */
  load(): Promise<(standing: Standing) => Child>;
}

/** Describes a game in play, as the shell drives it. */
export interface GameTable {
  draw(): Child;
  /**
   * Returns the one line that says what the table waits for. This and `describe` are also called on a table
   * that has `you` but no `view.private` and only the `type` of each `legal` action, whose words are
   * read aloud.
   */
  status(): Child;
  describe(event: GameEvent): LogLine | null;
  /** Shows how `session.shown` becomes `next`, calling `tell` as each event's moment comes. */
  play(events: GameEvent[], next: Snapshot, tell: (event: GameEvent) => void): Promise<void>;
  /**
   * Is called when `session.latest` has changed, ahead of what is shown, or one of this page's actions has
   * its answer.
   */
  heard?(): void;
  /** Labels, by id, each thing that this device does for its player unless they switch it off. */
  automations?: Record<string, string>;
  /** Returns the tip for this player's present decision, which the dock's "?" calls back. */
  tip?(): Tip | null;
  /** Says in a sentence or two how the game is won. */
  goal?(): Child;
  /** Returns what a key does now, if anything. */
  shortcut(key: string): (() => void) | undefined;
  /** Says whether a seat has resigned, or is out of the game in some other way. */
  isOut(seat: number): boolean;
  /** Says what a suggested action is about, if the server's reason leaves that unsaid. */
  subjectOf?(action: Action): Child;
  /** Says why this player cannot resign now, or returns null if they can. */
  whyNotResign(): string | null;
  ahead?: Ahead;
  /**
   * Sums up the events that this player has missed. Without it, they get the last lines of the log. With
   * `wasLate`, the clock has made some of their moves.
   */
  sinceYouLeft?(events: GameEvent[], wasLate: boolean): News[];
}

/** Describes what `static/{game}/game.js` exports. */
export interface GameModule {
  createTable(session: Session): GameTable;
  chapters(info: GameInfo): Chapter[];
  /** Loads the game's words, once the table is up. */
  glossary?(info: GameInfo): Promise<Term[]>;
  /** Loads four or five pictures with a line or two each: the goal, a turn, the twist and the end. */
  introduction?(info: GameInfo, options: Snapshot["options"]): Promise<Chapter[]>;
  /** Returns a note about the game as the lobby now has it set up. */
  lobbyNote?(info: GameInfo, room: Snapshot): Child;
}
