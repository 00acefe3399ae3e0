/** The round of bids, and what is said during it. */
import { count } from "../../cards/names.js";
import { does, nameOf } from "../../cloth/who.js";
import { html } from "../../shell/ui.js";
import { Choice, Choices, useChoosing } from "../shared/choices.js";
import { choiceOf, sentences } from "../shared/words.js";

/**
 * @import { Seat, Step } from "../../shell/types.js"
 * @import { MiddleProps, Remark } from "../types.js"
 * @import { Scene } from "./types.js"
 */

/** Any more lie in two long lines. */
const FEW_BIDS = 8;

/** @param {Scene} scene */
export const isBidding = ({ turn, facts }) => turn !== null && !(turn in facts.bids);

/** Every number has its place, so that the barred one is seen to be missing. @param {MiddleProps<Scene>} offer */
export function BidNumber(offer) {
  const choosing = useChoosing(offer);
  const { cards, barred } = offer.scene.facts;
  const numbers = Array.from({ length: cards + 1 }, (_, number) => number);
  const title = barred === null ? "How many tricks?" : `How many tricks? Not ${barred}`;
  return html`
    <${Choices} choosing=${choosing} title=${title} class="numbers of-${numbers.length}${numbers.length > FEW_BIDS ? " lots" : ""}">
      ${numbers.map(
        (number) => html`
          <${Choice} choosing=${choosing} move="bid:${number}"
            label="Bid ${number}${number === barred ? ", barred to the dealer" : ""}">
            <b>${number}</b>
          <//>`,
      )}
    <//>`;
}

/** @param {Scene} scene */
const soFar = ({ facts: { bids, total, cards } }) =>
  Object.keys(bids).length ? `The bids so far come to ${total}, for ${count(cards, "trick")}.` : "";

/** @param {Scene} scene @param {Seat} turn @returns {Remark} */
export function bidPrompt(scene, turn) {
  const { view, facts } = scene;
  const mine = turn === view.seat;
  const head = mine ? "Your bid." : `${nameOf(view, turn)} to bid.`;
  if (facts.barred === null) {
    return {
      head,
      text: sentences(mine && "Say exactly how many tricks you will take.", soFar(scene)),
    };
  }
  const dealer = mine ? "As dealer you" : "The dealer";
  const why = `the bids would come to ${facts.cards}, the number of tricks, and someone must miss`;
  return { head, text: `${dealer} may not bid ${facts.barred}: ${why}.` };
}

/** @param {Scene} scene @param {Step} step @returns {Remark} */
export function bidMade(scene, { seat = "", move = "" }) {
  const { total, cards } = scene.facts;
  const inAll = `The bids come to ${total}, for ${count(cards, "trick")}.`;
  return {
    head: `${does(scene.view, seat, "bid")} ${choiceOf(move)}.`,
    text: isBidding(scene) ? soFar(scene) : inAll,
  };
}
