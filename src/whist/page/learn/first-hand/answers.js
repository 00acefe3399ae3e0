import { cardName } from "../../cards/names.js";
import { settings } from "../../settings/store.js";
import { useState } from "../../shell/ui.js";

/**
 * @import { Guide, Step, Words } from "./guide.js"
 * @typedef {{step?: Step, answer?: Words, hinted?: string, raised?: string, early?: boolean}} Marks
 */

/**
 * What comes of a tap on a card that does not play it. It lasts until the next step.
 * @param {Guide} guide
 */
export function useAnswers(guide) {
  const { step, speaking } = guide;
  const { choice } = step;
  const [kept, setKept] = useState(/** @type {Marks} */ ({}));
  const marks = kept.step === step ? kept : {};
  const hint = choice?.hint ?? undefined;
  const hinted = speaking && choice?.marked ? hint : marks.hinted;

  /** @param {string} card */
  function onCard(card) {
    if (!speaking) guide.tap();
    else if (!choice) setKept({ step, early: true });
    else if (card in choice.wrong) setKept({ step, answer: choice.wrong[card], hinted: hint });
    else if (settings.tapTwice && marks.raised !== card) {
      const answer = { head: `The ${cardName(card)}?`, text: "Tap it again to play it." };
      setKept({ step, answer, raised: card });
    } else {
      // It lifts at once, however long the server takes.
      setKept({ step, raised: card });
      guide.play(card);
    }
  }

  return { ...marks, hinted, onCard, showHint: () => setKept({ step, hinted: hint }) };
}
