/** The pack laid out by suit, to pick cards from. */
import { SuitSign } from "../cards/card.js";
import { cardName, indexOf, isJoker, JOKERS, SUIT_NAMES, suitOf } from "../cards/names.js";
import { classes, html } from "../shell/ui.js";

const RANKS = "AKQJT98765432";

export const PLAIN_PACK = Object.keys(SUIT_NAMES).flatMap((suit) =>
  [...RANKS].map((rank) => suit + rank),
);

/**
 * `owners` has a letter or two for each card that is somebody else's.
 * @param {{label: string, cards: readonly string[], picked?: readonly string[],
 *   owners?: Record<string, string>, onCard: (card: string) => void}} props
 */
export function Picker({ label, cards, picked, owners = {}, onCard }) {
  /** @param {string} card */
  const button = (card) => html`
    <button type="button" key=${card} class=${classes("pick", `suit-${suitOf(card)}`, owners[card] && "taken")}
      aria-label=${cardName(card) + (owners[card] ? `, given to ${owners[card]}` : "")}
      aria-pressed=${picked?.includes(card)} onClick=${() => onCard(card)}>
      ${indexOf(card)}<${SuitSign} suit=${suitOf(card)} />
      ${owners[card] && html`<small>${owners[card].replace("Player ", "")[0]}</small>`}
    </button>`;
  const rows = Object.keys(SUIT_NAMES).map((suit) => PLAIN_PACK.filter((card) => card[0] === suit));
  const offered = [...rows, cards.some(isJoker) ? JOKERS : []].map((row) =>
    row.filter((card) => cards.includes(card)),
  );
  return html`
    <div class="picker" role="group" aria-label=${label}>
      ${offered.map((row) => row.length > 0 && html`<div>${row.map(button)}</div>`)}
    </div>`;
}
