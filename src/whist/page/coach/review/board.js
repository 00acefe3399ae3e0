/** The cloth with every hand face up, and the coach's marks on it. */
import { SEAT_NAMES } from "../../cards/names.js";
import { Cloth } from "../../cloth/cloth.js";
import { MoveTag } from "../../cloth/tricks.js";
import { html, useRef } from "../../shell/ui.js";
import { Trump } from "../parts.js";
import { kindOf, Sign } from "./grades.js";
import { nameAt, partOf } from "./position.js";
import { betterMove } from "./verdicts.js";

/** @import { api, Seat } from "../../shell/types.js" */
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

/** The judged seat is at the bottom. @param {{hand: Hand, step: number, seat: Seat, verdict?: api.VerdictShown, onStep: (step: number) => void}} props */
export function Board({ hand, step, seat, verdict, onStep }) {
  const { move = "", card, seat: mover = null } = hand.made[step - 1] ?? {};
  // The plate that is lit is that of the move under discussion.
  const scene = { ...hand.sceneAt(step, seat), turn: mover };
  const kind = verdict && kindOf(verdict);
  const sign = kind && kind !== "forced" && html`<${Sign} kind=${kind} />`;
  const better = { class: "better", ribbon: verdict?.from_view.instead ? "Better" : "Luckier" };
  const marks = {
    [(verdict && betterMove(verdict)) ?? ""]: better,
    [move]: { class: kind ? `latest grade-${kind}` : "latest", sign },
  };
  /** @param {Seat} each */
  const sitterAt = (each) => ({
    compass: each in SEAT_NAMES && nameAt(hand, each) !== SEAT_NAMES[each],
  });
  const swipe = useSwipe((by) => onStep(step + by));
  return html`
    <div class="felt board" role="group" aria-label="All the hands" ...${swipe}>
      <${Cloth} scene=${scene} marks=${marks} led sitterAt=${sitterAt} occasion=${partOf(hand, Math.max(step - 1, 0))}>
        <p class="corner"><span class="unseen">Trumps: </span><${Trump} trump=${scene.trump} /></p>
        ${move && !card && html`<p class="spoken"><${MoveTag} move=${move} />${sign}</p>`}
      <//>
    </div>`;
}
