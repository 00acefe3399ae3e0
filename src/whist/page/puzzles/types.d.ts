/** What `/api/puzzles` answers, as in docs/puzzles.md. */
import type { Seat, Suit } from "../shell/types.js";

export type Kind = "puzzle" | "exercise" | "mistake";

export interface Tally {
  total: number;
  solved: number;
  missed: number;
}

export interface Group extends Tally {
  id: string;
  name: string;
  chapter: string | null;
  advice: string | null;
  exercises: number;
}

export interface Standing {
  state: "new" | "solved" | "missed";
  due: number;
  group: Group;
}

export interface Puzzle extends Standing {
  id: string;
  kind: Kind;
  difficulty: number | null;
  seat: Seat;
  dealer: Seat;
  trump: Suit | null;
  turned: string | null;
  hand: string[];
  legal: string[];
  plays: string[];
  tricks: { leader: Seat; cards: string[]; winner: Seat }[];
  telling_tricks: number[];
  known: string[];
  source: { hand: string; finished: string } | null;
}

export interface Outcome extends Standing {
  card: string;
  correct: boolean;
  answer: string;
  tip: string | null;
  tip_name: string | null;
  reason: string;
  comparison: string;
}

export interface Overview extends Tally {
  exercises: Tally;
  mistakes: Tally;
  due: number;
  later: number;
  coming_back: { id: string; kind: Kind; name: string; due: boolean }[];
  groups: Group[];
}
