/** In a review: all that could have been done in place of the move just made. */
import { linkTo } from "../../analysis/asking.js";
import { Unseen } from "../../analysis/unseen.js";
import { Values } from "../../analysis/values.js";
import { MoveTag } from "../../cloth/tricks.js";
import { partnerOf } from "../../cloth/who.js";
import { html } from "../../shell/ui.js";
import { moverOf, who } from "./position.js";

/**
 * @import { api, Seat } from "../../shell/types.js"
 * @import { Hand } from "./position.js"
 */

/**
 * The analysis board, with a way back to this move of the review.
 * @param {Hand} hand @param {number} step @param {Seat} seat @param {string} [instead] A move in place of the last.
 */
export function boardAddress(hand, step, seat, instead) {
  const tried = instead && instead !== hand.moves[step - 1] ? `&try=${instead}` : "";
  const back = encodeURIComponent(`${hand.id}?card=${step}&seat=${seat}`);
  return `/analysis?${linkTo(hand.position, hand.moves)}&at=${step}${tried}&near=${seat}&review=${back}`;
}

/** @param {{hand: Hand, step: number, seat: Seat, review: api.Review, verdict?: api.VerdictShown}} props */
export function WhatIf({ hand, step, seat, review, verdict }) {
  if (verdict?.grade === "forced" || hand.forced.includes(step - 1)) return null;
  const mover = moverOf(hand, step - 1);
  const [before, knower] = [hand.moves.slice(0, step - 1), who(hand, mover)];
  /** @param {string} move */
  const onward = (move) => html`
    <a class="button" href=${boardAddress(hand, step, seat, move)}>Play on from <${MoveTag} move=${move} short /></a>`;
  return html`
    <section class="what-if panel paper">
      <h2>What if?</h2>
      <${Values} position=${hand.position} moves=${before} knower=${knower} made=${hand.moves[step - 1]}
        partnered=${Boolean(partnerOf(hand.end.view, mover))} solvable=${Boolean(review.double_dummy)}
        verdict=${verdict} tips=${hand.tips} onward=${onward} />
      <${Unseen} scene=${hand.sceneAt(step, seat)} link=${linkTo(hand.position, before)} knower=${knower} />
    </section>`;
}
