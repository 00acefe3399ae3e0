/** Every tip's puzzles, and how far the person has come with them. */
import { count } from "../cards/names.js";
import { Sheet, Sheets } from "../coach/parts.js";
import { get } from "../shell/api.js";
import { useLoaded, usePolled } from "../shell/hooks.js";
import { navigate } from "../shell/navigation.js";
import { html, useState } from "../shell/ui.js";
import { ratingText } from "./rating.js";
import { returningText, solvedText, WaysIn } from "./returning.js";
import { gameHere, ofGame, query } from "./series.js";
import { NotYet } from "./start.js";

/** @import { api } from "../shell/types.js" */

export const styles = ["coach/coach.css", "puzzles/contents.css"];

const POLL_MS = 2500;
const BEYOND = "Beyond the tips";
const ABOUT_EXERCISES =
  "Some tips are signals to partner, or pay only a little at a time. Those have exercises, which ask for the tip’s move and do not claim that it gains.";

/** "12 puzzles", "2 puzzles, 3 exercises · 1 solved". @param {api.PuzzleGroup} group */
function holding({ total, exercises, solved }) {
  const puzzles = total - exercises;
  const kinds = [puzzles && count(puzzles, "puzzle"), exercises && count(exercises, "exercise")];
  const done = solved === total ? "all solved" : `${solved} solved`;
  return kinds.filter(Boolean).join(", ") + (solved ? ` · ${done}` : "");
}

/** @param {{group: api.PuzzleGroup, game: string}} props */
const GroupLink = ({ group, game }) => html`
  <li>
    <a href="/puzzles/tip/${group.id}${query(ofGame(game))}">
      <b>${group.name}</b>
      <span class="aside">${holding(group)}</span>
      <span class="share-solved" style=${{ "--share": group.solved / group.total }}></span>
    </a>
  </li>`;

/** @param {{overview: api.PuzzleOverview}} props */
function Chapters({ overview: { game, ...overview } }) {
  const groups = overview.groups.filter(({ total }) => total);
  const names = new Set(groups.map(({ chapter }) => chapter));
  return [...names].map(
    (name) => html`
      <${Sheet} title=${name ?? BEYOND}>
        <ul class="puzzle-groups">${groups.filter(({ chapter }) => chapter === name).map((group) => html`<${GroupLink} group=${group} game=${game} />`)}</ul>
      <//>`,
  );
}

/** @param {{overview: api.PuzzleOverview, onChoose: (game: string) => void}} props */
const Games = ({ overview, onChoose }) => html`
  <div class="puzzle-games" role="group" aria-label="Game">
    ${overview.games.map(
      ({ game, title }) => html`
        <button class="button" aria-pressed=${game === overview.game} aria-label=${title}
          onClick=${() => onChoose(game)}>${title.replace(" Whist", "")}</button>`,
    )}
  </div>`;

export function Page() {
  const [game, setGame] = useState(gameHere);
  /** The address follows, for Back and for a link. @param {string} name */
  function onChoose(name) {
    setGame(name);
    navigate(`/puzzles${query({ game: name })}`, { replace: true });
  }

  // Asking for Progress has the coach go through the latest hands, which finds the person's mistakes.
  const { data: progress } = usePolled(
    "/api/me/progress",
    (/** @type {{pending: number}} */ { pending }) => pending > 0 && POLL_MS,
  );
  const pending = progress?.pending ?? 0;
  const { data, ...trouble } = useLoaded(
    () => get(`/api/puzzles${query({ game })}`),
    [pending, game],
  );
  const overview = /** @type {api.PuzzleOverview | undefined} */ (data);
  if (!overview) return html`<${NotYet} ...${trouble} title="The puzzles did not open" />`;

  return html`
    <${Sheets} title="Puzzles" about="One move is clearly best, going only by what you could know. Find it.">
      <section class="panel" aria-label="Your puzzles">
        <${Games} overview=${overview} onChoose=${onChoose} />
        <p>${solvedText(overview)} ${returningText(overview)}</p>
        ${overview.rating && html`<p>${ratingText(overview.rating)}</p>`}
        <${WaysIn} overview=${overview} game=${game} />
      </section>
      <${Chapters} overview=${overview} />
      ${overview.exercises.total > 0 && html`<p class="aside">${ABOUT_EXERCISES}</p>`}
    <//>`;
}
