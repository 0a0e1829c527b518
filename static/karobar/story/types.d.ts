import type { Teller as AnyTeller } from "../../afterwards/sdk.js";
import type { Json } from "../../shell/types.js";
import type { Data, Side, View } from "../types.js";

export interface When {
  step: number;
  quarter: number;
}

export type TurningPoint = When & {
  kind: "circuit" | "rent" | "deal" | "out" | "lead";
  seat: number;
  decisive: boolean;
} & Json;

export interface DeedReturn {
  space: number;
  owners: number[];
  cost: number;
  earned: number;
  landings: number;
}

export interface Auction extends When {
  lot: boolean;
  space: number;
  bids: { seat: number; amount: number | null }[];
  winner: number | null;
  price: number;
  earned: number;
}

export interface Party {
  seat: number;
  got: Side;
  completed: string[];
  worth: number;
  earned: number;
  saved: number;
  total: number;
}

export interface Deal extends When {
  sides: Party[];
}

export interface Rents {
  rolled: number;
  average: number;
  actual: number;
}

export interface Story {
  worths: number[][];
  lead_changes: number;
  turning_points: TurningPoint[];
  dealt: { seat: number; space: number; earned: number }[];
  deeds: DeedReturn[];
  auctions: Auction[];
  deals: Deal[];
  luck: { paid: Rents; received: Rents; luck: number }[];
}

export type Teller = AnyTeller<Data, View, Story>;
