import type { Json } from "../shell/types.js";

export interface Card {
  name: string;
  colour: string;
  points: number;
  copies: number;
  text: string;
  aims_at: string | null;
  picks_from: string | null;
}

export interface Data {
  cards: Record<string, Card>;
  ladder: { name: string; needed: number | null }[];
  starting_hand: number;
  starting_deck: number;
  life_cards: number;
  lone_rings: number;
}

export interface Player {
  team: number;
  rung: number;
  rings: number;
  life: number;
  hand: number;
  deck: number;
  future: number;
  deeds: string[];
  totals: Record<string, number>;
  score: number;
  needed: number;
  resigned: boolean;
}

export type Question = { id: number; kind: string; seat: number } & Json;

export interface Zone {
  zone: string;
  seat: number | null;
}

export interface Step {
  source: Zone;
  to: Zone | null;
  count: number;
  cards: string[] | null;
  optional?: boolean;
  copies?: boolean;
}

export type Verdict = "works" | "harms" | "nothing";

export interface Outcome {
  target: number | null;
  verdict: Verdict;
  copied: string[];
  moves: Step[];
  shown: number;
  pick: Step | null;
  redraw: number;
  scores: number[];
  again: boolean;
}

export interface Foreseen {
  verdict: Verdict;
  outcomes: Outcome[];
}

export interface Glimpse {
  seat: number;
  cards: string[];
}

export interface View {
  actor: number;
  players: Player[];
  well: number;
  ruins: string[];
  centre: string | null;
  abilities: string[];
  target: number | null;
  lifted: number;
  question: Question | null;
  private: {
    hand: string[];
    future: string[];
    score_with: Record<string, number>;
    lifted: string[];
    glimpse: Glimpse | null;
  } | null;
}
