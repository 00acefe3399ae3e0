/** The pack laid out by suit, to pick cards from. */
import { SuitSign } from "../cards/card.js";
import { cardName, indexOf, isJoker, JOKERS, SUIT_NAMES, suitOf } from "../cards/names.js";
import { classes, html, useState } from "../shell/ui.js";

const RANKS = "AKQJT98765432";

export const PLAIN_PACK = Object.keys(SUIT_NAMES).flatMap((suit) =>
  [...RANKS].map((rank) => suit + rank),
);

/** The pack is one stop for Tab. Left and right go by cards, and up and down by suits. @param {any} event */
function onArrow(event) {
  const { key, target, currentTarget } = event;
  const all = [...currentTarget.querySelectorAll("button")];
  /** @type {Record<string, HTMLElement | undefined>} */
  const next = {
    ArrowLeft: all[all.indexOf(target) - 1],
    ArrowRight: all[all.indexOf(target) + 1],
    ArrowUp: target.parentElement.previousElementSibling?.firstElementChild,
    ArrowDown: target.parentElement.nextElementSibling?.firstElementChild,
  };
  if (!(key in next)) return;
  event.preventDefault();
  event.stopPropagation();
  next[key]?.focus();
}

/**
 * `owners` has a letter or two for each card that is somebody else's.
 * @param {{label: string, cards: readonly string[], picked?: readonly string[],
 *   owners?: Record<string, string>, onCard: (card: string) => void}} props
 */
export function Picker({ label, cards, picked, owners = {}, onCard }) {
  const [focused, setFocused] = useState("");
  const stop = cards.includes(focused)
    ? focused
    : [...PLAIN_PACK, ...JOKERS].find((it) => cards.includes(it));
  /** @param {string} card */
  const button = (card) => html`
    <button type="button" key=${card} class=${classes("pick", `suit-${suitOf(card)}`, owners[card] && "taken")}
      aria-label=${cardName(card) + (owners[card] ? `, given to ${owners[card]}` : "")}
      aria-pressed=${picked?.includes(card)} tabindex=${card === stop ? 0 : -1}
      onFocus=${() => setFocused(card)} onClick=${() => onCard(card)}>
      ${indexOf(card)}<${SuitSign} suit=${suitOf(card)} />
      ${owners[card] && html`<small>${owners[card][0]}</small>`}
    </button>`;
  const rows = Object.keys(SUIT_NAMES).map((suit) => PLAIN_PACK.filter((card) => card[0] === suit));
  const offered = [...rows, cards.some(isJoker) ? JOKERS : []].map((row) =>
    row.filter((card) => cards.includes(card)),
  );
  return html`
    <div class="picker" role="toolbar" aria-label=${label} onKeyDown=${onArrow}>
      ${offered.map((row) => row.length > 0 && html`<div>${row.map(button)}</div>`)}
    </div>`;
}
