/** The buttons in the middle of the cloth, with which a person bids or names trumps. */
import { TAP_AGAIN, useTwice } from "../../cloth/twice.js";
import { classes, html, useEffect, useState } from "../../shell/ui.js";

/**
 * @import { Children } from "../../shell/ui.js"
 * @import { MiddleProps } from "../types.js"
 * @typedef {MiddleProps<{moves: string[]}>} Offer
 * @typedef {ReturnType<typeof useChoosing>} Choosing
 */

/** Shorter than it takes to read the buttons. */
const ARRIVING_MS = 450;

/**
 * The buttons come unasked, so at first they leave a tap or a key to hurry the play, as it was meant to.
 * @param {Offer} offer
 */
export function useChoosing({ scene: { moves }, hinted, ribbon: word = "Hint", onMove, ask }) {
  const [arriving, setArriving] = useState(true);
  const { raised, press, lower } = useTwice(ask);

  useEffect(() => {
    const timer = setTimeout(() => setArriving(false), ARRIVING_MS);
    return () => clearTimeout(timer);
  }, []);

  /** @param {string} move @param {string} label */
  function choose(move, label) {
    if (!arriving && moves.includes(move)) press(move, label, onMove);
  }
  return { moves, hinted, word, arriving, raised, choose, lower };
}

/** @param {{choosing: Choosing, title: string, class: string, children: Children}} props */
export const Choices = ({ choosing: { arriving }, title, class: kind, children }) => html`
  <div class=${classes("choices paper", kind, arriving && "arriving")} role="group"
    aria-label=${title}>
    <p class="choices-title" aria-hidden="true">${title}</p>
    ${children}
  </div>`;

/** @param {{choosing: Choosing, move: string, label: string, children: Children}} props */
export function Choice({
  choosing: { moves, hinted, word, raised, choose },
  move,
  label,
  children,
}) {
  const ribbon = (move === raised && TAP_AGAIN) || (move === hinted && word);
  return html`
    <button class=${classes("choice", move === hinted && "hinted", move === raised && "raised")}
      data-move=${move} aria-label=${ribbon ? `${label}. ${ribbon}` : label}
      aria-disabled=${!moves.includes(move)} onClick=${() => choose(move, label)}>
      ${children}
      ${ribbon && html`<span class="ribbon">${ribbon}</span>`}
    </button>`;
}
