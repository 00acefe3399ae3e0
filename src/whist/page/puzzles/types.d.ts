/** The page's names for what `/api/puzzles` answers, as in docs/programmers/puzzles.md. */
import type { api } from "../shell/types.js";

export type Puzzle = api.PuzzleShown;
export type Kind = Puzzle["kind"];
export type Standing = Pick<Puzzle, "state" | "due" | "group">;
export type Tally = api.PuzzleTally;
export type Group = api.PuzzleGroup;
export type Outcome = api.TryShown;
export type Overview = api.PuzzleOverview;
