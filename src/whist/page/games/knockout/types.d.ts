import type { api, SheetRow } from "../../shell/types.js";
import type { GamePage, Scene as SceneOf } from "../types.js";

export type Game = GamePage<Required<api.KnockoutFacts>, api.KnockoutLine, api.KnockoutRules>;
export type Page = Required<Game>;
export type Scene = SceneOf<Required<api.KnockoutFacts>, api.KnockoutLine, api.KnockoutRules>;
export type Row = SheetRow & api.KnockoutLine;
