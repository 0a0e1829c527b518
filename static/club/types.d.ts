export interface Standing {
  rank: number;
  member: number;
  points: number;
  games: number;
  wins: number;
}

export interface ClubRecord {
  game: string;
  kind: string;
  label: string;
  money: boolean;
  value: number;
  member: number;
  room: string | null;
  finished_at: number;
}

export interface Summary {
  season: number;
  games: number;
  overall: Standing[];
  by_game: { game: string; standings: Standing[] }[];
  head_to_head: { members: number[]; ahead: number[]; ties: number }[];
  chart: { after: { number: number; finished_at: number }[]; lines: { member: number; points: number[] }[] };
  records: ClubRecord[];
  guests: { name: string; games: number }[];
}

export interface PastSeat {
  role: "member" | "guest" | "bot";
  member: number | null;
  name: string | null;
  place: number;
  points: number | null;
  forfeit: boolean;
}

export interface PastGame {
  number: number;
  season: number;
  game: string;
  room: string | null;
  finished_at: number;
  counts: boolean;
  strike: { by: number | null; at: number; reason: string | null } | null;
  seats: PastSeat[];
}
