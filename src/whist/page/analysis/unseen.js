/** Where the cards that a player could not see probably lay. */
import { CardTag } from "../cards/card.js";
import { count, isJoker, SUIT_NAMES } from "../cards/names.js";
import { sorted } from "../cloth/scene.js";
import { nameOf, seatsOf } from "../cloth/who.js";
import { Ledger } from "../coach/parts.js";
import { Failure } from "../shell/fields.js";
import { html, useState } from "../shell/ui.js";
import { useAnswer } from "./asking.js";

/**
 * @import { ClothScene } from "../cloth/types.js"
 * @typedef {Record<string, Record<string, number>>} Chances By card and seat.
 */

const TOP_CARDS = 3;

/** To the nearest 5, which is all that a sample can tell. @param {number} chance */
function Chance(chance) {
  const percent = Math.min(Math.max(5 * Math.round(20 * chance), 5), 95);
  const words = chance < 0.0005 ? "–" : chance > 0.9995 ? "Sure" : `${percent}%`;
  return html`<td class="chance" style=${{ "--share": chance }}>${words}</td>`;
}

/** @param {{scene: ClothScene, chances: Chances}} props */
function BySuit({ scene, chances }) {
  const cards = sorted(scene, Object.keys(chances));
  if (!cards.length) return html`<p>No card is unseen.</p>`;
  const seats = seatsOf(scene.view).filter((seat) => seat in chances[cards[0]]);
  /** @param {string} card */
  const suitOf = (card) => scene.game.suitOf?.(card, scene) ?? (isJoker(card) ? "" : card[0]);
  /** @param {string} card */
  const inAll = (card) => seats.reduce((sum, seat) => sum + chances[card][seat], 0);
  const elsewhere = cards.some((card) => inAll(card) < 0.99);
  /** @param {string} card @returns {number[]} */
  const places = (card) => [
    ...seats.map((seat) => chances[card][seat]),
    ...(elsewhere ? [1 - inAll(card)] : []),
  ];

  /** @param {string} suit */
  function body(suit) {
    const out = cards.filter((card) => suitOf(card) === suit);
    const lengths = places(out[0]).map((_, at) =>
      out.reduce((sum, card) => sum + places(card)[at], 0),
    );
    return html`
      <tbody>
        <tr class="suit-lengths">
          <th scope="row">${count(out.length, SUIT_NAMES[suit]?.slice(0, -1) ?? "joker")}</th>
          ${lengths.map((length) => html`<td>${length < 0.005 ? "none" : length.toFixed(1)}</td>`)}
        </tr>
        ${out.slice(0, TOP_CARDS).map((card) => html`<tr><th scope="row"><${CardTag} card=${card} /></th>${places(card).map(Chance)}</tr>`)}
      </tbody>`;
  }
  const head = ["Unseen", ...seats.map((seat) => html`<bdi>${nameOf(scene.view, seat)}</bdi>`)];
  return html`
    <${Ledger} label="Where the unseen cards probably lay" head=${elsewhere ? [...head, "In no hand"] : head}>
      ${[...new Set(cards.map(suitOf))].map(body)}
    <//>`;
}

/** @param {{scene: ClothScene, link: string}} props */
function Answer({ scene, link }) {
  const { data: answer, error } = useAnswer("unseen", link);
  if (answer) return html`<${BySuit} scene=${scene} chances=${answer.cards} />`;
  return error ? html`<${Failure} message=${error} />` : html`<p role="status">Working it out…</p>`;
}

/** @param {{scene: ClothScene, link: string, knower: string}} props */
export function Unseen({ scene, link, knower }) {
  const [open, setOpen] = useState(false);
  return html`
    <details class="unfold whereabouts" onToggle=${(/** @type {any} */ event) => setOpen(event.target.open)}>
      <summary>Where did the unseen cards probably lie?</summary>
      <p class="aside">
        As ${knower} could judge it from the play so far: how many of each suit each player held on
        average, and who had its best cards.
      </p>
      ${open && html`<${Answer} key=${link} scene=${scene} link=${link} />`}
    </details>`;
}
