import type { Action } from "../shell/types.js";

export type Treasure = "crystal" | "nugget";

export interface Spot {
  cell: string;
  side: string;
}

export interface Data {
  colours: string[];
  tiles: Record<string, { exits: string; steps: number; treasure: Treasure | null }>;
  cells: string[];
  beach: Record<string, Spot>;
  jungle: Record<string, Spot>;
  points: Record<Treasure, number>;
  stacks: Record<string, number[]>;
  box_seats: number[];
}

export type Layout = Record<string, { beach?: number; jungle?: number }>;

export interface Island {
  tiles: Record<string, number>;
  treasure: Record<string, Treasure>;
  explorers: Record<string, string>;
  artifacts: Record<string, number>;
  collected: Record<Treasure, number>;
  score: number;
  cut_off: string[];
  resigned: boolean;
}

export interface View {
  layout: Layout;
  picker: number | null;
  round: number;
  tile: number | null;
  revealed: number[];
  stacks: Record<string, number[]>;
  chosen: number[];
  islands: Island[];
  to_beat: number | null;
  challenge: string | null;
  private: {
    choice: Action | null;
    routes: Record<string, Record<string, string[]>>;
    cuts: Record<string, string[]>;
  } | null;
}
