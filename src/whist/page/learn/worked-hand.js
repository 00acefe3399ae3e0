/** A hand of any game, a scene at a time. A test checks each timeline against the rules. */
import { movesAmong, stillOf, toldAfter, toldBefore } from "../cloth/scene.js";
import { get } from "../shell/api.js";
import { edition } from "../shell/edition.js";
import { html, useState } from "../shell/ui.js";
import { Diagram } from "./diagram.js";

/**
 * @import { GamePage } from "../games/types.js"
 * @import { Step } from "../shell/types.js"
 *
 * @typedef {object} Example A game's `example.json`.
 * @property {string} you
 * @property {Step[]} timeline
 * @property {Record<string, string>} names Of the seats, and of any partnerships.
 * @property {{title: string, at: number, after: number, note: string}[]} scenes
 *   Each is of the moves from `at` up to `after`.
 * @property {Record<string, any>} line What the score sheet says of it.
 * @property {string} [opening]
 * @property {string} [ending]
 */

/** @param {string} game */
export const loadExample = (game) => get(edition.file(`games/${game}/example.json`));

/**
 * The cloth with a scene's trick still on it, and the reader's cards once any draws are made.
 * Cards that are put away unplayed are shown as they are chosen.
 * @param {GamePage} game @param {Example} example @param {Example["scenes"][number]} scene
 */
function pictureOf(game, { you: seat, timeline, names }, { at, after }) {
  const telling = { game, seat, timeline, names };
  const made = movesAmong(timeline).slice(at, after);
  const chosen = made.flatMap(({ move, card }) => (card && move !== card ? card : []));
  if (chosen.length) return { scene: stillOf(telling, toldBefore(timeline, at)), chosen };
  const { hand } = stillOf(telling, toldBefore(timeline, after));
  return { scene: { ...stillOf(telling, toldAfter(timeline, after)), hand, turn: null } };
}

/** @param {{game: GamePage, example: Example, next?: string}} props */
export function WorkedHand({ game, example, next = "Next" }) {
  const [place, setPlace] = useState(0);
  const { scenes, names, timeline, you } = example;
  const { title, after, note } = scenes[place];
  const { tricks } = stillOf({ game, seat: you, timeline }, toldAfter(timeline, after));
  const tally = Object.entries(tricks).map(([side, taken]) => `${names[side]}\u00a0${taken}`);

  /** A button stays focusable at either end. @param {number} to */
  const step = (to) => ({
    "aria-disabled": !scenes[to],
    onClick: () => scenes[to] && setPlace(to),
  });
  return html`
    <${Diagram} ...${pictureOf(game, example, scenes[place])}>
      <div class="buttons">
        <button class="button" ...${step(place - 1)}>Back</button>
        <button class="button primary" ...${step(place + 1)}>${next}</button>
      </div>
      <p class="narration worked" role="status">
        <b>${title}</b> <span class="so-far">${Object.values(tricks).some(Boolean) && tally.join(" · ")}</span> ${note}
      </p>
    <//>`;
}
