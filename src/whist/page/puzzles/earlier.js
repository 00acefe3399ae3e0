/** The hand so far, a row for each trick. */
import { trickWord } from "../cloth/scene.js";
import { rowsOf, Tricks, TricksKey } from "../cloth/tricks.js";
import { seatsOf } from "../cloth/who.js";
import { html, useLayoutEffect, useRef } from "../shell/ui.js";

/**
 * @import { ClothScene as Scene } from "../cloth/types.js"
 * @import { api } from "../shell/types.js"
 */

/** More tricks than this go in two tables, which a phone sets side by side. */
const LONGEST_TABLE = 4;

/** It ends with the trick on the table, which it may be covering. @param {{puzzle: api.PuzzleShown, scene: Scene}} props */
export function EarlierTricks({ puzzle, scene }) {
  const [own, ...others] = seatsOf(scene.view);
  const rows = rowsOf(scene);
  const tricks = rows.filter(({ trick }) => trick);
  const telling = puzzle.telling_tricks.map((at) => tricks[at]);
  const title = `The ${tricks.length < rows.length ? "hand" : `${trickWord(scene)}s`} so far`;
  const half = rows.length > LONGEST_TABLE ? Math.ceil(rows.length / 2) : rows.length;
  const parts = [rows.slice(0, half), rows.slice(half)].filter((part) => part.length);
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => sheet.current?.scrollTo(0, sheet.current.scrollHeight), []);

  return html`
    <section ref=${sheet} class="earlier paper" aria-label=${title} tabindex="0">
      <h2>${title}</h2>
      <div class="earlier-tables">
        ${parts.map((part) => html`<${Tricks} scene=${scene} seats=${[...others, own]} rows=${part} telling=${telling} />`)}
      </div>
      <${TricksKey} telling=${telling.length > 0} />
    </section>`;
}
