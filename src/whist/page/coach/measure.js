/** How well a hand went: in tricks, or in points where more tricks need not be better. */
import { count } from "../cards/names.js";

/** @typedef {import("../shell/types.js").api.ProgressShown["measure"]} Measure */

/** @param {{tricks: number | null, points: number | null}} result */
export const outcomeOf = ({ tricks, points }) => points ?? tricks ?? 0;

/** "1 trick", "−4 points". @param {number} number @param {Measure} measure */
export const amount = (number, measure) =>
  `${number < 0 ? "−" : ""}${count(Math.abs(number), measure.slice(0, -1))}`;

/** "took 7 tricks", "scored 12 points". @param {number} number @param {Measure} measure */
export const gained = (number, measure) =>
  `${measure === "points" ? "scored" : "took"} ${amount(number, measure)}`;

/** "6.5", "−0.4", or a dash for none. @param {number | null | undefined} mean */
export const average = (mean) =>
  typeof mean === "number" ? mean.toFixed(1).replace("-", "−") : "–";

export const MEASURED = { tricks: "Tricks taken", points: "Points scored" };
