/** The page's names for what the coach's routes send. See docs/programmers/coach-api.md. */
import type { api } from "../shell/types.js";

export type Mark = api.Mark;
export type Hand = api.HandShown;
export type Verdict = api.VerdictShown;
export type Grade = Verdict["grade"];
export type Review = api.Review;

export type Daily = api.DailyShown;
export type DailyResult = api.DailyDeal | api.DailyTotal;
export type Attempt = Pick<Daily, "status" | "table">;
export type Invitation = api.ChallengeLink;
export type Contestant = api.Contestant;
export type Challenge = api.ChallengeShown;
export type ChallengeSummary = api.ChallengeListed;

export type PbnFile = api.PbnFileShown;
export type PbnRecord = api.PbnRecordShown;
export type PbnNotice = api.NoticeShown;
export type PlayedCards = Omit<PbnRecord, "number" | "title">;
