/** What the server sends. docs/api.md explains each field. */

export type Seat = string;
export type Side = string;
export type Suit = "S" | "H" | "D" | "C";
export type Tally = Record<Side, number>;
export type Level = "easy" | "normal" | "hard";

export interface Rules {
  target: number;
  honours: boolean;
  trump: "turned" | "rotation";
  rubber: boolean;
}

export interface Person {
  id: number;
  name: string;
  seat: Seat | null;
  host: boolean;
  away: boolean;
  stand_in: boolean;
  ready: boolean;
}

export interface SheetRow {
  hand_id: string | null;
  deal_number: string | null;
  deal_hash: string | null;
  dealer: Seat;
  trump: Suit | null;
  tricks: Tally;
  winner: Side;
  odd_tricks: number;
  honours: {
    held: Tally;
    points: Tally;
    outcome: "scored" | "off" | "no_trump" | "divided" | "game_won_on_tricks" | "at_the_point";
  };
  before: Tally;
  after: Tally;
  marks: ("hint" | "take_back" | "replay")[];
}

export interface Rubber {
  games: { winner: Side; score: Tally; worth: number }[];
  winner: Side | null;
  points: number | null;
}

export interface Cut {
  id: string | number;
  draws: { seat: Seat; card: string }[][];
  dealer: Seat;
}

export interface News {
  id: number;
  kind: "arrived" | "left" | "removed" | "host" | "stand_in" | "back" | "sat";
  person: number;
  name: string;
  seat: Seat | null;
}

export interface Step {
  type: string;
  turn: Seat | null;
  seat?: Seat;
  move?: string;
  card?: string;
  cards?: string[];
  gains?: string[];
  side?: Side;
  by_trump?: boolean;
  held?: Record<Seat, number>;
  tricks?: Tally;
  trump?: Suit | null;
  face_up?: string | null;
  facts?: Record<string, unknown>;
}

export interface View {
  game: string;
  seats: Seat[];
  sides: Side[];
  moves: string[];
  moves_made: number;
  timeline: Step[];
  facts: Record<string, unknown>;
  won_by: Side[];
  out: Seat[];
  rest: string[] | null;
  id: string;
  version: number;
  mode: "solo" | "friends";
  kind: "game" | "practice" | "daily" | "challenge";
  phase: "lobby" | "playing" | "hand_over" | "game_over";
  seat: Seat | null;
  turn: Seat | null;
  dealer: Seat | null;
  hand: string[];
  legal: string[];
  trump: Suit | null;
  turned: string | null;
  plays: string[];
  winners: Seat[];
  tricks: Tally;
  score: Tally;
  hand_number: number;
  deal_number: string | null;
  deal_hash: string | null;
  all_hands: Record<Seat, string[]> | null;
  can: ("hint" | "why" | "take_back" | "play_out")[];
  rules: Rules;
  level: Level;
  next_rules: Rules | null;
  next_level: Level | null;
  sheet: SheetRow[];
  winner: Side | null;
  rubber: Rubber | null;
  practice: {
    hand: string;
    cards_played: number;
    tricks: Tally | null;
    table: string | null;
  } | null;
  series: { id: string; hands: number } | null;
  people: Person[];
  me: number | null;
  removed: boolean;
  cut: Cut | null;
  chat: { id: number; person: number; name: string; text: string }[];
  idle: number[];
  offers: { stand_in: Seat[]; take_over: boolean; sit: Seat[] };
  open_seats: Seat[];
  next_seats: Partial<Record<Seat, number>>;
  watchers: number[];
  dealt_to: Partial<Record<Seat, number>>;
  news: News[];
  rules_from: "now" | "next_game" | "next_rubber";
}

export interface Action {
  type: string;
  [field: string]: unknown;
}

export interface Reason {
  move: string;
  then: string[];
  card: string | null;
  tip: string | null;
  tip_name: string | null;
  reason: string;
}

export interface Hint extends Reason {
  best: { move: string; card: string | null; reason: string } | null;
}

export interface TableSummary extends Pick<View, "id" | "mode" | "kind" | "phase" | "score"> {
  names: string[];
  side: Side | null;
  target: number;
  updated: string;
}
