import type { api, SheetRow } from "../../shell/types.js";
import type { GamePage, Scene as SceneOf } from "../types.js";

export type Game = GamePage<Required<api.BidFacts>, api.BidLine, api.BidRules>;
export type Page = Required<Game>;
export type Scene = SceneOf<Required<api.BidFacts>, api.BidLine, api.BidRules>;
export type Row = SheetRow & api.BidLine;
export type Contract = api.BidContract;
