/** The page's names for what the server sends. docs/api.md explains each field. */
import type * as api from "../../../../api_types/schemas.js";

/** Everything by its name in the OpenAPI, as in `import("./types.js").api.GermanLine`. */
export type { api };

export type View = Omit<api.View, "rules" | "next_rules" | "sheet"> & {
  rules: Rules;
  next_rules: Rules | null;
  sheet: SheetRow[];
};
export type Step = api.Step;
export type Seat = View["seats"][number];
export type Side = View["sides"][number];
export type Suit = api.Suit;
export type Tally = View["score"];
export type Level = View["level"];
export type Rules = Omit<api.WhistRules, "target"> & { target: number };
export type Person = api.PersonShown;
export type SheetRow = api.LineShown & api.WhistLine;
export type Rubber = api.RubberShown;
export type Cut = api.CutDrawn;
export type News = api.News;
export type Reason = api.Reason;
export type Hint = api.Hint;
export type TableSummary = api.TableListed;

/** The outbox gives an action its id. */
export type Action = { type: string; [field: string]: unknown };
