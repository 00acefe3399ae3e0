/** What may be said aloud, which depends on who can hear. The sentences are the announcer's. */
import { capital, cardName, isJoker, SUIT_NAMES, suitOf } from "../../cards/names.js";
import { trickWord, trumpWords } from "../../cloth/scene.js";
import { does, nameOf, pairOf, sidesOf } from "../../cloth/who.js";
import { figure } from "../../games/shared/figures.js";
import { listed, sentences } from "../../games/shared/words.js";
import { sentencesOf } from "../../shell/speech.js";
import { othersTurn, theLead, told, USUAL_WORDS, yourTurn } from "../commentary.js";
import { personAt } from "../company.js";
import { announcements, inOneLine } from "./announcer.js";

/**
 * @import { Reason, Step, Tally } from "../../shell/types.js"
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

/** "You and North 3, West and East 2", the highest first. @param {Scene} scene @param {Tally} tally @param {string[]} sides */
const tallied = ({ view }, tally, sides = sidesOf(view)) =>
  [...sides]
    .sort((a, b) => tally[b] - tally[a])
    .map((side) => `${pairOf(view, side)} ${figure(tally[side])}`)
    .join(", ");

/** The running score, where the table shows one. @param {Scene} scene */
function scoreLine(scene) {
  const { game, score, sheet, wonBy } = scene;
  const isKept = game.scoreBar(scene).figures.some(({ label }) => label === "Score");
  if (!isKept || !sheet.length) return "";
  return `${wonBy.length ? "Final score" : "The score"}: ${tallied(scene, score)}.`;
}

/** Who has taken how many. @param {Scene} scene */
function tricksLine(scene) {
  if (scene.game.unpiled?.(scene)) return `${capital(trickWord(scene))}s do not count yet.`;
  const takers = sidesOf(scene.view).filter((side) => scene.tricks[side]);
  if (!takers.length) return "";
  return `${capital(trickWord(scene))}s won: ${tallied(scene, scene.tricks, takers)}.`;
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
  const turn = turnLine(scene, overheard);
  if (scene.view.drive?.sealed) return { ...withoutCards(heard), turn };
  const { result, ...lines } = announcements(heard);
  return { ...lines, turn, result: result && sentences(result, scoreLine(heard)) };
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
  const cards = scene.trick.map(({ card }) => card);
  return cards.length ? `In this ${trickWord(scene)}: ${named(cards)}.` : "";
}

/** The trick, the bid, the tricks won and the score. A whole trick counts at once. @param {Scene} scene */
function standing(scene) {
  const { game, view, won } = scene;
  const now = { ...scene, tricks: won?.tricks ?? scene.tricks };
  const lying = [trickLine(scene), inOneLine(told(scene, won))];
  return sentences(...lying, view.seat && game.aim?.(now), tricksLine(now), scoreLine(scene));
}

/** The person's cards as they hold them, and then how the table stands. Once they are played, the result. @param {Scene} scene @param {boolean} overheard */
export function handAloud(scene, overheard) {
  if (scene.result) return linesAloud(scene, overheard).result;
  const held = overheard ? "" : bySuits(scene.hand) || "You have no cards.";
  const table = !scene.view.drive?.sealed && standing(overheard ? publicScene(scene) : scene);
  return sentences(held, trumpLine(scene), table);
}

/** A move and its reason, as Why? lists them. @param {Scene} scene @param {import("../dialogs/happenings.js").Happening & {why?: Reason}} entry */
export function reasonLine({ view }, { steps: [{ type, seat = "" }], head, cards, why }) {
  if (!why?.reason) return "";
  const deed = type === "played" ? `${nameOf(view, seat)} played ${named(cards)}` : head;
  return sentences(`${deed}.`, why.engine && `${why.engine} says:`, why.reason);
}
