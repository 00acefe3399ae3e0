/** The one cloth: seats, the trick and the piles, for a table, a review, a puzzle or a lesson. */
import { Card, CardBack } from "../cards/card.js";
import { count } from "../cards/names.js";
import { settings } from "../settings/store.js";
import { classes, html } from "../shell/ui.js";
import { useTravel } from "./motion.js";
import { trickWord } from "./scene.js";
import { Seat } from "./seat.js";
import { Trick } from "./trick.js";
import { sideName, sidesOf } from "./who.js";

/** @import { ClothScene as Scene, Options } from "./types.js" */

export const styles = ["felt", "seats", "trick"].map((name) => `cloth/css/${name}.css`);

/**
 * A side's tricks, laid so that they can be counted, with a gap after the first six.
 * @param {{scene: Scene, side: import("../shell/types.js").Side, corner: string}} props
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
  const pack = !scene.hands && scene.game.pack?.(scene);
  if (!pack) return null;
  // The turned card is first shown in the middle.
  const card = scene.stage !== "turning" && pack.card;
  return html`
    <div class="pack">
      <div>${pack.backs && html`<${CardBack} />`}${card && html`<${TopCard} key=${card} card=${card} />`}</div>
      <p>${pack.label}</p>
    </div>`;
}

/** It fills its parent, which has the class `felt`. @param {Options} options */
export function Cloth({ scene, marks = {}, led, sitterAt, occasion, turn = {}, onTap, children }) {
  const { game, view, trick, taken } = scene;
  const [ours, theirs] = sidesOf(view);
  const piled = game.piles && !game.unpiled?.(scene);
  const shape = scene.hands ? "open" : game.piles ? "cross" : "ring";
  const opening = game.Middle && !trick.length && !taken.length;
  const choosing = scene.moves.length > 0 && !scene.legal.length;
  return html`
    <div class=${classes("cloth", shape, opening && "opening", choosing && "asking")}
      data-seats=${view.seats.length} data-repeats=${onTap && !(scene.won && settings.trickWaits)} onClick=${onTap}>
      ${view.seats.map((seat) => html`<${Seat} scene=${scene} seat=${seat} sitter=${sitterAt?.(seat)} marks=${marks} />`)}
      ${piled && html`<${Pile} scene=${scene} side=${ours} corner="ours" />`}
      ${piled && html`<${Pile} scene=${scene} side=${theirs} corner="theirs" />`}
      <${Pack} scene=${scene} />
      <${Trick} scene=${scene} marks=${marks} led=${led} />
      ${game.Centre && html`<${game.Centre} scene=${scene} turn=${turn} />`}
      ${children}
      <p class="occasion">${occasion}</p>
    </div>`;
}
