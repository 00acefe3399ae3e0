/** What is said before the first lead. */
import { capital, cardName, count, isJoker, SUIT_NAMES } from "../../cards/names.js";
import { does, nameOf, sideOf } from "../../cloth/who.js";
import { cardTurn, theTrumps } from "../../table/commentary.js";
import { suitNamed } from "../shared/name-trumps.js";
import { adding, choiceOf, listed, sentences, theyDo } from "../shared/words.js";
import { bidName, contractName, goalOf, IN_WORDS, isBid, WHAT_WINS } from "./bids.js";
import { beforeNaming, discardsOf, kittyOf } from "./kitty.js";

/**
 * @import { Seat, Step } from "../../shell/types.js"
 * @import { Remark } from "../types.js"
 * @import { Contract, Page, Scene } from "./types.js"
 */

export const JOKERS_MUST_GO = "At no trump, a joker must be discarded.";

/** @param {Scene} scene @param {Step} step @returns {Remark} */
const theDeal = ({ view, facts: { kitty } }, { turn }) => ({
  head: `${nameOf(view, view.dealer ?? "")} dealt.`,
  text: sentences(
    kitty && `${capital(IN_WORDS[kitty])} cards go to the kitty.`,
    `${does(view, turn ?? "", "bid")} first.`,
  ),
});

/** @param {Scene} scene */
function highBid({ view, facts: { bids, high_bidder } }) {
  if (!high_bidder) return "";
  return `${does(view, high_bidder, "hold")} the bid with ${bidName(bids[high_bidder] ?? "")}.`;
}

/** @param {Scene} scene @param {Contract} contract */
const wonBid = ({ view }, contract) =>
  `${nameOf(view, contract.seat)} won the bid with ${contractName(contract)}, for ${contract.books} books.`;

/** @param {Scene} scene @param {Step} step @returns {Remark} */
function bidMade(scene, { seat = "", move = "" }) {
  const { view, facts } = scene;
  const said = isBid(move)
    ? `${does(view, seat, "bid")} ${bidName(move)}`
    : theyDo(view, [seat], "passes", "pass");
  const standing = isBid(move) ? "" : highBid(scene);
  return { head: `${said}.`, text: facts.contract ? wonBid(scene, facts.contract) : standing };
}

/** @param {Scene} scene @param {Step} step @returns {Remark} */
function named({ view, trump, facts }, { seat = "" }) {
  const direction = facts.contract?.direction ?? "";
  const order = direction === "downtown" ? "After the ace, low cards win." : "High cards win.";
  const { jokers } = view.rules;
  const best = jokers > 1 ? "The jokers are the top trumps." : "The joker is the top trump.";
  const useless = `A joker never wins${facts.jokers_must_go ? ", and must be thrown" : ""}.`;
  const what = trump ? `${SUIT_NAMES[trump]}, ${direction}` : `${direction}, at no trump`;
  return {
    head: `${does(view, seat, "name")} ${what}.`,
    text: sentences(order, jokers && (trump ? best : useless)),
  };
}

/** @param {Scene} scene @param {Step} step @returns {Remark} */
function kittyTaken({ view }, { seat = "", cards, gains }) {
  const seen = (cards ?? gains)?.map(cardName);
  const head = `${does(view, seat, cards ? "sport" : "take")} the kitty${seen ? ":" : "."}`;
  return { head, text: seen ? `${listed(seen)}.` : "Nobody else sees it." };
}

/** They are told as one. @param {Scene} scene @param {Step} step */
function discarded({ view, facts, steps }, { seat = "" }) {
  if (facts.to_discard) return null;
  const whose = seat === view.seat ? "your side" : "the bidders";
  const discards = steps.filter(({ type }) => type === "discarded");
  return {
    head: `${does(view, seat, "discard")} ${IN_WORDS[discards.length]} cards.`,
    text: `They count as a book for ${whose}.`,
  };
}

/** The book that settles the bid is told as such. @param {Scene} scene @param {Step} step @returns {Remark} */
function bookWon({ view, facts: { contract } }, { seat = "", card = "", by_trump, tricks }) {
  const side = sideOf(view, seat);
  const settled =
    contract &&
    tricks?.[side] === goalOf(contract, side) &&
    `That ${side.includes(contract.seat) ? "makes" : "sets"} the bid.`;
  return {
    head: `${does(view, seat, "win")} the book`,
    text: sentences(`${by_trump ? "by cutting with" : "with"} the ${cardName(card)}.`, settled),
  };
}

/** @type {Page["steps"]} */
export const steps = {
  dealt: { say: theDeal },
  bid: { say: bidMade, pause: 1100 },
  named: { say: named, pause: 1800 },
  kitty: {
    say: kittyTaken,
    cards: kittyOf,
    pause: ({ cards, gains }) => (cards && !gains ? 4000 : 1200),
  },
  discarded: { say: discarded, cards: discardsOf, pause: ({ tricks }) => (tricks ? 1300 : 90) },
  won: { say: bookWon },
};

/** @param {Scene} scene @param {Seat} turn @returns {Remark} */
function bidding(scene, turn) {
  const { view, moves } = scene;
  if (turn !== view.seat) return { head: `${nameOf(view, turn)} to bid.`, text: highBid(scene) };
  if (!moves.length) return { head: "Your bid.", text: highBid(scene) };
  const meaning = "A bid counts the books above six. Uptown, high cards win; downtown, low.";
  const forced = !moves.includes("pass") && "All three passed, so as dealer you must bid.";
  const text = moves.some(isBid) ? meaning : "No bid is higher, so you must pass.";
  return { head: "Your bid.", text: sentences(forced, highBid(scene), text) };
}

/** At no trump, the suit to follow is not that of the first card. @param {Scene} scene */
function afterAJoker(scene) {
  const { trick, trump, legal } = scene;
  if (trump || !legal.length || !isJoker(trick[0]?.card ?? "")) return null;
  return adding(cardTurn(scene), "The first card that is no joker sets the suit.");
}

/** @type {Page["prompt"]} */
export function prompt(scene) {
  const { view, turn, facts } = scene;
  if (!turn) return null;
  if (!facts.contract) return bidding(scene, turn);
  /** @param {string} mine @param {string} theirs */
  const task = (mine, theirs) =>
    turn === view.seat ? `${mine}.` : `${nameOf(view, turn)} to ${theirs}.`;
  if (beforeNaming(scene)) {
    const ace = facts.contract.no_trump && "The ace is best either way.";
    const what = facts.contract.no_trump ? "the direction" : "trumps";
    return {
      head: task(`Name ${what}`, `name ${what}`),
      text: sentences(wonBid(scene, facts.contract), ace),
    };
  }
  if (!facts.to_discard) return afterAJoker(scene);
  const forced = facts.jokers_must_go && scene.hand.some(isJoker);
  const how = forced ? JOKERS_MUST_GO : "Tap a card again to keep it.";
  return {
    head: task(`Choose ${count(facts.to_discard, "card")} to discard`, "discard"),
    text: turn === view.seat ? `They count as a book for your side. ${how}` : "",
  };
}

/** @type {Page["aim"]} */
export function aim({ view, tricks, facts: { contract } }) {
  if (!contract) return "";
  const side = sideOf(view, view.seat ?? "");
  const lacking = goalOf(contract, side) - tricks[side];
  const end = side.includes(contract.seat) ? "make" : "set";
  const needs = `Your side needs ${count(lacking, tricks[side] ? "more book" : "book")} to ${end} it.`;
  return sentences(
    `${nameOf(view, contract.seat)} bid ${contractName(contract)}.`,
    lacking > 0 && needs,
  );
}

/** @type {Page["advise"]} */
export function advise(move) {
  if (move === "pass") return "Try passing.";
  if (isBid(move)) return `Try bidding ${bidName(move)}.`;
  if (move.startsWith("trump:")) return `Try ${suitNamed(move)} as trumps.`;
  return choiceOf(move) in WHAT_WINS
    ? `Try ${choiceOf(move)}.`
    : "Try discarding the marked cards.";
}

/** @type {Page["aboutHands"]} */
export function aboutHands(scene) {
  const { contract } = scene.facts;
  const ranking = scene.trump ? theTrumps(scene) : `It was played ${contract?.direction}.`;
  const played = contract && `${wonBid(scene, contract)} ${ranking}`;
  return sentences(
    scene.view.rules.kitty && "These are the hands as dealt, before the kitty.",
    played,
  );
}
