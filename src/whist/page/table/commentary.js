/** What the status box says, in a card player's words. */
import { capital, cardName, leftOf, SUIT_NAMES, suitOf } from "../cards/names.js";
import { resultRemark } from "./results/words.js";
import { does, nameOf } from "./who.js";

/**
 * @import { Reason } from "../shell/types.js"
 * @import { Scene } from "./scene.js"
 * @typedef {{head: string, text: string, tip?: {id: string, name: string}}} Remark
 */

/** "a club". @param {string} card */
const oneOfSuit = (card) => `a ${SUIT_NAMES[suitOf(card)].slice(0, -1)}`;

/** @param {Scene} scene */
const theLead = ({ view, trick: [lead] }) =>
  lead ? `${nameOf(view, lead.seat)} led the ${cardName(lead.card)}.` : "";

/** @param {Scene} scene @returns {Remark} */
export function theDeal({ view }) {
  const head = view.trump ? `${capital(SUIT_NAMES[view.trump])} are trumps.` : "No trumps.";
  if (!view.dealer) return { head, text: "" };
  const turned = view.turned ? ` and turned up the ${cardName(view.turned)}` : "";
  const dealt = `${nameOf(view, view.dealer)} dealt${turned}.`;
  return { head, text: `${dealt} ${does(view, leftOf(view.dealer), "lead")}.` };
}

/** @param {Scene} scene @returns {Remark} */
export function yourTurn(scene) {
  const { view, trick, legal, hand } = scene;
  const sure = view.can.includes("play_out") && hand.length > 1;
  if (!trick.length) {
    const choice = hand.length > 1 ? "Play any card." : "Play your last card.";
    const text = sure ? "Every trick left is yours. Play out will take them." : choice;
    return { head: "Your lead.", text };
  }
  const led = trick[0].card;
  const duty = legal.some((card) => suitOf(card) === suitOf(led))
    ? `You must follow with ${oneOfSuit(led)}.`
    : `You have no ${SUIT_NAMES[suitOf(led)]}, so you may play any card.`;
  return { head: "Your turn.", text: `${theLead(scene)} ${duty}` };
}

/** @param {Scene} scene @returns {Remark | null} */
export function trickWon({ view, trick, trickWinner }) {
  const winning = trick.find(({ seat }) => seat === trickWinner);
  if (!winning) return null;
  const how = suitOf(winning.card) === suitOf(trick[0].card) ? "with" : "by trumping with";
  return {
    head: `${does(view, winning.seat, "win")} the trick`,
    text: `${how} the ${cardName(winning.card)}.`,
  };
}

/** @param {Scene} scene @param {string} card @returns {Remark} */
export const mustFollow = (scene, card) => ({
  head: `You must follow with ${oneOfSuit(scene.trick[0].card)}.`,
  text: `${theLead(scene)} The ${cardName(card)} will have to wait.`,
});

/** @param {Pick<Reason, "card" | "reason"> & Partial<Reason>} advice @returns {Remark} */
export const hintRemark = ({ card, tip, tip_name, reason }) => ({
  head: `Try the ${cardName(card)}.`,
  text: reason,
  tip: tip && tip_name ? { id: tip, name: tip_name } : undefined,
});

/** @param {Scene} scene @returns {Remark} */
export function commentary(scene) {
  const { view, stage, turn, trick, result } = scene;
  if (result) return resultRemark(view, result);
  if (stage === "turning") return theDeal(scene);
  if (scene.legal.length) return yourTurn(scene);
  if (!turn) return trickWon(scene) ?? { head: "", text: theLead(scene) };
  const head = `${nameOf(view, turn)} to ${trick.length ? "play" : "lead"}.`;
  return { head, text: theLead(scene) };
}
