import { CardBack } from "../../cards/card.js";
import { count, SEATS } from "../../cards/names.js";
import { html } from "../../shell/ui.js";
import { grouped, READABLE_DIGITS, shownNumber } from "../deal-number.js";
import { Result } from "../results/result.js";
import { sideName, sidesOf } from "../who.js";
import { Seat } from "./seat.js";
import { Trick } from "./trick.js";

/** @import { Scene } from "../scene.js" */

/**
 * A side's tricks, laid so that they can be counted, with a gap after the book.
 * @param {{scene: Scene, side: import("../../shell/types.js").Side, corner: string}} props
 */
function Pile({ scene, side, corner }) {
  const tricks = scene.tricks[side];
  return html`
    <div class="pile ${corner}">
      <p>${sideName(scene.view, side)}<span class="pile-count">: ${count(tricks, "trick")}</span></p>
      <div class="pile-tricks" data-pile=${side} aria-hidden="true">
        ${Array.from({ length: tricks }, () => html`<${CardBack} />`)}
      </div>
    </div>`;
}

/** @param {{scene: Scene, onClick: () => void}} props */
function DealLabel({ scene, onClick }) {
  const number = shownNumber(scene);
  if (!number && !scene.view.deal_hash) return null;
  const readable = number && number.length <= READABLE_DIGITS;
  const short = readable && html`Deal <span>${grouped(number)}</span>`;
  return html`
    <button class="deal-label" onClick=${onClick}>
      ${short || (number ? "Deal number" : "Sealed deal")}
    </button>`;
}

/** What sort of hand this is, when it is not simply one of a game. @param {Scene} scene */
function occasion({ view, rubber, winner }) {
  if (view.kind === "practice") return "Practice";
  if (view.series) {
    const name = view.kind === "daily" ? "Deal of the day" : "Challenge";
    return `${name}: ${view.hand_number} of ${view.series.hands}`;
  }
  if (!view.seat) return "You are watching";
  return rubber ? `Game ${rubber.games.length + (winner ? 0 : 1)} of the rubber` : "";
}

/** @param {{scene: Scene, onTap: () => void, onDeal: () => void}} props */
export function Felt({ scene, onTap, onDeal }) {
  const [ours, theirs] = sidesOf(scene.view);
  const inPlay = html`
    <div class="cloth" key=${scene.view.hand_number} onClick=${onTap}>
      ${SEATS.map((seat) => html`<${Seat} scene=${scene} seat=${seat} />`)}
      <${Pile} scene=${scene} side=${ours} corner="ours" />
      <${Pile} scene=${scene} side=${theirs} corner="theirs" />
      <${Trick} scene=${scene} />
      <p class="occasion">${occasion(scene)}</p>
    </div>`;
  return html`
    <div class="felt">
      ${scene.result ? html`<${Result} scene=${scene} row=${scene.result} />` : inPlay}
      <${DealLabel} scene=${scene} onClick=${onDeal} />
    </div>`;
}
