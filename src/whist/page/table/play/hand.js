import { Card } from "../../cards/card.js";
import { cardName, suitOf } from "../../cards/names.js";
import { settings } from "../../settings/store.js";
import { classes, html, useRef } from "../../shell/ui.js";
import { useHandKeys } from "./keyboard.js";
import { useTravel } from "./motion.js";

/** @import { Scene } from "../scene.js" */

const ROW = 7;
const HINT = "Hint";

/** How many cards go in the upper of two rows: whole suits, if they fit. @param {string[]} dealt */
const upperRow = (dealt) =>
  [7, 6, 8, 5].find((size) => dealt[size] && suitOf(dealt[size]) !== suitOf(dealt[size - 1])) ??
  ROW;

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
    "--in-hand": hand.indexOf(card) - (hand.length - 1) / 2,
    "--hand-gaps": Math.max(hand.length - 1, 1),
    "--row": rowOf(card),
    "--in-row": row.indexOf(card) - (row.length - 1) / 2,
    "--row-gaps": Math.max(row.length - 1, 1),
  };
}

/**
 * @param {{scene: Scene, card: string, first: boolean, ribbon?: string, raised: boolean,
 *   onClick: () => void}} props
 */
function HeldCard({ scene, card, first, ribbon, raised, onClick }) {
  const legal = scene.legal.includes(card);
  const state = legal ? "legal" : scene.legal.length > 0 && "dimmed";
  const mark = ribbon ? `, ${ribbon === HINT ? "hinted" : ribbon.toLowerCase()}` : "";
  return html`
    <button class=${classes("held", state, ribbon && "hinted", raised && "raised")}
      style=${layout(scene, card)} data-card=${card} tabindex=${first ? 0 : -1}
      aria-label=${cardName(card) + mark} aria-disabled=${!legal}
      onClick=${onClick}>
      <span ref=${useTravel(card)}>
        <${Card} card=${card} bold=${settings.largeCards} />
        ${ribbon && html`<span class="ribbon">${ribbon}</span>`}
      </span>
    </button>`;
}

/**
 * `ribbon` is the word on the `hinted` card.
 * @param {{scene: Scene, hinted?: string, ribbon?: string, raised?: string,
 *   onCard: (card: string) => void}} props
 */
export function Hand({ scene, hinted, ribbon = HINT, raised, onCard }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  // A dealer's turned card is still on the table; its place in the hand is kept for it.
  const cards = scene.hand.filter((card) => card !== scene.turnedUp);
  const first = hinted ?? cards.find((card) => scene.legal.includes(card));
  useHandKeys(ref, { first, hinted, position: scene.position });

  return html`
    <div ref=${ref} class="hand" role="toolbar" aria-label="Your hand">
      ${cards.map(
        (card) => html`
          <${HeldCard} key=${card} scene=${scene} card=${card} first=${card === (first ?? cards[0])}
            ribbon=${card === hinted && ribbon} raised=${card === raised} onClick=${() => onCard(card)} />`,
      )}
    </div>`;
}
