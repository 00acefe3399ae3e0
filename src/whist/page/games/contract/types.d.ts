import type { api, SheetRow } from "../../shell/types.js";
import type { GamePage, Scene as SceneOf } from "../types.js";

export type Game = GamePage<Required<api.ContractFacts>, api.ContractLine, api.ContractRules>;
export type Page = Required<Game>;
export type Scene = SceneOf<Required<api.ContractFacts>, api.ContractLine, api.ContractRules>;
export type Row = SheetRow & api.ContractLine;
