/** What the coach's routes send. docs/coach-api.md explains each field. */
import type { Level, Reason, Seat, Suit, Tally, View } from "../shell/types.js";

export type Mark = "hint" | "take_back" | "replay" | "stand_in";

export interface PlayedCards {
  dealer: Seat;
  trump: Suit | null;
  turned: string | null;
  hands: Record<Seat, string[]>;
  plays: string[];
  tricks: Tally;
}

export interface Hand extends PlayedCards {
  id: string;
  title: string | null;
  finished: string;
  winners: Seat[];
  deal_number: string | null;
  mode: View["mode"] | null;
  kind: View["kind"] | null;
  level: Level | null;
  players: { seat: Seat; name: string; marks: Mark[] }[];
  seat: Seat | null;
  table: string | null;
  reasons: (Reason & { index: number })[];
}

export type Grade = "forced" | "sound" | "slip" | "mistake" | "blunder";

export interface Verdict {
  index: number;
  trick: number;
  seat: Seat;
  card: string;
  verdict: "forced" | "sound" | "unlucky" | "mistake";
  grade: Grade;
  sentence: string;
  all_seen: { cost: number; best: string[]; sentence: string } | null;
  from_view: {
    verdict: "forced" | "sound" | "mistake";
    loss: number;
    stderr: number;
    worlds: number;
    grade: Grade;
    better: string | null;
    instead: string | null;
    cost: string | null;
    tip: string | null;
    tip_name: string | null;
    reason: string | null;
  };
}

export interface Review {
  seat: Seat;
  double_dummy: number[] | null;
  verdicts: Verdict[];
  total: number;
  done: boolean;
  key_moments: number[];
  failure: { code: "too_hard" | "interrupted"; message: string } | null;
}

/** How far the caller is through the deal of the day, or a challenge. */
export interface Attempt {
  status: "new" | "playing" | "finished" | "given_up";
  table: string | null;
}

export interface DailyResult {
  tricks: number | null;
  hard: number | null;
  others: { players: number; mean: number | null; best: number | null } | null;
}

export interface Daily extends Attempt {
  day: string;
  ends: string;
  over: boolean;
  deals: (DailyResult & { hand_id: string | null; deal_number: string | null })[];
  total: (DailyResult & { rank: number | null }) | null;
  pending: boolean;
  share: string | null;
}

export interface Invitation {
  id: string;
  link: string;
  qr: string;
  reachable: boolean;
}

export interface Contestant {
  name: string;
  you: boolean;
  challenger: boolean;
  given_up: boolean;
  hands: ({ tricks: number; marks: Mark[]; hand_id: string | null } | null)[];
}

export interface Challenge extends Invitation, Attempt {
  challenger: string;
  mine: boolean;
  deals: { seat: Seat; trump: Suit | null; level: Level; mode: View["mode"] }[];
  results: Contestant[];
}

export interface ChallengeSummary extends Pick<Challenge, "id" | "challenger" | "mine"> {
  hands: number;
  players: number;
  created: string;
}

export interface PbnRecord extends PlayedCards {
  number: number;
  title: string | null;
}

export interface PbnNotice {
  record: number;
  line: number;
  message: string;
}

export interface PbnFile {
  records: PbnRecord[];
  problems: PbnNotice[];
  skipped: PbnNotice[];
  is_pbn: boolean;
  need_trump: number[];
}
