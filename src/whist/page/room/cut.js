import { Card } from "../cards/card.js";
import { otherSide, sideOf } from "../cards/names.js";
import { does, listOf, nameOf, pairOf } from "../cloth/who.js";
import { html } from "../shell/ui.js";

/** @import { Cut, Seat, View } from "../shell/types.js" */

/** The card that a seat drew, and any that it drew again. @param {{cut: Cut, seat: Seat}} props */
export const Drawn = ({ cut, seat }) => html`
  <span class="drawn">
    ${cut.draws.map((round, index) =>
      round
        .filter((draw) => draw.seat === seat)
        .map(
          ({ card }) => html`<span style=${{ "--round": index }}><${Card} card=${card} /></span>`,
        ),
    )}
  </span>`;

/** @param {View} view @param {Cut} cut */
export function cutStory(view, { draws, dealer }) {
  const redraws = draws.slice(1).map((round) => {
    const youFirst = [...round].sort((a, b) => +(b.seat === view.seat) - +(a.seat === view.seat));
    return `${listOf(youFirst.map(({ seat }) => ({ name: nameOf(view, seat) })))} cut equal cards, and drew again.`;
  });
  const low = sideOf(dealer);
  return [
    ...redraws,
    `${pairOf(view, low)} cut low, and play together. ${pairOf(view, otherSide(low))} cut high.`,
    `${does(view, dealer, "deal")}, with the lowest card.`,
  ].join(" ");
}
