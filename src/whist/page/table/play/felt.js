import { Card, CardBack } from "../../cards/card.js";
import { count } from "../../cards/names.js";
import { settings } from "../../settings/store.js";
import { classes, html } from "../../shell/ui.js";
import { grouped, READABLE_DIGITS, sealShown, shownNumber } from "../deal-number.js";
import { trickWord } from "../scene.js";
import { sideName, sidesOf } from "../who.js";
import { useTravel } from "./motion.js";
import { Seat } from "./seat.js";
import { Trick } from "./trick.js";

/** @import { Scene } from "../../games/types.js" */

/**
 * A side's tricks, laid so that they can be counted, with a gap after the first six.
 * @param {{scene: Scene, side: import("../../shell/types.js").Side, corner: string}} props
 */
function Pile({ scene, side, corner }) {
  const tricks = scene.tricks[side];
  return html`
    <div class="pile ${corner}">
      <p><bdi>${sideName(scene.view, side)}</bdi><span class="pile-count">: ${count(tricks, trickWord(scene))}</span></p>
      <div class="pile-tricks" data-pile=${side} aria-hidden="true">
        ${Array.from({ length: tricks }, () => html`<${CardBack} />`)}
      </div>
    </div>`;
}

/** @param {{card: string}} props */
const TopCard = ({ card }) => html`
  <span ref=${useTravel(card)} data-card=${card}><${Card} card=${card} bold=${settings.largeCards} /></span>`;

/** The stock, or the cards that were not dealt. @param {{scene: Scene}} props */
function Pack({ scene }) {
  const pack = scene.game.pack?.(scene);
  if (!pack) return null;
  // The turned card is first shown in the middle.
  const card = scene.stage !== "turning" && pack.card;
  return html`
    <div class="pack">
      <div>${pack.backs && html`<${CardBack} />`}${card && html`<${TopCard} key=${card} card=${card} />`}</div>
      <p>${pack.label}</p>
    </div>`;
}

/** @param {{scene: Scene, onClick: () => void}} props */
function DealLabel({ scene, onClick }) {
  const number = shownNumber(scene);
  if (!number && !sealShown(scene.view, scene.view.deal_hash)) return null;
  const readable = number && number.length <= READABLE_DIGITS;
  const short = readable && html`Deal <span>${grouped(number)}</span>`;
  return html`
    <button class="deal-label" onClick=${onClick}>
      ${short || (number ? "Deal number" : "Sealed deal")}
    </button>`;
}

/** What sort of hand this is, when it is not simply one of a game. @param {Scene} scene */
function occasion(scene) {
  const { game, view } = scene;
  if (view.kind === "practice") return "Practice";
  if (view.series) {
    const name = view.kind === "daily" ? "Deal of the day" : "Challenge";
    return `${name}: ${view.hand_number} of ${view.series.hands}`;
  }
  if (!view.seat) return "You are watching";
  return game.occasion?.(scene) ?? "";
}

/**
 * The children lie in the middle of the cloth. `Result` takes the cloth's place when the hand is over.
 * @param {{scene: Scene, onTap: () => void, onDeal: () => void, Result?: unknown,
 *   children?: unknown}} props
 */
export function Felt({ scene, onTap, onDeal, Result, children }) {
  const { game, view, trick, taken } = scene;
  const [ours, theirs] = sidesOf(view);
  const piled = game.piles && !game.unpiled?.(scene);
  const opening = game.Middle && !trick.length && !taken.length;
  const choosing = scene.moves.length > 0 && !scene.legal.length;
  const inPlay = html`
    <div class=${classes("cloth", game.piles ? "cross" : "ring", opening && "opening", choosing && "asking")}
      key=${view.hand_number} data-seats=${view.seats.length} onClick=${onTap}>
      ${view.seats.map((seat) => html`<${Seat} scene=${scene} seat=${seat} />`)}
      ${piled && html`<${Pile} scene=${scene} side=${ours} corner="ours" />`}
      ${piled && html`<${Pile} scene=${scene} side=${theirs} corner="theirs" />`}
      <${Pack} scene=${scene} />
      <${Trick} scene=${scene} />
      ${children}
      <p class="occasion">${occasion(scene)}</p>
    </div>`;
  return html`
    <div class="felt">
      ${scene.result ? html`<${Result} scene=${scene} row=${scene.result} />` : inPlay}
      <${DealLabel} scene=${scene} onClick=${onDeal} />
    </div>`;
}
