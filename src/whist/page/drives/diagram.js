/** A deal as it is printed in a card book: each hand by suits, around the compass. */
import { SuitSign } from "../cards/card.js";
import { indexOf, suitOf } from "../cards/names.js";
import { sortHand } from "../cards/order.js";
import { html } from "../shell/ui.js";
import { seatName } from "./words.js";

/** @param {{seat: string, cards: string[]}} props */
function Holding({ seat, cards }) {
  /** @param {string} suit */
  function line(suit) {
    const ranks = sortHand(cards.filter((card) => suitOf(card) === suit)).map(indexOf);
    return html`<span><${SuitSign} suit=${suit} /> ${ranks.join(" ") || "none"}</span>`;
  }
  return html`<p class="diagram-${seat}"><b>${seatName(seat)}</b>${[..."SHDC"].map(line)}</p>`;
}

/** @param {{hands: Record<string, string[]>}} props */
export const Diagram = ({ hands }) => html`
  <div class="drive-diagram">
    ${[..."NWES"].map((seat) => html`<${Holding} seat=${seat} cards=${hands[seat]} />`)}
  </div>`;
