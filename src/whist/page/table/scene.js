/** What lies on the table, going by what has been shown: nothing here gives a card away early. */

import { sortHand } from "../cards/order.js";
import { edition } from "../shell/edition.js";

/**
 * @import { Seat, Step, View } from "../shell/types.js"
 * @import { Shown } from "./live/steps.js"
 * @typedef {import("../games/types.js").Scene} Scene
 * @typedef {Pick<Scene, "turn" | "trump" | "faceUp" | "facts" | "held" | "tricks" | "trick"
 *   | "taken" | "hand" | "dealt" | "gained">} Cloth
 */

/** @type {Cloth} */
const BARE = {
  turn: null,
  trump: null,
  faceUp: null,
  facts: {},
  held: {},
  tricks: {},
  trick: [],
  taken: [],
  hand: [],
  dealt: [],
  gained: [],
};

/** @param {Cloth} cloth @param {Step} step */
function trickAfter({ trick, taken }, step) {
  const { type, seat, card } = step;
  if (type === "won") return { trick: [], taken: [...taken, { plays: trick, won: step }] };
  return { trick: type === "played" && seat && card ? [...trick, { seat, card }] : trick, taken };
}

/** @param {Cloth} cloth @param {Step} step @param {Seat | null} own */
function handAfter({ hand, dealt, gained }, { type, seat, move, card, gains }, own) {
  const goes = move && seat === own;
  const now = [...(goes ? hand.filter((held) => held !== card) : hand), ...(gains ?? [])];
  const fresh = goes || type === "dealt" ? [] : [...gained, ...(gains ?? [])];
  // Playing a card leaves the others in their order and rows. Any other change sorts them afresh.
  return {
    hand: now,
    gained: fresh,
    dealt: gains || (goes && card && move !== card) ? now : dealt,
  };
}

/** What a step leaves out stays as it was. @param {Cloth} cloth @param {Step} step @param {Seat | null} own */
function after(cloth, step, own) {
  const { turn, trump = cloth.trump, face_up = cloth.faceUp, tricks = cloth.tricks } = step;
  return {
    turn,
    trump,
    faceUp: face_up,
    facts: { ...cloth.facts, ...step.facts },
    held: { ...cloth.held, ...step.held },
    tricks,
    ...trickAfter(cloth, step),
    ...handAfter(cloth, step, own),
  };
}

/** The score, which leaves out this hand until its end has been shown. @param {Shown} shown */
function standing({ view, stage }) {
  const row = view.phase === "playing" ? undefined : view.sheet.at(-1);
  const { score, sheet, won_by } = view;
  return row && stage !== "result"
    ? { score: row.before, sheet: sheet.slice(0, -1), wonBy: [] }
    : { score, sheet, wonBy: won_by, result: row };
}

/**
 * People sit and stand between hands, but a hand stays with those who were dealt it.
 * @param {View} view @returns {View}
 */
function asDealt(view) {
  if (view.mode !== "friends" || view.phase === "lobby") return view;
  /** @param {number | null} person */
  const seatOf = (person) => view.seats.find((seat) => view.dealt_to[seat] === person) ?? null;
  const people = view.people.map((person) => ({ ...person, seat: seatOf(person.id) }));
  return { ...view, seat: seatOf(view.me), people };
}

/** Cards in the order in which this game's players hold them. @param {Scene} scene @param {string[]} cards */
export const sorted = (scene, cards) =>
  scene.game.sort?.(cards, scene) ?? sortHand(cards, scene.trump);

/** @param {Shown} shown @returns {Scene} */
export function sceneOf(shown) {
  const { game, stage, told } = shown;
  const view = asDealt(shown.view);
  const steps = view.timeline.slice(0, told);
  const next = view.timeline.at(told);
  const cloth = steps.reduce((before, step) => after(before, step, view.seat), BARE);
  const caughtUp = stage === "playing" && !next;
  const scene = {
    ...cloth,
    ...standing(shown),
    game,
    view,
    stage,
    steps,
    turn: stage === "playing" ? cloth.turn : null,
    won: next?.type === "won" ? next : undefined,
    moves: caughtUp ? view.moves : [],
    legal: caughtUp ? view.legal : [],
    position: `${view.hand_number}/${told}/${stage}`,
  };
  const dealt = cloth.dealt.length ? sorted(scene, cloth.dealt) : [];
  return { ...scene, dealt, hand: dealt.filter((card) => cloth.hand.includes(card)) };
}

/** Whether a game has one of the extras. @param {Scene} scene @param {import("../games/types.js").Extra} extra */
export const offers = ({ game }, extra) =>
  Boolean(game.offers?.includes(extra)) &&
  (edition.served || !["review", "challenge"].includes(extra));

/** "trick", or the game's own word for one. @param {Scene} scene */
export const trickWord = ({ game }) => game.trickWord ?? "trick";

/** Whether the game, rubber, series or practice has been played to its end. @param {View} view */
export const isFinished = ({ phase, rubber }) =>
  phase === "game_over" && (!rubber || rubber.winner !== null);
