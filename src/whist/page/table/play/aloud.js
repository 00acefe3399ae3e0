/** What may be said aloud, which depends on who can hear. The sentences are the announcer's. */
import { capital, cardName, isJoker, SUIT_NAMES, suitOf } from "../../cards/names.js";
import { trickWord, trumpWords } from "../../cloth/scene.js";
import { does } from "../../cloth/who.js";
import { listed } from "../../games/shared/words.js";
import { sentencesOf } from "../../shell/speech.js";
import { othersTurn, theLead, told, USUAL_WORDS, yourTurn } from "../commentary.js";
import { personAt } from "../company.js";
import { announcements, inOneLine } from "./announcer.js";

/**
 * @import { Step } from "../../shell/types.js"
 * @import { Scene } from "../scene.js"
 */

/** @param {string[]} cards */
const named = (cards) => listed(cards.map((card) => `the ${cardName(card)}`));

/** A step as a spectator gets it. A card is public once it has been played or turned up. @param {Step} step @param {number} _at @param {Step[]} steps */
function inPublic({ gains, card, ...step }, _at, steps) {
  const seen = step.type in USUAL_WORDS || steps.some(({ face_up }) => face_up === card);
  return seen ? { ...step, card } : step;
}

/** The table with nothing that only the person knows. On a shared device nobody is "you". @param {Scene} scene @returns {Scene} */
function publicScene(scene) {
  const { view, steps } = scene;
  const seat = view.companions.length ? null : view.seat;
  const unheld = { hand: [], dealt: [], gained: [], moves: [], legal: [] };
  return { ...scene, ...unheld, view: { ...view, seat }, steps: steps.map(inPublic) };
}

/** What a person must follow with tells what they hold, so others hear only whose turn it is. @param {Scene} scene @param {boolean} overheard */
function turnLine(scene, overheard) {
  const { view, turn, steps, moves } = scene;
  if (moves.length && !overheard) return inOneLine(yourTurn(scene));
  if (moves.length && !view.companions.length) return yourTurn(scene).head;
  // The computer's turn is over before it could be told.
  const waits = steps.length === view.timeline.length && personAt(view, turn)?.stand_in === false;
  const isTold = moves.length > 0 || (waits && turn !== view.seat);
  return isTold ? othersTurn(publicScene(scene)).head : "";
}

/** The next table in the hall is playing these very cards. @param {Scene} scene */
function withoutCards(scene) {
  const { view, steps, won, result } = scene;
  const last = steps.at(-1);
  return {
    step: last?.type === "played" ? `${does(view, last.seat ?? "", "play")}.` : "",
    won: won ? `${told(scene, won)?.head}.` : "",
    result: result ? "The hand is over." : "",
  };
}

/** The turn, less what the step before it has just told. @param {Scene} scene @param {{step: string, turn: string}} lines */
export function newInTurn(scene, { step, turn }) {
  const heard = [...sentencesOf(step), step && scene.trick.length === 1 && theLead(scene)];
  return sentencesOf(turn)
    .filter((sentence) => !heard.includes(sentence))
    .join(" ");
}

/** By topic. @param {Scene} scene @param {boolean} overheard */
export function linesAloud(scene, overheard) {
  const heard = overheard ? publicScene(scene) : scene;
  const lines = scene.view.drive?.sealed ? withoutCards(heard) : announcements(heard);
  return { ...lines, turn: turnLine(scene, overheard) };
}

/** The answer to what the person did: a hint, a refusal, or a card raised or picked. @param {import("./turn.js").Turn} [turn] */
export function answerLine(turn) {
  const { notice, picking, picked = [] } = turn ?? {};
  const hasPicked = picking && picked.length > (picking.forced?.cards.length ?? 0);
  if (notice || !hasPicked) return inOneLine(notice);
  // The newest first, since the next tap cuts the sentence short.
  return `${picked.length} of ${picking.count} chosen: ${named([...picked].reverse())}.`;
}

/** "Hearts are trumps." @param {Scene} scene */
export function trumpLine(scene) {
  const { head, small } = trumpWords(scene);
  return `${[head, small].filter(Boolean).join(" ")}.`;
}

/** "Hearts: king, 5 and 3. Spades: ace." @param {string[]} cards */
function bySuits(cards) {
  const plain = cards.filter((card) => !isJoker(card));
  /** @param {string} suit */
  const ranks = (suit) =>
    plain.filter((card) => suitOf(card) === suit).map((card) => cardName(card).split(" ")[0]);
  return [
    ...cards.filter(isJoker).map((joker) => `The ${cardName(joker)}.`),
    ...[...new Set(plain.map(suitOf))].map(
      (suit) => `${capital(SUIT_NAMES[suit])}: ${listed(ranks(suit))}.`,
    ),
  ].join(" ");
}

/** The cards that lie in the middle. @param {Scene} scene */
function trickLine(scene) {
  const cards = scene.view.drive?.sealed ? [] : scene.trick.map(({ card }) => card);
  return cards.length ? `In this ${trickWord(scene)}: ${named(cards)}.` : "";
}

/** The person's cards as they hold them, and then how the table stands. @param {Scene} scene @param {boolean} overheard */
export function handAloud(scene, overheard) {
  const held = overheard ? "" : bySuits(scene.hand) || "You have no cards.";
  return [held, trumpLine(scene), trickLine(scene)].filter(Boolean).join(" ");
}
