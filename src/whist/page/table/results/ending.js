/** The end of a hand: the game's own account of it, and what a replay changes in that. */
import { capital, count } from "../../cards/names.js";
import { trickWord } from "../../cloth/scene.js";
import { pairOf, sidesOf } from "../../cloth/who.js";

/**
 * @import { Ending, Scene } from "../../games/types.js"
 * @import { SheetRow, Tally } from "../../shell/types.js"
 */

const UNTIL_TOMORROW = "The review opens when the day ends.";

/** How a replay went beside the first try. @param {Scene} scene @param {Tally} before @param {Tally} now */
function comparison(scene, before, now) {
  const [ours] = sidesOf(scene.view);
  const trick = trickWord(scene);
  const gain = now[ours] - before[ours];
  const change = `${count(Math.abs(gain), trick)} ${gain > 0 ? "more" : "fewer"} than before`;
  return {
    headline: gain ? change : `The same ${trick}s as before`,
    figures: [
      { label: `${capital(trick)}s before`, of: (/** @type {string} */ side) => before[side] },
      { label: `${capital(trick)}s this time`, of: (/** @type {string} */ side) => now[side] },
    ],
  };
}

/** @param {Scene} scene @param {SheetRow} row @returns {Ending} */
export function endingOf(scene, row) {
  const { kind, practice } = scene.view;
  const ending = scene.game.ending(scene, row);
  if (kind === "daily" && !row.hand_id) return { ...ending, note: UNTIL_TOMORROW };
  if (kind !== "practice") return ending;
  const [before, note] = [practice?.tricks, "This was practice: no score has changed."];
  if (!before) return { ...ending, note };
  if (!scene.game.bids) return { ...ending, ...comparison(scene, before, row.tricks), note };
  const [ours] = sidesOf(scene.view);
  const took = `${pairOf(scene.view, ours)} took ${count(before[ours], trickWord(scene))}`;
  return { ...ending, note: `${took} before, and ${row.tricks[ours]} this time. ${note}` };
}
