import { CardBack } from "../cards/card.js";
import { isJoker, suitOf } from "../cards/names.js";
import { classes, html } from "../shell/ui.js";
import { OpenCards } from "./open-cards.js";
import { placeOf } from "./places.js";
import { sorted } from "./scene.js";
import { emblemOf, fullNameOf, partnerOf, seatName } from "./who.js";

/**
 * @import { Seat as SeatName } from "../shell/types.js"
 * @import { ClothScene as Scene, Marks, Seating, Sitter } from "./types.js"
 */

/** The few words under a name. @param {{view: Seating, seat: SeatName, own: string[], sitter: Sitter}} props */
function Roles({ view, seat, own, sitter: { engine, words = [], compass } }) {
  const all = view.seat && seat === partnerOf(view, view.seat) ? ["partner", ...words] : words;
  return html`
    <span class="roles">
      ${own.map((word) => html` <small class="state">${word}</small>`)}
      ${engine && html` <small class="engine" title=${engine}>${engine}</small>`}
      ${all.map((word) => html` <small class=${word}>${word}</small>`)}
      ${compass && !all.length && html` <small class="compass">${seatName(seat)}</small>`}
      ${seat === view.dealer && html` <small class="dealer">dealer</small>`}
    </span>`;
}

const LONGEST_ROW = 8;

/** @param {string[]} cards */
function halves(cards) {
  const half = Math.ceil(cards.length / 2);
  return [cards.slice(0, half), cards.slice(half)];
}

/** A row a suit, or two for a freak. @param {string[]} cards In their order. @param {Scene} scene */
function suitRows(cards, scene) {
  // Jokers lie with the trumps, or else at the head of the first suit.
  const first = scene.trump ?? suitOf(cards.find((card) => !isJoker(card)) ?? "");
  /** @param {string} card */
  const suitAt = (card) => (isJoker(card) ? first : suitOf(card));
  return [...new Set(cards.map(suitAt))].flatMap((suit) => {
    const row = cards.filter((card) => suitAt(card) === suit);
    return row.length > LONGEST_ROW ? halves(row) : [row];
  });
}

/** A seat's cards as they were when it last took or put away any. @param {Scene} scene @param {SeatName} seat */
function lastSorted({ hands, steps }, seat) {
  let [held, all] = [hands?.[seat] ?? [], hands?.[seat] ?? []];
  for (const { type, seat: mover, move, card, gains = [] } of steps.slice(1)) {
    if (mover !== seat) continue;
    held = [...held.filter((it) => !move || it !== card), ...gains];
    if (gains.length || (move && type !== "played")) all = held;
  }
  return all;
}

/** Each card keeps its row as the others are played. @param {{scene: Scene, seat: SeatName, laid?: string, marks: Marks}} props */
function FaceUp({ scene, seat, laid, marks }) {
  const dealt = sorted(scene, lastSorted(scene, seat));
  const gone = scene.steps.map(({ move, card }) => move && card);
  const rows = laid ? (laid === "halved" ? halves(dealt) : suitRows(dealt, scene)) : [dealt];
  return html`
    <div class="face-up" style=${{ "--rows": rows.length }}>
      ${rows.map((row) => html`<${OpenCards} cards=${row.filter((card) => !gone.includes(card))} marks=${marks} bold />`)}
    </div>`;
}

/** In place of an open hand that is not known. @param {{held: number}} props */
const FaceDown = ({ held }) => html`
  <div class="face-up face-down" role="img" aria-label="${held} unseen">
    <div class="card-row">${Array.from({ length: held }, () => html`<span><${CardBack} /></span>`)}</div>
  </div>`;

/** @param {{held: number}} props */
const Backs = ({ held }) => html`
  <div class="backs" aria-hidden="true">
    ${Array.from(
      { length: held },
      (_, index) =>
        html`<span style=${{ "--turn": index - (held - 1) / 2 }}><${CardBack} /></span>`,
    )}
  </div>`;

/** @param {{held: number}} props */
const Holding = ({ held }) =>
  html` <small class="holding"><${CardBack} />${held}<span> ${held === 1 ? "card" : "cards"}</span></small>`;

/** @param {{figures: [string, string | number][]}} props */
const Figures = ({ figures }) => html`
  <span class="figures">
    ${figures.map(([label, value]) => html` <small>${label} <strong>${value}</strong></small>`)}
  </span>`;

/** A player's name, what stands by it, and their cards. @param {{scene: Scene, seat: SeatName, sitter?: Sitter, marks: Marks}} props */
export function Seat({ scene, seat, sitter = {}, marks }) {
  const { game, view, turn, hands } = scene;
  const { figures = [], words = [], out = false, uncounted } = game.bySeat?.(scene, seat) ?? {};
  const held = scene.held[seat] - Number(game.laidOut?.(scene)?.seat === seat);
  const hidden = seat !== view.seat && !hands;
  const counted = hidden && !out && !uncounted && (game.bySeat || game.pack);
  const { name, style, rows } = placeOf(scene, seat);
  return html`
    <div class=${classes("seat", name, turn === seat && "on-turn", sitter.away && "away", out && "out")}
      style=${style} data-seat=${seat}>
      ${hidden && game.piles && html`<${Backs} held=${held} />`}
      <p class=${classes("plate", counted && "counted")}>
        <b dir="auto" data-emblem=${emblemOf(view, seat)}>${sitter.name || fullNameOf(view, seat)}</b>${" "}
        ${figures.length > 0 && html`<${Figures} figures=${figures} />`}
        <${Roles} view=${view} seat=${seat} own=${words} sitter=${sitter} />
        ${counted && html`<${Holding} held=${held} />`}
      </p>
      ${hands && html`<${hands[seat] ? FaceUp : FaceDown} scene=${scene} seat=${seat} held=${held} laid=${rows} marks=${marks} />`}
    </div>`;
}
