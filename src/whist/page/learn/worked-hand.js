/** A whole hand, a trick at a time, and its score. */
import { CardBack } from "../cards/card.js";
import { count, sideOf } from "../cards/names.js";
import { html, useState } from "../shell/ui.js";
import { HandPicture, TrickPicture, Trumps } from "./diagrams.js";

/**
 * @typedef {Required<import("./diagrams.js").Trick> & {note: string}} NotedTrick
 * @typedef {{NS: number, EW: number}} Tally
 * @typedef {{trump: string, south: string[], tricks: NotedTrick[], won: Tally, points: Tally}} Hand
 */

/** @param {{place: number, places: number, next: string, onStep: (to: number) => void}} props */
export function Stepper({ place, places, next, onStep }) {
  /** A button stays focusable at either end. @param {number} to */
  function step(to) {
    const there = to >= 0 && to < places;
    return { "aria-disabled": !there, onClick: () => there && onStep(to) };
  }
  return html`
    <div class="buttons">
      <button class="button" ...${step(place - 1)}>Back</button>
      <button class="button primary" ...${step(place + 1)}>${next}</button>
    </div>`;
}

/** @param {{hand: Hand}} props */
export function WorkedHand({ hand: { trump, south, tricks } }) {
  const [place, setPlace] = useState(0);
  const played = tricks.slice(0, place + 1);
  const held = south.filter((card) => !played.some((trick) => trick.cards.includes(card)));
  const ours = played.filter((trick) => sideOf(trick.winner) === "NS").length;

  return html`
    <div class="diagram">
      <${Trumps} suit=${trump} />
      <${TrickPicture} trick=${tricks[place]} round />
      <${HandPicture} cards=${held} trump=${trump} />
      <${Stepper} place=${place} places=${tricks.length} next="Next trick" onStep=${setPlace} />
      <p class="narration" role="status">
        <b>Trick ${place + 1} of 13 · You ${ours}, they ${played.length - ours}</b>
        ${" "}${tricks[place].note}
      </p>
    </div>`;
}

/** @param {{tricks: number, name: string}} props */
const Pile = ({ tricks, name }) => html`
  <div class="pile-picture">
    <span class="card-row">
      ${Array.from({ length: tricks }, () => html`<span><${CardBack} /></span>`)}
    </span>
    ${name}
  </div>`;

/** The hand was won by North and South. @param {{hand: Hand}} props */
export const Scored = ({ hand: { won, points } }) => html`
  <div class="diagram pile-pictures">
    <div>
      <p><b>You and North: ${count(points.NS, "point")}</b></p>
      <div class="pile-pictures">
        <${Pile} tricks=${won.NS - points.NS} name="The book" />
        <${Pile} tricks=${points.NS} name=${count(points.NS, "odd trick")} />
      </div>
    </div>
    <div>
      <p><b>East and West: nothing</b></p>
      <${Pile} tricks=${won.EW} name=${count(won.EW, "trick")} />
    </div>
  </div>`;
