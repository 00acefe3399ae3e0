/** The page's names for what the routes under `/api/me` answer. */
import type { api } from "../../shell/types.js";

export type Progress = api.ProgressShown;
export type Estimate = api.EstimateShown;
export type Results = api.ResultsShown;
export type Run = api.RunShown;
export type MissedTip = api.MissedTipShown;
export type PastHand = api.PastHand;
export type GameResults = api.GameResults;
