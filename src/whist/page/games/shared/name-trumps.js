/** Naming the trump suit. */
import { SuitSign } from "../../cards/card.js";
import { capital, SUIT_NAMES } from "../../cards/names.js";
import { html } from "../../shell/ui.js";
import { Choice, Choices, useChoosing } from "./choices.js";
import { choiceOf } from "./words.js";

/** "hearts", for the move that names them. @param {string} move */
export const suitNamed = (move) => SUIT_NAMES[choiceOf(move)];

/** @param {import("./choices.js").Offer} offer */
export function NameTrumps(offer) {
  const choosing = useChoosing(offer);
  return html`
    <${Choices} choosing=${choosing} title="Name trumps" class="suits">
      ${choosing.moves.map(
        (move) => html`
          <${Choice} choosing=${choosing} move=${move} label=${capital(suitNamed(move))}>
            <b><${SuitSign} suit=${choiceOf(move)} /></b>${capital(suitNamed(move))}
          <//>`,
      )}
    <//>`;
}
