/** One trick for the reader to finish. */
import { cardName, SUIT_NAMES, suitOf } from "../cards/names.js";
import { stillOf } from "../cloth/scene.js";
import { html, useState } from "../shell/ui.js";
import { Diagram } from "./diagram.js";

/**
 * @import { ClothScene } from "../cloth/types.js"
 * @import { GamePage } from "../games/types.js"
 * @import { Step } from "../shell/types.js"
 * @typedef {{you: string, timeline: Step[], tries: Record<string, Step[]>}} Position
 *   `tries` has the steps that follow from each card that is allowed.
 */

/** @param {ClothScene} scene @param {string} card */
function verdict({ view, trick, won }, card) {
  if (won?.seat === view.seat)
    return `Yes: the ${cardName(card)} follows suit and takes the trick.`;
  if (won) return "That is allowed, but it loses the trick. Try a higher one.";
  const led = SUIT_NAMES[suitOf(trick[0].card)];
  return `The ${cardName(card)} is not allowed: ${led} were led, and you have some.`;
}

/** The card that is tried stays in the hand too, so that its button keeps the focus. @param {{game: GamePage, position: Position}} props */
export function Exercise({ game, position: { you: seat, timeline, tries } }) {
  const [tried, setTried] = useState("");
  const asked = stillOf({ game, seat, timeline });
  const scene = tries[tried]
    ? stillOf({ game, seat, timeline: [...timeline, ...tries[tried]] }, timeline.length + 1)
    : asked;
  return html`
    <${Diagram} scene=${{ ...scene, hand: asked.hand }} plain chosen=${[tried]} onCard=${setTried}>
      <p class="narration" role="status">
        ${tried ? verdict(scene, tried) : "You are South. Choose a card that wins this trick."}
      </p>
    <//>`;
}
