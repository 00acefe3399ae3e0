/** The table with all four hands face up. */
import { Card } from "../../cards/card.js";
import { cardName, leftOf, otherSide, SEAT_NAMES, SEATS, sideOf } from "../../cards/names.js";
import { sortHand } from "../../cards/order.js";
import { classes, html, useRef } from "../../shell/ui.js";
import { Trump } from "../parts.js";
import { layOut, placeOf } from "./layout.js";
import { holderOf, nameAt, nearSeat, positionAt } from "./position.js";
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

/** @param {{hand: Hand, seat: Seat, held: string[], won: boolean}} props */
function Plate({ hand, seat, held, won }) {
  const name = nameAt(hand, seat);
  const cards = sortHand(held, hand.trump).map(cardName).join(", ");
  return html`
    <p class=${classes("board-seat", placeOf(hand, seat), won && "won")}>
      <span>${SEAT_NAMES[seat]}${name !== SEAT_NAMES[seat] && html` · <bdi>${name}</bdi>`}</span>
      <span class="unseen"> holds ${cards || "no more cards"}.</span>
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

/** @param {{hand: Hand, step: number, verdict?: Verdict, onStep: (step: number) => void}} props */
export function Board({ hand, step, verdict, onStep }) {
  const { trick, trickNumber, winner, held, taken } = positionAt(hand, step);
  const spots = layOut(hand, step);
  const side = sideOf(nearSeat(hand));
  const swipe = useSwipe((by) => onStep(step + by));
  const better = verdict && betterCard(verdict);

  /** @param {string} card */
  function lying(card) {
    const { x, y, layer, gone } = spots.get(card) ?? {};
    const kind = classes(
      "board-card",
      gone && "gone",
      card === trick.at(-1) && `latest ${verdict?.verdict ?? ""}`,
      winner && trick.includes(card) && holderOf(hand, card) !== winner && "beaten",
      card === better && "better",
    );
    return html`
      <span key=${card} class=${kind} style=${{ "--x": x, "--y": y, zIndex: layer }}>
        <${Card} card=${card} bold />
      </span>`;
  }

  return html`
    <div class="board" role="group" aria-label="The four hands" ...${swipe}>
      <p class="board-note top-left"><span class="unseen">Trumps: </span><${Trump} trump=${hand.trump} /></p>
      <p class="board-note top-right">Trick <b>${trickNumber}</b></p>
      <${Taken} hand=${hand} side=${side} taken=${taken(side)} corner="bottom-left" />
      <${Taken} hand=${hand} side=${otherSide(side)} taken=${taken(otherSide(side))}
        corner="bottom-right" />
      ${SEATS.map((_, places) => {
        const seat = leftOf(nearSeat(hand), places);
        return html`<${Plate} hand=${hand} seat=${seat} held=${held(seat)} won=${seat === winner} />`;
      })}
      <div class="board-cards" aria-hidden="true">
        ${SEATS.flatMap((seat) => hand.hands[seat]).map(lying)}
      </div>
    </div>`;
}
