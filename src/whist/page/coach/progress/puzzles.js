/** Puzzles solved, and those that are coming back. */
import { count } from "../../cards/names.js";
import { ratingFigure } from "../../puzzles/rating.js";
import { returningText, solvedText, WaysIn } from "../../puzzles/returning.js";
import { get } from "../../shell/api.js";
import { useLoaded } from "../../shell/hooks.js";
import { html } from "../../shell/ui.js";
import { Sheet } from "../parts.js";

/** @import { api } from "../../shell/types.js" */

const KINDS = { puzzle: "A puzzle", exercise: "An exercise", mistake: "From your own hand" };

/** @param {api.PuzzleListed & {title?: string}} puzzle */
const Returning = ({ id, kind, name, due, title }) => html`
  <li class="entry">
    <span>${name}<span class="aside">${title} · ${KINDS[kind]} · ${due ? "waiting" : "comes back later"}</span></span>
    <a class="button" href="/puzzles/${id}?due" aria-label="Try it: ${name}">Try it</a>
  </li>`;

/** @param {{overview: api.PuzzleOverview}} props */
function ComingBack({ overview: { coming_back: listed, due, later, games } }) {
  /** @param {api.PuzzleListed} puzzle */
  const titled = (puzzle) => ({
    ...puzzle,
    title: games.find(({ game }) => game === puzzle.game)?.title,
  });
  const more = due + later > listed.length;
  return html`
    <details class="fold coming-back">
      <summary><b>Coming back</b><span class="aside">${more ? `The first ${listed.length}` : count(listed.length, "position")}</span></summary>
      <ul class="entries">${listed.map(titled).map(Returning)}</ul>
    </details>`;
}

/** @param {api.PuzzlesOfGame} puzzles */
const Rated = ({ game, title, total, solved, rating }) => html`
    <li class="entry">
      <span>${title}: a rating of <b>${rating && ratingFigure(rating)}</b><span class="aside">${solved} of ${total} solved</span></span>
      <a class="button" href="/puzzles?game=${game}" aria-label="Puzzles in ${title}">Puzzles</a>
    </li>`;

/** The overview itself counts only classic Whist's. @param {api.PuzzleOverview} overview */
function inAllGames(overview) {
  /** @param {(game: api.PuzzlesOfGame) => number} figure */
  const sum = (figure) => overview.games.reduce((total, game) => total + figure(game), 0);
  const mistakes = {
    ...overview.mistakes,
    total: sum((it) => it.mistakes.total),
    solved: sum((it) => it.mistakes.solved),
  };
  return { ...overview, total: sum((it) => it.total), solved: sum((it) => it.solved), mistakes };
}

/** The coach finds mistakes late, so they are fetched again once `settled`. @param {{settled: boolean}} props */
export function Puzzles({ settled }) {
  const { data: overview, error } = useLoaded(() => get("/api/puzzles"), [settled]);
  /** @type {api.PuzzlesOfGame[]} */
  const games = overview?.games ?? [];
  const rated = games.filter(({ rating }) => rating);
  return html`
    <${Sheet} title="Puzzles" error=${error}>
      ${
        overview &&
        html`
          <p>${solvedText(inAllGames(overview))} ${returningText(overview)}</p>
          ${rated.length > 0 && html`<ul class="entries">${rated.map(Rated)}</ul>`}
          <${WaysIn} overview=${overview}><a class="button" href="/puzzles">All puzzles</a><//>
          ${overview.coming_back.length > 0 && html`<${ComingBack} overview=${overview} />`}`
      }
    <//>`;
}
