/** The cloth as a picture in a lesson, with the trumps above it and the reader's cards below. */
import { SuitSign } from "../cards/card.js";
import { Cloth, styles as clothStyles } from "../cloth/cloth.js";
import { OpenCards } from "../cloth/open-cards.js";
import { trumpWords } from "../cloth/scene.js";
import { classes, html } from "../shell/ui.js";
import { styles as lessonStyles } from "./lesson.js";

/**
 * @import { ClothScene } from "../cloth/types.js"
 * @import { Children } from "../shell/ui.js"
 */

export const styles = [...clothStyles, ...lessonStyles];

/** @param {{scene: ClothScene}} props */
function Trumps({ scene }) {
  const { head, small } = trumpWords(scene);
  return html`
    <p class="trumps-are">
      ${scene.trump && html`<span aria-hidden="true"><${SuitSign} suit=${scene.trump} /></span>`}
      ${head} ${small}
    </p>`;
}

/**
 * The `chosen` cards are drawn a little way out. A `plain` one is only about the trick.
 * @param {{scene: ClothScene, chosen?: string[], plain?: boolean, above?: Children,
 *   onCard?: (card: string) => void, children?: Children}} props
 */
export function Diagram({ scene, chosen = [], plain, above, onCard, children }) {
  const marks = Object.fromEntries(chosen.map((card) => [card, { class: "drawn-out" }]));
  return html`
    <div class=${classes("diagram", plain && "plain")}>
      <${Trumps} scene=${scene} />
      ${above}
      <div class="felt"><${Cloth} scene=${scene} led /></div>
      ${
        scene.view.seat &&
        html`<div class="hand-picture" role="group" aria-label="Your cards">
          <${OpenCards} cards=${scene.hand} marks=${marks} onCard=${onCard} />
        </div>`
      }
      ${children}
    </div>`;
}
