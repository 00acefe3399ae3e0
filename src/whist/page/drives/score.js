import { otherSide } from "../cards/names.js";
import { html, useId } from "../shell/ui.js";
import { TRICKS, tricksOf } from "./words.js";

/** @import { Side } from "../shell/types.js" */

const EVERY_SCORE = Array.from({ length: TRICKS + 1 }, (_, tricks) => tricks);

/**
 * One tap gives a side's tricks, and the other side's follow. Whichever `side` is asked about,
 * the score comes in and goes out as North-South's tricks, as the server keeps it.
 * @param {{names: Record<Side, string>, side?: Side, northSouth: number | null,
 *   onScore: (northSouth: number) => void}} props
 */
export function ScoreControl({ names, side = "NS", northSouth, onScore }) {
  const question = useId();
  const other = otherSide(side);
  const chosen = northSouth === null ? null : tricksOf(side, northSouth);
  return html`
    <div class="score-control" role="group" aria-labelledby=${question}>
      <p class="score-question" id=${question}>How many tricks did <b>${names[side]}</b> take?</p>
      <div class="score-keys">
        ${EVERY_SCORE.map(
          (tricks) => html`
            <button type="button" class="button" aria-pressed=${tricks === chosen}
              onClick=${() => onScore(tricksOf(side, tricks))}>${tricks}</button>`,
        )}
      </div>
      <p class="score-follows" role="status">
        ${
          chosen === null
            ? `The rest go to ${names[other]}.`
            : html`So ${names[other]} took <b>${TRICKS - chosen}</b>.`
        }
      </p>
    </div>`;
}
