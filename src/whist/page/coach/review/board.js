/** The cloth with every hand face up, and the coach's marks on it. */
import { Card } from "../../cards/card.js";
import { SEAT_NAMES } from "../../cards/names.js";
import { Cloth } from "../../cloth/cloth.js";
import { MoveTag } from "../../cloth/tricks.js";
import { fullNameOf } from "../../cloth/who.js";
import { html, useRef } from "../../shell/ui.js";
import { Trump } from "../parts.js";
import { kindOf, Sign } from "./grades.js";
import { partOf } from "./position.js";
import { betterMove } from "./verdicts.js";

/** @import { api, Seat } from "../../shell/types.js" */
/** @import { ClothScene, Marks } from "../../cloth/types.js" */
/** @import { Children } from "../../shell/ui.js" */
/** @import { Hand } from "./position.js" */

const SWIPE_PX = 45;

/** @param {(by: number) => void} onSwipe */
function useSwipe(onSwipe) {
  const start = useRef(0);
  return {
    onPointerDown: (/** @type {PointerEvent} */ event) => {
      start.current = event.clientX;
    },
    onPointerUp: (/** @type {PointerEvent} */ event) => {
      const moved = start.current - event.clientX;
      if (event.pointerType !== "mouse" && Math.abs(moved) > SWIPE_PX) onSwipe(Math.sign(moved));
    },
  };
}

/** The trump, and the card that lies turned up if it is played for. @param {{scene: ClothScene}} props */
function Corner({ scene }) {
  const { game, trump } = scene;
  const heading = game.heading?.(scene);
  const prize = game.unpiled?.(scene) && scene.faceUp;
  return html`
    <p class="corner">
      ${trump || !heading ? html`<span class="unseen">Trumps: </span><${Trump} trump=${trump} />` : heading.head}
      ${!trump && heading?.small && html` <small>${heading.small}</small>`}
    </p>
    ${prize && html`<p class="prize"><${Card} card=${prize} bold />Played for</p>`}`;
}

/** @param {{scene: ClothScene, marks: Marks, occasion: string, onSwipe: (by: number) => void, children?: Children}} props */
export function Board({ scene, marks, occasion, onSwipe, children }) {
  /** @param {Seat} each */
  const sitterAt = (each) => ({
    compass: each in SEAT_NAMES && fullNameOf(scene.view, each) !== SEAT_NAMES[each],
  });
  return html`
    <div class="felt board" role="group" aria-label="All the hands" ...${useSwipe(onSwipe)}>
      <${Cloth} scene=${scene} marks=${marks} led sitterAt=${sitterAt} occasion=${occasion}>
        <${Corner} scene=${scene} />
        ${children}
      <//>
    </div>`;
}

/** The judged seat is at the bottom. @param {{hand: Hand, step: number, seat: Seat, verdict?: api.VerdictShown, onStep: (step: number) => void}} props */
export function JudgedBoard({ hand, step, seat, verdict, onStep }) {
  const { move = "", type, seat: mover = null } = hand.made[step - 1] ?? {};
  // The plate that is lit is that of the move under discussion.
  const scene = { ...hand.sceneAt(step, seat), turn: mover };
  const kind = verdict && kindOf(verdict);
  const sign = kind && kind !== "forced" && html`<${Sign} kind=${kind} />`;
  const better = { class: "better", ribbon: verdict?.from_view.instead ? "Better" : "Luckier" };
  const marks = {
    [(verdict && betterMove(verdict))?.replace("discard:", "") ?? ""]: better,
    [move]: { class: kind ? `latest grade-${kind}` : "latest", sign },
  };
  return html`
    <${Board} scene=${scene} marks=${marks} occasion=${partOf(hand, Math.max(step - 1, 0))} onSwipe=${(/** @type {number} */ by) => onStep(step + by)}>
      ${move && type !== "played" && html`<p class="spoken"><${MoveTag} move=${move} short=${move !== "pass"} />${sign}</p>`}
    <//>`;
}
