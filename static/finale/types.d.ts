import type { Award } from "../afterwards/awards.js";

/** Is described in docs/reference/story-figures.md. */
export interface Figures {
  race: {
    label: string;
    scores: number[][];
    times: string[];
    totals: string[];
    out: (number | null)[];
    marks: { score: number; label: string }[];
  };
  turning_point: { at: number; seats: number[]; title: string; text: string | null };
  awards: Award[];
}

/** Is one stretch of the TV's show. The race runs `from` one point `to` another, and `given` counts awards. */
export interface Cue {
  act: "race" | "turn" | "awards" | "winner";
  ms: number;
  sound?: () => void;
  from?: number;
  to?: number;
  given?: number;
}
