/** The table with all four hands face up. */
import { Card } from "../../cards/card.js";
import { cardName, otherSide, SEAT_NAMES, SEATS, sideOf } from "../../cards/names.js";
import { sortHand } from "../../cards/order.js";
import { classes, html, useRef } from "../../shell/ui.js";
import { Trump } from "../parts.js";
import { kindOf, Sign } from "./grades.js";
import { layOut, placeOf } from "./layout.js";
import { holderOf, nameAt, positionAt } from "./position.js";
import { betterCard } from "./verdicts.js";

/** @import { Seat, Side } from "../../shell/types.js" */
/** @import { Hand, Verdict } from "../types.js" */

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

/** @param {{hand: Hand, seat: Seat, place: string, held: string[], won: boolean}} props */
function Plate({ hand, seat, place, held, won }) {
  const name = nameAt(hand, seat);
  const cards = sortHand(held, hand.trump).map(cardName).join(", ");
  return html`
    <p class=${classes("board-seat", place, won && "won")}>
      <span>${SEAT_NAMES[seat]}${name !== SEAT_NAMES[seat] && html` · <bdi>${name}</bdi>`}</span>
      <span class="unseen">: ${cards || "no more cards"}.</span>
    </p>`;
}

/** @param {{hand: Hand, side: Side, taken: number, corner: string}} props */
function Taken({ hand, side, taken, corner }) {
  const ours = hand.seat && (sideOf(hand.seat) === side ? "Us" : "Them");
  return html`
    <p class="board-note ${corner}">
      ${ours ?? [...side].join("–")} <b>${taken}</b><span class="unseen"> tricks so far</span>
    </p>`;
}

/** @typedef {{hand: Hand, step: number, seat: Seat, verdict?: Verdict}} Shown */

/** All 52 cards stay in the page, so that each glides to its next place. @param {Shown} props */
function Cards({ hand, step, seat, verdict }) {
  const { trick, winner } = positionAt(hand, step);
  const spots = layOut(hand, step, seat);
  const better = verdict && betterCard(verdict);
  const latest = trick.at(-1);

  /** @param {string} card */
  const at = (card) => ({ "--x": spots[card].x, "--y": spots[card].y });

  /** @param {string} card */
  function lying(card) {
    const kind = classes(
      "board-card",
      spots[card].lie,
      card === latest && `latest ${verdict ? `grade-${kindOf(verdict)}` : ""}`,
      winner && trick.includes(card) && holderOf(hand, card) !== winner && "beaten",
      card === better && "better",
    );
    return html`
      <span key=${card} class=${kind} style=${{ ...at(card), zIndex: spots[card].layer }}>
        <${Card} card=${card} bold />
        ${card === trick[0] && html`<span class="board-led">Led</span>`}
        ${card === latest && verdict && verdict.verdict !== "forced" && html`<${Sign} kind=${kindOf(verdict)} />`}
      </span>`;
  }

  return html`
    <div class="board-cards" aria-hidden="true">
      ${SEATS.flatMap((each) => hand.hands[each]).map(lying)}
      ${
        better &&
        html`<span key=${step} class="board-flag" style=${at(better)}>
          ${verdict.from_view.instead ? "Better" : "Luckier"}
        </span>`
      }
    </div>`;
}

/** The judged seat is at the bottom. @param {Shown & {onStep: (step: number) => void}} props */
export function Board({ onStep, ...shown }) {
  const { hand, step, seat } = shown;
  const { trickNumber, winner, held, taken } = positionAt(hand, step);
  const [ours, theirs] = [sideOf(seat), otherSide(sideOf(seat))];
  const swipe = useSwipe((by) => onStep(step + by));
  return html`
    <div class="board" role="group" aria-label="The four hands" ...${swipe}>
      <p class="board-note top-left"><span class="unseen">Trumps: </span><${Trump} trump=${hand.trump} /></p>
      <p class="board-note top-right">Trick <b>${trickNumber}</b></p>
      <${Taken} hand=${hand} side=${ours} taken=${taken(ours)} corner="bottom-left" />
      <${Taken} hand=${hand} side=${theirs} taken=${taken(theirs)} corner="bottom-right" />
      ${SEATS.map(
        (each) => html`
          <${Plate} hand=${hand} seat=${each} place=${placeOf(each, seat)} held=${held(each)}
            won=${each === winner} />`,
      )}
      <${Cards} ...${shown} />
    </div>`;
}
