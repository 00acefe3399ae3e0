/** One trick for the reader to finish. */
import { Card } from "../cards/card.js";
import { cardName, SUIT_NAMES, suitOf } from "../cards/names.js";
import { html, useState } from "../shell/ui.js";
import { TrickPicture, Trumps } from "./diagrams.js";

/**
 * @typedef {import("./diagrams.js").Trick} Trick
 * @typedef {Trick & {trump: string, hand: string[], legal: string[], winning: string[]}} Position
 */

/** @param {Position} position @param {string} card */
function verdict({ cards, legal, winning }, card) {
  if (winning.includes(card)) return `Yes: the ${cardName(card)} follows suit and takes the trick.`;
  if (legal.includes(card)) return "That is allowed, but it loses the trick. Try a higher one.";
  const led = SUIT_NAMES[suitOf(cards[0])];
  return `The ${cardName(card)} is not allowed: ${led} were led, and you have some.`;
}

/** @param {{position: Position}} props */
export function Exercise({ position }) {
  const [tried, setTried] = useState("");
  const { leader, cards, trump, hand, legal, winning } = position;
  const trick = {
    leader,
    cards: legal.includes(tried) ? [...cards, tried] : cards,
    winner: winning.includes(tried) ? "S" : undefined,
  };
  return html`
    <div class="diagram">
      <${Trumps} suit=${trump} />
      <${TrickPicture} trick=${trick} round />
      <div class="card-row hand-picture to-choose" role="group" aria-label="Your cards">
        ${hand.map(
          (card) => html`
            <button aria-pressed=${card === tried} onClick=${() => setTried(card)}>
              <${Card} card=${card} class=${card === tried ? "drawn-out" : ""} />
            </button>`,
        )}
      </div>
      <p class="narration" role="status">
        ${tried ? verdict(position, tried) : "You are South. Choose a card that wins this trick."}
      </p>
    </div>`;
}
