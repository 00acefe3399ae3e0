/** What is said during a hand. */
import { cardName } from "../../cards/names.js";
import { does, nameOf } from "../../cloth/who.js";
import { cardTurn, theLead, theTrumps, USUAL_WORDS } from "../../table/commentary.js";
import { whoDealt } from "../shared/deal.js";
import { suitNamed } from "../shared/name-trumps.js";
import { adding, sentences, theyDo } from "../shared/words.js";

/**
 * @import { Seat, Step } from "../../shell/types.js"
 * @import { Remark } from "../types.js"
 * @import { Page, Scene } from "./types.js"
 */

/** @param {Scene} scene */
const stakes = ({ facts }) => {
  if (facts.cards === 1) return "Whoever takes this trick wins the game.";
  return facts.life_left ? "" : "Whoever takes no trick is out.";
};

/** @param {Scene} scene @param {Step} step @returns {Remark} */
function theDeal(scene, { turn }) {
  const { view, trump, facts } = scene;
  const dealt = whoDealt(scene, facts.cards);
  if (trump) {
    const text = sentences(dealt, stakes(scene), `${does(view, turn ?? "", "lead")}.`);
    return { head: theTrumps(scene), text };
  }
  if (!facts.dogs.length || facts.cards === 1) return { head: dealt, text: stakes(scene) };
  const dogs = facts.dogs.length > 1 ? "the dogs" : "the dog";
  return { head: `${dealt.slice(0, -1)},`, text: `but only one to ${dogs}. ${stakes(scene)}` };
}

/** @param {Scene} scene @returns {Remark} */
function theCut({ view, facts: { cut, chooser } }) {
  const tied = cut[0].map(({ seat }) => seat);
  const best = cut.at(-1)?.find(({ seat }) => seat === chooser)?.card ?? "";
  const again = cut.length > 1 ? " Equal cards were cut again." : "";
  return {
    head: `${does(view, chooser ?? "", "win")} the cut with the ${cardName(best)}.`,
    text: `${theyDo(view, tied, "tied")} for most tricks.${again}`,
  };
}

/** @param {Scene} scene @param {Step} step @returns {Remark} */
const named = ({ view }, { seat = "", move = "" }) => ({
  head: `${does(view, seat, "name")} ${suitNamed(move)} as trumps.`,
  text: "",
});

/** @param {Scene} scene @param {Step} step @returns {Remark} */
const knocked = ({ view }, { seat = "" }) => ({
  head: `${does(view, seat, "knock")}.`,
  text: "The card is kept for a later trick.",
});

/** @param {Scene} scene @param {Step} step */
function won(scene, step) {
  const { seat = "" } = step;
  const { view } = scene;
  // The trick is told before it is gathered, so the scene has yet to take in its facts.
  const saved = /** @type {Partial<Scene["facts"]> | undefined} */ (step.facts)?.back_in?.includes(
    seat,
  );
  return adding(
    USUAL_WORDS.won(scene, step),
    saved && `${theyDo(view, [seat], "is", "are")} back in.`,
  );
}

/** @type {Page["steps"]} */
export const steps = {
  dealt: { say: theDeal },
  cut: { say: theCut, pause: 2600 },
  named: { say: named, pause: 1300 },
  knocked: { say: knocked, pause: 1000 },
  won: { say: won },
};

/** @param {Scene} scene @param {Seat} turn @returns {Remark} */
function naming({ view, facts }, turn) {
  const mine = turn === view.seat;
  const earned = facts.cut.length ? "won the cut" : "took most tricks in the last hand";
  return {
    head: mine ? "Name trumps." : `${nameOf(view, turn)} to name trumps.`,
    text: mine ? `You ${earned}.` : "",
  };
}

/** A dog's one card is always legal, so there is no suit to speak of. @param {Scene} scene @returns {Remark} */
function dogsTurn(scene) {
  const choice = scene.moves.includes("knock")
    ? "Play your card, or knock to keep it for a later trick."
    : "It is the last trick, so you must play your card.";
  return { head: cardTurn(scene).head, text: sentences(theLead(scene), choice) };
}

/** @type {Page["prompt"]} */
export function prompt(scene) {
  const { turn, trump, moves, facts } = scene;
  if (!turn) return null;
  if (!trump) return naming(scene, turn);
  return moves.length && facts.dogs.includes(turn) ? dogsTurn(scene) : null;
}
