/** Classic Whist at the table: the turned card, the book of six, honours and the rubber. */
import { count } from "../../cards/names.js";
import { pairOf, sideName, sidesOf } from "../../cloth/who.js";
import { html } from "../../shell/ui.js";
import { BOOK, ending } from "./ending.js";

/**
 * @import { api, Rubber, SheetRow, Tally, View } from "../../shell/types.js"
 * @import { Figure, GamePage } from "../types.js"
 * @typedef {SheetRow & api.WhistLine} Row
 * @typedef {import("../types.js").Scene<api.WhistFacts, api.WhistLine, api.WhistRules>} Scene
 */

/** The rubber, which leaves out this game until its end has been shown. @param {Scene} scene */
function rubberOf({ view: { rubber, winner }, result }) {
  if (!rubber || !winner || result) return rubber;
  return { games: rubber.games.slice(0, -1), winner: null, points: null };
}

/** @param {Scene} scene */
function scoreBar({ view, tricks, score, wonBy }) {
  const target = !wonBy.length && html`<small>of ${view.rules.target}</small>`;
  /** @type {Figure[]} */
  const figures = [
    { label: "Tricks", of: (side) => tricks[side] },
    {
      label: html`Odd<span class="in-full">\u00a0tricks so\u00a0far</span>`,
      of: (side) => Math.max(0, tricks[side] - BOOK),
    },
    { label: "Score", of: (side) => html`${score[side]} ${target}`, class: "points" },
  ];
  return { figures: view.kind === "game" ? figures : figures.slice(0, -1) };
}

/** "8–5", the person's own side first. @param {View} view @param {Tally} tally */
const both = (view, tally) =>
  sidesOf(view)
    .map((side) => tally[side])
    .join("–");

/** @param {{view: View, rubber: Rubber}} props */
const RubberLines = ({ view, rubber: { games, winner, points } }) => html`
  <h3>The rubber</h3>
  ${games.map(
    (game, index) => html`
      <p>
        Game ${index + 1}: ${pairOf(view, game.winner ?? "")} won, ${both(view, game.score)}. Worth ${game.worth}.
      </p>`,
  )}
  <p>
    ${
      winner
        ? `${pairOf(view, winner)} win a rubber of ${count(points ?? 0, "point")}.`
        : "The first side to win two games wins the rubber."
    }
  </p>`;

/** @param {Scene} scene */
function sheet(scene) {
  const { view } = scene;
  const rubber = rubberOf(scene);
  const [ours, theirs] = sidesOf(view).map((side) => sideName(view, side));
  /** @type {{label: string, of: (row: Row) => import("../../shell/ui.js").Children}[]} */
  const [tricks, honours, score] = [
    { label: "Tricks", of: (row) => both(view, row.tricks) },
    { label: "Honours", of: (row) => both(view, row.honours.points) },
    { label: "Score", of: (row) => html`<b>${both(view, row.after)}</b>` },
  ];
  return {
    columns: view.rules.honours ? [tricks, honours, score] : [tricks, score],
    key: `Figures are for ${ours}, then ${theirs}.`,
    goal: `Game is ${view.rules.target} points.`,
    more: rubber && html`<${RubberLines} view=${view} rubber=${rubber} />`,
  };
}

/** @type {GamePage<api.WhistFacts, api.WhistLine, api.WhistRules>} */
export const game = {
  offers: ["hindsight", "challenge", "pbn", "dealLink"],
  piles: true,
  laidOut: ({ view, faceUp }) =>
    faceUp && view.dealer ? { seat: view.dealer, card: faceUp } : null,
  occasion(scene) {
    const rubber = rubberOf(scene);
    return rubber ? `Game ${rubber.games.length + 1} of the rubber` : "";
  },
  scoreBar,
  ending,
  sheet,
};
