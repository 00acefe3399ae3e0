/** Tricks and hands, laid out on a patch of baize. */
import { Card, SuitSign } from "../cards/card.js";
import { capital, leftOf, SEAT_NAMES, SUIT_NAMES } from "../cards/names.js";
import { sortHand } from "../cards/order.js";
import { classes, html } from "../shell/ui.js";

/**
 * @import { Seat } from "../shell/types.js"
 * @typedef {{leader: Seat, cards: string[], winner?: Seat}} Trick
 */

/** @param {{suit: string}} props */
export const Trumps = ({ suit }) => html`
  <p class="trumps-are">
    <span aria-hidden="true"><${SuitSign} suit=${suit} /></span>
    ${capital(SUIT_NAMES[suit])} are trumps
  </p>`;

/**
 * The cards in the order played, and a place for the next one. `round` seats them at a table.
 * @param {{trick: Trick, round?: boolean}} props
 */
export function TrickPicture({ trick: { leader, cards, winner }, round = false }) {
  const places = cards.length < 4 ? [...cards, null] : cards;
  return html`
    <ol class=${round ? "trick-round" : "trick-line"}>
      ${places.map((card, place) => {
        const seat = leftOf(leader, place);
        const did = [place === 0 && card && round && "leads", seat === winner && "wins"];
        return html`
          <li key=${card} class=${classes(`at-${seat}`, seat === winner && "takes-it")}>
            <span class="played-by">
              ${SEAT_NAMES[seat]}
              <span class=${round ? "" : "unseen"}> ${did.filter(Boolean).join(", ")}</span>
            </span>
            ${card ? html`<${Card} card=${card} />` : html`<span class="card-to-come">?</span>`}
          </li>`;
      })}
    </ol>`;
}

/**
 * The reader's cards, as held. The `chosen` one is drawn a little way out.
 * @param {{cards: string[], trump: string | null, downtown?: boolean, chosen?: string}} props
 */
export const HandPicture = ({ cards, trump, downtown, chosen }) => html`
  <div class="card-row hand-picture" role="group" aria-label="Your cards">
    ${sortHand(cards, trump, downtown).map(
      (card) => html`
        <span key=${card}><${Card} card=${card} class=${classes(card === chosen && "drawn-out")} /></span>`,
    )}
  </div>`;
