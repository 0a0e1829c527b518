export interface Member {
  id: number;
  name: string | null;
  pieces: Record<string, string>;
  organiser: boolean;
  left: boolean;
  here: boolean;
}

export interface ClubTable {
  code: string;
  game: string;
  status: "lobby" | "playing";
  clock: string;
  locked: boolean;
  live: boolean;
  free_seats: number;
  seats: { name: string; piece: string; bot: boolean; member: number | null; yours: boolean }[];
}

export interface ClosedSeason {
  season: number;
  ended_at: number;
  champions: number[];
  points: number;
}

export interface Club {
  id: string;
  key: string;
  url: string;
  reachable: boolean;
  version: number;
  name: string;
  usual: { game: string; options: Record<string, string>; clock: string };
  members: Member[];
  you: { id: number; notices: boolean }[];
  tables: ClubTable[];
  season: number;
  closed_seasons: ClosedSeason[];
  games: number;
  request: { member: number; due_at: number } | null;
}
