/** The page's names for what the server sends. docs/programmers/api.md explains each field. */
import type * as api from "../../../../api_types/schemas.js";

/** Everything by its name in the OpenAPI, as in `import("./types.js").api.GermanLine`. */
export type { api };

/** A game's own module says whose rules these are. */
export type View<Rules = api.AnyRules> = api.View & { rules: Rules };
export type Step = api.Step;
export type Seat = View["seats"][number];
export type Side = View["sides"][number];
export type Suit = api.Suit;
export type Tally = View["score"];
export type Level = View["level"];
export type Lineup = api.Lineup;
export type Rules = api.WhistRules;
export type Person = api.PersonShown;
export type SheetRow = api.LineShown;
export type Rubber = api.RubberShown;
export type Cut = api.CutDrawn;
export type News = api.News;
export type Reason = api.Reason;
export type Hint = api.Hint;
export type TableSummary = api.TableListed;

/** The outbox gives an action its id. */
export type Action = { type: api.Routes["bodies"]["act"]["type"]; [field: string]: unknown };
