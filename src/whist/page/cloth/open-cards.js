/** Cards that are held face up, to be looked at. The hand that plays is in hand.js. */
import { Card } from "../cards/card.js";
import { classes, html } from "../shell/ui.js";
import { useTravel } from "./motion.js";

/**
 * @import { Marks } from "./types.js"
 * @typedef {{bold?: boolean, onCard?: (card: string) => void}} How
 */

/** @param {{card: string, mark?: Marks[string]} & How} props */
function OpenCard({ card, mark, bold, onCard }) {
  const picking = onCard && { "aria-pressed": Boolean(mark), onClick: () => onCard(card) };
  const choice = picking || (mark?.onTap && { onClick: mark.onTap });
  return html`
    <${choice ? "button" : "span"} ref=${useTravel(card)} class=${classes("open-card", mark?.class)} ...${choice}>
      <${Card} card=${card} bold=${bold} />
      ${mark?.ribbon && html`<span class="ribbon">${mark.ribbon}</span>`}
    <//>`;
}

/** @param {{cards: string[], marks?: Marks} & How} props */
export const OpenCards = ({ cards, marks = {}, ...how }) => html`
  <div class="card-row">
    ${cards.map((card) => html`<${OpenCard} key=${card} card=${card} mark=${marks[card]} ...${how} />`)}
  </div>`;
