/** What lies on the cloth after some steps of a timeline. The steps say it all: no rule is known here. */
import { capital, SUIT_NAMES } from "../cards/names.js";
import { sortHand } from "../cards/order.js";

/**
 * @import { GamePage } from "../games/types.js"
 * @import { Seat, Step } from "../shell/types.js"
 * @import { ClothScene, Seating, Telling } from "./types.js"
 * @typedef {Pick<ClothScene, "turn" | "trump" | "faceUp" | "facts" | "held" | "tricks" | "trick"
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

/** Cards in the order in which this game's players hold them. @param {ClothScene} scene @param {string[]} cards */
export const sorted = (scene, cards) =>
  scene.game.sort?.(cards, scene) ?? sortHand(cards, scene.trump);

/** @param {GamePage} game @param {Seating} view @param {Step[]} timeline @param {number} told @returns {ClothScene} */
export function sceneAt(game, view, timeline, told) {
  const steps = timeline.slice(0, told);
  const next = timeline.at(told);
  const cloth = steps.reduce((before, step) => after(before, step, view.seat), BARE);
  /** @type {ClothScene} */
  const scene = {
    ...cloth,
    game,
    view,
    steps,
    stage: "playing",
    won: next?.type === "won" ? next : undefined,
    moves: [],
    legal: [],
    position: String(told),
  };
  const dealt = cloth.dealt.length ? sorted(scene, cloth.dealt) : [];
  return { ...scene, dealt, hand: dealt.filter((card) => cloth.hand.includes(card)) };
}

/**
 * A hand that is being looked at, away from any table. Its deal says who sits there.
 * A whole trick counts at once, since nothing will come to gather it.
 * @param {Telling} telling @param {number} [told]
 */
export function stillOf(
  { game, timeline, seat, near, names = {}, hands, rest },
  told = timeline.length,
) {
  const [{ seat: dealer = null, held = {}, tricks = {} }] = timeline;
  const people = Object.entries(names).map(([seat, name]) => ({ seat, name }));
  const view = { seats: Object.keys(held), sides: Object.keys(tricks), seat, near, dealer, people };
  const scene = sceneAt(game, view, timeline, told);
  return { ...scene, hands, rest, tricks: scene.won?.tricks ?? scene.tricks };
}

/** @param {Step[]} steps */
export const movesAmong = (steps) => steps.filter((step) => step.move);

/** How many steps come before a move, counted from 0. @param {Step[]} timeline @param {number} index */
export function toldBefore(timeline, index) {
  const move = movesAmong(timeline)[index];
  return move ? timeline.indexOf(move) : timeline.length;
}

/** How many steps show so many moves, with a whole trick left lying. @param {Step[]} timeline @param {number} moves */
export function toldAfter(timeline, moves) {
  const last = moves ? toldBefore(timeline, moves - 1) : 0;
  const stop = timeline.findIndex((step, at) => at > last && (step.move || step.type === "won"));
  return stop < 0 ? timeline.length : stop;
}

/** "trick", or the game's own word for one. @param {ClothScene} scene */
export const trickWord = ({ game }) => game.trickWord ?? "trick";

/** "Hearts", "are trumps". @param {ClothScene} scene @returns {{head: string, small?: string}} */
export function trumpWords(scene) {
  const { game, trump } = scene;
  const usual = trump ? { head: capital(SUIT_NAMES[trump]), small: "are trumps" } : null;
  return game.heading?.(scene) ?? usual ?? { head: "No trumps" };
}
