/** @import { Figure, Scene } from "../types.js" */

/** The figures, less the score in a replay, which keeps none. @param {Scene} scene @param {Figure[]} figures @param {...Figure} score */
export const withScore = ({ view }, figures, ...score) =>
  view.kind === "game" ? [...figures, ...score] : figures;
