/** German Whist at the table. */
import { count } from "../../cards/names.js";
import { does, nameOf } from "../../cloth/who.js";
import { html } from "../../shell/ui.js";
import { theTrumps } from "../../table/commentary.js";
import { playerColumns } from "../shared/columns.js";
import { withScore } from "../shared/score.js";
import { pack, prompt, shown, steps } from "./stock.js";

/** @import { Game, Page } from "./types.js" */

export const styles = ["games/shared/sheet.css"];

/** @type {Page["scoreBar"]} */
function scoreBar(scene) {
  const { view, facts, tricks, score, wonBy } = scene;
  const target = !wonBy.length && html`<small>of ${view.rules.target}</small>`;
  return {
    figures: withScore(
      scene,
      [{ label: "Tricks", of: (seat) => (facts.counting ? tricks[seat] : "–") }],
      { label: "Score", of: (seat) => html`${score[seat]} ${target}`, class: "points" },
    ),
  };
}

/** @type {Page["ending"]} */
function ending(scene, { winner, tricks, odd_tricks, before, after }) {
  const { view, wonBy } = scene;
  const share = tricks[winner] === 13 ? "all" : `${tricks[winner]} of the`;
  const took = `${nameOf(view, winner)} took ${share} 13 tricks that count`;
  return {
    headline: `${does(view, winner, "win")} the ${wonBy.length ? "game" : "hand"}`,
    remark: `${took}: ${count(odd_tricks, "point")}, one for each above six.`,
    figures: withScore(
      scene,
      [
        { label: "Tricks taken", of: (seat) => tricks[seat] },
        { label: "Above six", of: (seat) => (seat === winner ? odd_tricks : 0) },
      ],
      { label: "Score before", of: (seat) => before[seat] },
      { label: wonBy.length ? "Final score" : "Score now", of: (seat) => after[seat] },
    ),
  };
}

/** @type {Page["sheet"]} */
const sheet = ({ view }) => ({
  columns: playerColumns(
    view,
    (row, seat) =>
      html`<b>${row.after[seat]}</b> <small>${count(row.tricks[seat], "trick")}</small>`,
  ),
  key: "Under each score are the tricks that counted in that hand.",
  goal: `Game is ${view.rules.target} points.`,
});

/** @type {Game} */
export const game = {
  offers: ["challenge"],
  restName: "The stock",
  aboutHands: (scene) =>
    `These are the hands as dealt, and the stock from the top down. ${theTrumps(scene)}`,
  piles: true,
  unpiled: ({ facts }) => !facts.counting,
  occasion: ({ facts }) => (facts.counting ? "Tricks count now" : "Tricks do not count yet"),
  scoreBar,
  pack,
  shown,
  steps,
  prompt,
  ending,
  sheet,
};
