/** The hand so far, a row for each trick. */
import { cardName } from "../cards/names.js";
import { trickWord } from "../cloth/scene.js";
import { rowsOf, Tricks, TricksKey } from "../cloth/tricks.js";
import { seatsOf } from "../cloth/who.js";
import { html, useLayoutEffect, useRef } from "../shell/ui.js";
import { beforePlay, told } from "../table/commentary.js";

/**
 * @import { Scene } from "../games/types.js"
 * @import { api } from "../shell/types.js"
 */

/** More tricks than this go in two tables, which a phone sets side by side. */
const LONGEST_TABLE = 4;
/** More seats than this need the whole width. */
const MOST_IN_HALF = 4;

/** The bids and the like, with any cards that the person saw. @param {Scene} scene */
function opening(scene) {
  const said = beforePlay(scene).map((step) => {
    const { head = "", text = "" } = told(scene, step) ?? {};
    return step.cards || step.gains ? `${head} ${text}` : head;
  });
  const { title, cards = [] } = scene.game.putAway?.(scene) ?? {};
  const putAway = cards.length ? [`${title}: ${cards.map(cardName).join(", ")}.`] : [];
  return [...new Set(said), ...putAway].join(" ");
}

/** It ends with the trick on the table, which it may be covering. @param {{puzzle: api.PuzzleShown, scene: Scene}} props */
export function EarlierTricks({ puzzle, scene }) {
  const [own, ...others] = seatsOf(scene.view);
  const rows = rowsOf(scene).filter(({ trick }) => trick);
  const telling = puzzle.telling_tricks.map((at) => rows[at]);
  const title = `The ${trickWord(scene)}s so far`;
  const isLong = rows.length > LONGEST_TABLE && others.length < MOST_IN_HALF;
  const half = isLong ? Math.ceil(rows.length / 2) : rows.length;
  const parts = [rows.slice(0, half), rows.slice(half)].filter((part) => part.length);
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => sheet.current?.scrollTo(0, sheet.current.scrollHeight), []);

  return html`
    <section ref=${sheet} class="earlier paper" data-seats=${others.length + 1} aria-label=${title} tabindex="0">
      <h2>${title}</h2>
      ${opening(scene) && html`<p class="earlier-opening">${opening(scene)}</p>`}
      <div class="earlier-tables">
        ${parts.map((part) => html`<${Tricks} scene=${scene} seats=${[...others, own]} rows=${part} telling=${telling} />`)}
      </div>
      <${TricksKey} telling=${telling.length > 0} />
    </section>`;
}
