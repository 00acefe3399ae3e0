/** What comes back for another try, as both the list of puzzles and Progress say it. */
import { count } from "../cards/names.js";
import { html } from "../shell/ui.js";
import { ofGame, query } from "./series.js";

/** @import { api } from "../shell/types.js" */

/** @param {api.PuzzleOverview} overview */
export function solvedText({ total, solved, exercises, mistakes }) {
  const own = `${count(mistakes.total, "mistake")} from your own hands`;
  return [
    solved
      ? `You have solved ${solved} of ${total} puzzles.`
      : total && `There are ${total} puzzles to solve.`,
    exercises.solved && `You have done ${count(exercises.solved, "exercise")}.`,
    mistakes.solved
      ? `You have put right ${mistakes.solved} of ${own}.`
      : mistakes.total && `The coach has kept ${own}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {api.PuzzleOverview} overview */
export function returningText({ due, later }) {
  if (!due && !later)
    return "Any that you miss come back later, and so do your mistakes at the table.";
  const now = `In all, ${count(due, "position")} ${due === 1 ? "is" : "are"} waiting for another try.`;
  return [due && now, later && `${later} ${due ? "more " : ""}will come back later.`]
    .filter(Boolean)
    .join(" ");
}

/**
 * With no `game` they lead to classic Whist's new puzzles, and to every game's that are due.
 * @param {{overview: api.PuzzleOverview, game?: string, children?: import("../shell/ui.js").Children}} props
 */
export const WaysIn = ({
  overview: { due, total, solved, missed, ...shown },
  game,
  children,
}) => html`
  <div class="buttons">
    ${
      total > 0 &&
      html`<a class="button primary" href="/puzzles/next${query(ofGame(shown.game))}">${solved || missed ? "Next puzzle" : "Try a puzzle"}</a>`
    }
    ${due > 0 && html`<a class="button" href="/puzzles/again${query({ game })}">Try ${due === 1 ? "it" : "them"} again</a>`}
    ${children}
  </div>`;
