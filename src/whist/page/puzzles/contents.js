/** Every tip's puzzles, and how far the person has come with them. */
import { count } from "../cards/names.js";
import { Sheet, Sheets } from "../coach/parts.js";
import { get } from "../shell/api.js";
import { useLoaded, usePolled } from "../shell/hooks.js";
import { html } from "../shell/ui.js";
import { returningText, solvedText, WaysIn } from "./returning.js";
import { NotYet } from "./start.js";

/** @import { api } from "../shell/types.js" */

export const styles = ["coach/coach.css", "puzzles/contents.css"];

const POLL_MS = 2500;
const BEYOND = "Beyond the tips";

/** "12 puzzles", "2 puzzles, 3 exercises · 1 solved". @param {api.PuzzleGroup} group */
function holding({ total, exercises, solved }) {
  const puzzles = total - exercises;
  const kinds = [puzzles && count(puzzles, "puzzle"), exercises && count(exercises, "exercise")];
  const done = solved === total ? "all solved" : `${solved} solved`;
  return kinds.filter(Boolean).join(", ") + (solved ? ` · ${done}` : "");
}

/** @param {api.PuzzleGroup} group */
const GroupLink = (group) => html`
  <li>
    <a href="/puzzles/tip/${group.id}">
      <b>${group.name}</b>
      <span class="aside">${holding(group)}</span>
      <span class="share-solved" style=${{ "--share": group.solved / group.total }}></span>
    </a>
  </li>`;

/** @param {{groups: api.PuzzleGroup[]}} props */
function Chapters({ groups }) {
  const names = new Set(groups.map(({ chapter }) => chapter));
  return [...names].map(
    (name) => html`
      <${Sheet} title=${name ?? BEYOND}>
        <ul class="puzzle-groups">${groups.filter(({ chapter }) => chapter === name).map(GroupLink)}</ul>
      <//>`,
  );
}

export function Page() {
  // Asking for Progress has the coach go through the latest hands, which finds the person's mistakes.
  const { data: progress } = usePolled(
    "/api/me/progress",
    (/** @type {{pending: number}} */ { pending }) => pending > 0 && POLL_MS,
  );
  const pending = progress?.pending ?? 0;
  const { data, ...trouble } = useLoaded(() => get("/api/puzzles"), [pending]);
  const overview = /** @type {api.PuzzleOverview | undefined} */ (data);
  if (!overview) return html`<${NotYet} ...${trouble} title="The puzzles did not open" />`;

  return html`
    <${Sheets} title="Puzzles" about="One card is clearly best, going only by what you could know. Find it.">
      <section class="panel" aria-label="Your puzzles">
        <p>${solvedText(overview)} ${returningText(overview)}</p>
        <${WaysIn} overview=${overview} />
      </section>
      <${Chapters} groups=${overview.groups.filter(({ total }) => total)} />
      <p class="aside">
        Some tips are signals to partner, or pay only a little at a time. Those have exercises, which
        ask for the tip’s card and do not claim that it wins more tricks.
      </p>
    <//>`;
}
