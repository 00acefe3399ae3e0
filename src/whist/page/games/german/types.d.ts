import type { api, SheetRow } from "../../shell/types.js";
import type { GamePage, Scene as SceneOf } from "../types.js";

export type Game = GamePage<Required<api.GermanFacts>, api.GermanLine, api.GermanRules>;
export type Page = Required<Game>;
export type Scene = SceneOf<Required<api.GermanFacts>, api.GermanLine, api.GermanRules>;
export type Row = SheetRow & api.GermanLine;
