import type { Action, Json } from "../shell/types.js";

export interface Space {
  /** Is the same in every language, as in "cape-town". */
  slug: string;
  name: string;
  kind: string;
  price: number;
  circuit: string | null;
  traffic: number;
  landings_per_turn: number;
  /** These are only on deeds. */
  set: number[];
  rents: number[];
  mortgage: number;
  lift: number;
  bank_pays: number;
}

export interface Printed {
  effect: string;
  mark: string | null;
}

export interface Headline extends Printed {
  title: string;
  touches: string | null;
  spaces: number[];
  final: Printed;
}

export interface Numbers {
  worth: number;
  cities: number;
  nudges: number;
  grant: number;
  late_places: number;
}

export interface Data {
  bazaar: Record<string, Numbers>;
  modes: Record<string, { quarters: number | null; nudges: number }>;
  amounts: Json;
  board: Space[];
  circuits: Record<string, { name: string; building_cost: number; cities: number[] }>;
  dispatches: Record<string, { title: string; text: string }>;
  headlines: Record<string, Headline>;
  refusals: Record<string, string>;
}

export interface Collection {
  owed: number;
  cash: number;
  deeds: number[];
  buildings: number;
  bankrupt: boolean;
  rate_hike?: Collection | null;
  can_repay?: boolean;
}

export interface Player {
  cash: number;
  worth: number;
  position: number;
  nudges: number;
  passes: number;
  held: boolean;
  misses: number;
  balance: number;
  due: number | null;
  collection?: Collection | null;
  out: "bankrupt" | "resigned" | null;
}

export interface Deed {
  owner: number;
  mortgaged: boolean;
  buildings: number;
  worth: number;
  rung: number;
  rent: number;
  passages: Record<string, number>;
}

export interface Side {
  cash: number;
  deeds: number[];
  nudges: number;
  passes: number;
  passages: { space: number; landings: number }[];
}

export interface Offer {
  id: number;
  sender: number;
  receiver: number;
  give: Side;
  take: Side;
  values: [number, number];
  lopsided: boolean;
  completes: { seat: number; circuit: string }[];
  breaks?: { seat: number; circuit: string }[];
  why_not: string | null;
}

/** A preview says this of a deal, for the player who asks. */
export interface DealCost {
  gain: number;
  steep: boolean;
}

export interface Outcome {
  space: number;
  kind: string;
  amount: number;
  by?: number;
  meridian?: number;
  fare?: number;
  wasted?: boolean;
}

export type Question = { kind: string; id: number } & Json;

export interface Work {
  amount: number;
  rent?: number;
  paid?: number;
  why_not: string | null;
  ruinous?: boolean;
}

export interface Bank {
  security: number;
  line: number;
  largest_draw: number;
  low_rate: boolean;
  forecast: { owed: number; at_bell: boolean } | null;
  why_not_borrow: string | null;
  why_not_repay: string | null;
}

export interface Loan {
  amount: number;
  fee: number;
  balance: number;
  due: number;
  owed: number;
  at_bell: boolean;
  rate: number;
}

/** Here and in `View`, the replay of a game from an earlier release has none of the optional keys. */
export interface Private {
  envelope: number | "pass" | null;
  front_pages: string[] | null;
  plan: { reason: string; amount: number; space: number | null }[] | null;
  plan_costs?: { loan: Loan | null; lifts: number; lost: number } | null;
  bank: Bank | null;
  deeds: Record<string, Record<string, Work>>;
  may_trade: number[];
  may_resign: boolean;
  to_do?: string[];
  sites?: number[];
  routine?: Action | null;
}

export interface View {
  rules?: "book" | "bazaar";
  numbers?: Numbers;
  lot?: number | null;
  last_turn?: boolean;
  quarter: number;
  quarters: number | null;
  final: boolean;
  headline: string | null;
  underdogs: number[];
  first: number;
  current: number;
  stage: "opening" | "roll" | "bonus" | "done";
  dice: [number, number] | null;
  question: Question | null;
  players: Player[];
  deeds: Record<string, Deed | undefined>;
  offers: Offer[];
  landings: number[];
  reckoning: { cash: number; deeds: number; buildings: number; loan: number }[] | null;
  private: Private | null;
}
