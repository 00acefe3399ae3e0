/** Pictures of cards. A card is as wide as the CSS variable `--card`. */

import { noAnswer } from "../shell/api.js";
import { edition } from "../shell/edition.js";
import { classes, html } from "../shell/ui.js";
import { INDICES } from "./indices.js";
import { cardName, indexOf, isJoker, JOKERS, rankOf, SUIT_NAMES, suitOf } from "./names.js";
import { PIPS, SIGNS } from "./pips.js";

/** @param {string} card */
const courtPicture = (card) =>
  edition.file(`cards/${isJoker(card) ? "jokers" : "courts"}/${card}.svg`);

const RETRY_MS = 3000;

/** A picture that did not arrive is asked for again, for as long as its card shows. @param {Event} event */
function askAgain({ target }) {
  const image = /** @type {SVGImageElement} */ (target);
  setTimeout(() => image.isConnected && image.setAttribute("href", image.href.baseVal), RETRY_MS);
}

/** @param {string} suit @param {number} x @param {number} y @param {number} scale */
const sign = (suit, x, y, scale) =>
  html`<path d=${SIGNS[suit]} transform="translate(${x} ${y}) scale(${scale})" />`;

/** @param {string} card @param {number} x @param {number} y @param {number} size */
const rank = (card, x, y, size) =>
  html`<path d=${INDICES[rankOf(card)]} transform="translate(${x} ${y}) scale(${size / 400})" />`;

/** @param {string} card */
function centre(card) {
  const suit = suitOf(card);
  if (card[1] in PIPS) {
    const size = Number(card[1]) <= 3 ? 0.62 : Number(card[1]) <= 6 ? 0.44 : 0.4;
    // The panel keeps the corners' signs from being counted with the pips.
    return html`
      <rect class="card-rule card-panel" x="-52" y="-140" width="104" height="280" />
      ${PIPS[card[1]].map(([x, y]) => sign(suit, x, y, y > 0 ? -size : size))}`;
  }
  if (card[1] === "A") {
    return html`
      <ellipse class="card-rule" rx="66" ry="84" />
      <ellipse class="card-rule fine" rx="60" ry="78" />
      ${sign(suit, 0, -2, 0.98)}`;
  }
  return html`
    <image href=${courtPicture(card)} x="-88" y="-140" width="176" height="280"
      preserveAspectRatio="none" onError=${askAgain} />
    <path class="card-corner" d="M-120-150h68v124h-68zM120 150h-68v-124h68z" />
    <path class="card-rule" d="M-52-140H88V26H52V140H-88V-26H-52Z" />`;
}

/** @param {string} card */
function classicFace(card) {
  const corner = () => [rank(card, -84, -101, 76), sign(suitOf(card), -85, -58, 0.48)];
  return html`${centre(card)}${corner()}<g transform="rotate(180)">${corner()}</g>`;
}

/** @param {string} card */
const boldFace = (card) => [
  rank(card, -66, -74, 112),
  sign(suitOf(card), -68, -10, 0.72),
  sign(suitOf(card), 38, 82, 1.26),
];

/**
 * `bold` trades pips and pictures for a giant index: for small sizes, and for weak eyes.
 * @param {{card: string, bold?: boolean, class?: string, style?: object}} props
 */
export const Card = ({ card, bold = false, class: extra, style }) => html`
  <svg class=${classes("card", `suit-${suitOf(card)}`, extra)} viewBox="-120 -168 240 336"
    role="img" aria-label=${cardName(card)} style=${style}>
    ${bold ? boldFace(card) : classicFace(card)}
  </svg>`;

export const CardBack = () => html`<span class="card back"></span>`;

/** Overlapping cards, in the order given. @param {{cards: string[], bold?: boolean}} props */
export const CardRow = ({ cards, bold = false }) => html`
  <span class="card-row">
    ${cards.map((card) => html`<span key=${card}><${Card} card=${card} bold=${bold} /></span>`)}
  </span>`;

/** Cards as an ornament: a small one of three, unless it has a class. @param {{cards: string[], class?: string}} props */
export const Fan = ({ cards, class: kind = "guide-fan" }) => html`
  <span class="fanned ${kind}" aria-hidden="true">
    ${cards.map((card, at) => html`<${Card} card=${card} style=${{ "--turn": at - (cards.length - 1) / 2 }} />`)}
  </span>`;

/** A suit's sign, as large as the text around it. @param {{suit: string}} props */
export const SuitSign = ({ suit }) => html`
  <svg class="sign suit-${suit}" viewBox="-52 -52 104 104" role="img"
    aria-label=${SUIT_NAMES[suit] ?? "joker"}><path d=${SIGNS[suit]} /></svg>`;

/** A card within a line of text: "10♥". @param {{card: string}} props */
export const CardTag = ({ card }) => html`
  <span class="card-tag suit-${suitOf(card)}" role="img" aria-label=${cardName(card)}>
    ${indexOf(card)}<${SuitSign} suit=${suitOf(card)} />
  </span>`;

/** The pictures that have arrived, held so that the browser keeps them. @type {Map<string, HTMLImageElement>} */
const courts = new Map();

/** @param {string} card */
async function fetchCourt(card) {
  const picture = Object.assign(new Image(), { src: courtPicture(card) });
  await picture.decode().catch(() => Promise.reject(noAnswer()));
  courts.set(card, picture);
}

/** @param {string[]} cards */
const fetchAhead = (cards) =>
  Promise.all(cards.filter((card) => !courts.has(card)).map(fetchCourt));

/** Fetches the twelve pictures ahead, so that no court card is played with an empty face. */
export function fetchCourts() {
  return fetchAhead([..."SHDC"].flatMap((suit) => [..."KQJ"].map((court) => suit + court)));
}

/** The same, for the two pictures that only a pack with jokers has. */
export const fetchJokers = () => fetchAhead(JOKERS);
