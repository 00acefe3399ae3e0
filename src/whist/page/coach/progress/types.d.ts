/** What `/api/me/progress` and `/api/me/history` answer, as in docs/coach-api.md. */
import type { Level, Seat, View } from "../../shell/types.js";
import type { Mark, Verdict } from "../types.js";

export interface Estimate {
  hands: number;
  mean: number | null;
  stderr: number | null;
  reading: "too_few" | "above" | "below" | "level";
  sentence: string;
  hands_needed: number;
}

export interface Results {
  hands: number;
  tricks: number;
  tricks_per_hand: number | null;
  games: { played: number; won: number };
  rubbers: { played: number; won: number };
}

export interface Run {
  from: string;
  to: string;
  hands: number;
  tricks_per_hand: number;
  skill: Estimate;
}

export interface MissedTip {
  tip: string;
  tip_name: string;
  times: number;
  loss: number;
  positions: { hand: string; index: number; seat: Seat; card: string; better: string }[];
}

export interface Progress {
  totals: Results;
  by_level: (Results & { level: Level | "mixed" | "daily" | "challenge" | "friends" })[];
  trend: Run[];
  luck: Estimate;
  skill: Estimate;
  marked_skill: Estimate;
  cards: Record<Verdict["verdict"], number>;
  grades: Record<"forced" | "sound" | "slip" | "mistake" | "blunder", number>;
  missed_tips: MissedTip[];
  pending: number;
}

export interface PastHand extends Pick<View, "mode" | "kind" | "level" | "trump"> {
  id: string | null;
  finished: string;
  game: string;
  seat: Seat;
  tricks: number;
  par: number | null;
  marks: Mark[];
  won_game: boolean | null;
}
