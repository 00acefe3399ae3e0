import { Card } from "../cards/card.js";
import { html } from "../shell/ui.js";

/** Three cards, as an ornament. @param {{cards: string[]}} props */
export const Fan = ({ cards }) => html`
  <span class="guide-fan" aria-hidden="true">
    ${cards.map((card) => html`<${Card} card=${card} />`)}
  </span>`;
