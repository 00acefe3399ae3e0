import { count } from "../../cards/names.js";
import { askAgain, onlyRaises } from "../../cloth/twice.js";
import { useState } from "../../shell/ui.js";

/**
 * @import { Scene } from "../../games/types.js"
 * @import { Guide, Step, Words } from "./guide.js"
 * @typedef {{step?: Step, answer?: Words, hinted?: string, raised?: string, picked?: string[],
 *   early?: boolean}} Marks
 */

/**
 * What comes of a tap that makes no move. It lasts until the next step. The cloth takes the result
 * as it takes a table's turn.
 * @param {Guide} guide @param {Scene} scene
 */
export function useAnswers(guide, scene) {
  const { step, speaking } = guide;
  const { choice } = step;
  const [kept, setKept] = useState(/** @type {Marks} */ ({}));
  const marks = kept.step === step ? kept : {};
  const hint = choice?.hint ?? undefined;
  const hinted = speaking && choice?.marked ? hint : marks.hinted;
  const picking = scene.moves.length ? scene.game.picking?.(scene) : null;
  const { picked = [] } = marks;

  /** Says why, if the lesson does not take it. @param {string} move */
  function isRefused(move) {
    const answer = choice?.wrong[move];
    if (answer) setKept({ step, picked, answer, hinted: hint });
    return Boolean(answer);
  }

  /** @param {string} card */
  function play(card) {
    if (onlyRaises(card, marks.raised)) setKept({ step, answer: askAgain(card), raised: card });
    else {
      // It lifts at once, however long the server takes. The words stay, or a voice would begin them again.
      setKept({ step, answer: marks.answer, raised: card });
      guide.play(card);
    }
  }

  /** @param {string} card */
  function pick(card) {
    const others = picked.filter((other) => other !== card);
    setKept({ step, picked: picked.includes(card) ? others : [...picked, card] });
  }

  /** @param {string} card */
  function onCard(card) {
    if (!speaking) guide.tap();
    else if (!choice) setKept({ step, early: true });
    else if (!isRefused(picking?.moveOf(card) ?? card)) (picking ? pick : play)(card);
  }

  /** @param {string} move */
  const onMove = (move) => isRefused(move) || guide.play(move);

  function confirm() {
    if (!picking) return;
    const lacking = picking.count - picked.length;
    const text = `First choose ${count(lacking, picked.length ? "more card" : "card")} from your hand.`;
    if (lacking) setKept({ step, picked, answer: { head: "", text } });
    else guide.play(...picked.map(picking.moveOf));
  }

  function showHint() {
    const right = scene.hand.filter((card) => choice?.right.includes(picking?.moveOf(card) ?? ""));
    setKept({ step, hinted: hint, picked: right });
  }

  return {
    ...marks,
    hinted,
    picking,
    picked: picking ? picked : undefined,
    onCard,
    onMove,
    confirm,
    ask: (/** @type {Words | undefined} */ answer) => setKept({ ...marks, step, answer }),
    showHint,
  };
}
