import { Card } from "../cards/card.js";
import { cardName, suitOf } from "../cards/names.js";
import { settings } from "../settings/store.js";
import { classes, html, useRef } from "../shell/ui.js";
import { useHandKeys } from "./keyboard.js";
import { useTravel } from "./motion.js";

/** @import { ClothScene as Scene } from "./types.js" */

const ROW = 7;
/** In each of the three rows that a long hand may need, for a finger to have room on every card. */
const TIER = 6;
const HINT = "Hint";

/** Any more are too many for the usual rows. */
export const LONG_HAND = 2 * ROW;
const NEW = "New";
const CHOSEN = "✓";

/** How many cards go in the upper of two rows: whole suits, if they fit. @param {string[]} cards */
function upperRow(cards) {
  const half = Math.ceil(cards.length / 2);
  if (cards.length > LONG_HAND) return half;
  // Eight large cards across a small phone would leave less than a finger's width of each.
  const longest = settings.largeCards ? ROW : ROW + 1;
  const even = [half, half - 1, half + 1, half - 2].filter(
    (size) => Math.max(size, cards.length - size) <= longest,
  );
  return (
    even.find((size) => cards[size] && suitOf(cards[size]) !== suitOf(cards[size - 1])) ?? half
  );
}

/**
 * Where a card lies, counted from the middle: in one row, and in two. The stylesheet picks.
 * A card keeps to its row until the whole hand fits in one.
 * @param {Scene} scene @param {string} card
 */
function layout({ hand, dealt }, card) {
  /** @param {string} held */
  const rowOf = (held) =>
    hand.length <= ROW ? 0.5 : Number(dealt.indexOf(held) >= upperRow(dealt));
  const row = hand.filter((held) => rowOf(held) === rowOf(card));
  return {
    "--tier": Math.floor(hand.indexOf(card) / TIER),
    "--in-tier": (hand.indexOf(card) % TIER) - (TIER - 1) / 2,
    "--in-hand": hand.indexOf(card) - (hand.length - 1) / 2,
    "--hand-gaps": Math.max(hand.length - 1, 1),
    "--row": rowOf(card),
    "--in-row": row.indexOf(card) - (row.length - 1) / 2,
    "--row-gaps": Math.max(row.length - 1, 1),
  };
}

/**
 * `picked` is true or false only while cards are being picked.
 * @param {{scene: Scene, card: string, first: boolean, ribbon?: string, raised: boolean,
 *   picked?: boolean, onClick: (event: MouseEvent) => void}} props
 */
function HeldCard({ scene, card, first, ribbon, raised, picked, onClick }) {
  const legal = scene.legal.includes(card) || picked !== undefined;
  const state = legal ? "legal" : scene.legal.length > 0 && "dimmed";
  const word = ribbon || (scene.gained.includes(card) && NEW);
  const isChosen = raised || picked;
  const mark = word ? `, ${word === HINT ? "hinted" : word.toLowerCase()}` : "";
  return html`
    <button class=${classes("held", state, ribbon && "hinted", isChosen && "raised")}
      style=${layout(scene, card)} data-card=${card} tabindex=${first ? 0 : -1}
      aria-label=${cardName(card) + mark} aria-disabled=${!legal} aria-pressed=${picked}
      data-repeats=${!scene.moves.length && !scene.won}
      onClick=${onClick}>
      <span ref=${useTravel(card)}>
        <${Card} card=${card} bold=${settings.largeCards} />
        ${(word || isChosen) && html`<span class="ribbon">${isChosen ? CHOSEN : word}</span>`}
      </span>
    </button>`;
}

/**
 * `ribbon` is the word on the `hinted` card. The children are buttons that stand beside the cards.
 * @param {{scene: Scene, hinted?: string, ribbon?: string, raised?: string, picked?: string[],
 *   onCard: (card: string, byKey: boolean) => void, children?: unknown}} props
 */
export function Hand({ scene, hinted, ribbon = HINT, raised, picked, onCard, children }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  // A dealer's turned card is still on the table; its place in the hand is kept for it.
  const cards = scene.hand.filter((card) => card !== scene.game.laidOut?.(scene)?.card);
  const marked = cards.find((card) => card === hinted);
  const first = marked ?? cards.find((card) => scene.legal.includes(card));
  useHandKeys(ref, { first, hinted: marked, position: scene.position });

  return html`
    <div ref=${ref} class="hand" role="toolbar" aria-label="Your hand">
      ${cards.map(
        (card) => html`
          <${HeldCard} key=${card} scene=${scene} card=${card} first=${card === (first ?? cards[0])}
            ribbon=${card === hinted && ribbon} raised=${card === raised} picked=${picked?.includes(card)}
            onClick=${(/** @type {MouseEvent} */ { detail }) => onCard(card, !detail)} />`,
      )}
      ${children}
    </div>`;
}
