/** How a view's timeline is played out, one step at a time. No timers and no page: only values. */
import { movesAmong } from "../../cloth/scene.js";
import { isInCompany } from "../company.js";

/**
 * @import { GamePage } from "../../games/types.js"
 * @import { Action, Step, View } from "../../shell/types.js"
 *
 * @typedef {object} Shown How much of a view the person has been shown.
 * @property {GamePage} game
 * @property {View} view
 * @property {"lobby" | "turning" | "telling" | "playing" | "gathering" | "result"} stage
 * @property {number} told How many steps of its timeline.
 *
 * @typedef {{shown: Shown, pause: number}} Showing The pause is in milliseconds, at normal speed.
 */

const PAUSES = {
  dealt: 2200,
  move: 750,
  won: 1500,
  gathering: 480,
  lead: 350,
  // Only someone who did not ask for the next hand, such as a spectator, waits this out.
  result: 6000,
};

/** The person's own moves that the server has yet to answer. @type {WeakSet<Step>} */
const unanswered = new WeakSet();

/** Whether two views are of one hand, or both of the lobby. @param {View} a @param {View} b */
export const sameHand = (a, b) =>
  a.hand_number === b.hand_number && (a.phase === "lobby") === (b.phase === "lobby");

/** @param {View} view @param {Action} action @returns {View} */
function withOwnMove(view, action) {
  const { move, moves_made } = action;
  const due = action.hand_number === view.hand_number && moves_made === view.moves_made;
  if (!due || !view.seat || typeof move !== "string") return view;
  const type = view.legal.includes(move) ? "played" : "sent";
  const leaving = view.hand.find((held) => held === move.split(":").at(-1));
  const step = { type, seat: view.seat, move, card: leaving, turn: null };
  unanswered.add(step);
  const timeline = [...view.timeline, step];
  return { ...view, timeline, moves_made: view.moves_made + 1, moves: [], legal: [] };
}

/**
 * The view with the person's own moves that are on their way, so that a tap shows at once.
 * @param {View} view @param {Action[]} pending
 */
export const withOwnMoves = (view, pending) => pending.reduce(withOwnMove, view);

/** A hand from its deal. @param {GamePage} game @param {View} view @returns {Showing} */
export function fromTheDeal(game, view) {
  if (view.phase === "lobby") return { shown: { game, view, stage: "lobby", told: 0 }, pause: 0 };
  const pause = pauseFor(game, view.timeline[0], PAUSES.dealt);
  return { shown: { game, view, stage: "turning", told: 1 }, pause };
}

/** A hand as it stands. @param {GamePage} game @param {View} view @returns {Showing} */
export function upToDate(game, view) {
  const stage = view.phase === "playing" ? "playing" : "result";
  return { shown: { game, view, stage, told: view.timeline.length }, pause: 0 };
}

/**
 * Where someone who opens the table finds it: at the deal, if they have yet to move.
 * @param {GamePage} game @param {View} view
 */
export function onArrival(game, view) {
  const holdsCards = view.hand.length > 0;
  const begun = movesAmong(view.timeline).some(({ seat }) => !holdsCards || seat === view.seat);
  return (begun ? upToDate : fromTheDeal)(game, view);
}

/** @param {Step} seen @param {Step | undefined} step */
const isSame = (seen, step) =>
  seen.seat === step?.seat &&
  seen.move === step?.move &&
  (seen.type === step?.type || unanswered.has(seen));

/**
 * Takes up a newer view of the same hand. Steps that it lacks were taken back, or refused.
 * @param {Shown} shown @param {GamePage} game @param {View} view
 * @returns {{shown: Shown, pause?: number}} With no pause, the present one runs on.
 */
export function updated(shown, game, view) {
  const seen = shown.view.timeline.slice(0, shown.told);
  const told = seen.findIndex((step, index) => !isSame(step, view.timeline[index]));
  if (told >= 0) return { shown: { game, view, stage: "playing", told } };
  const now = { ...shown, game, view };
  // Only the server's answer says whether the person's own card ends a trick.
  const answered = unanswered.has(seen[shown.told - 1]);
  return { shown: now, pause: answered ? pauseAt(now) : undefined };
}

/** @param {GamePage} game @param {Step} step @param {number} usual */
function pauseFor(game, step, usual) {
  const pause = game.steps?.[step.type]?.pause ?? usual;
  return typeof pause === "number" ? pause : pause(step);
}

/** How long the last step shown stays. A whole trick rests before it is gathered. @param {Shown} shown */
function pauseAt({ game, view, told }) {
  const [last, next] = view.timeline.slice(told - 1);
  if (unanswered.has(last)) return 0;
  return next?.type === "won"
    ? pauseFor(game, next, PAUSES.won)
    : pauseFor(game, last, PAUSES.move);
}

/** The next thing to show, or null if all has been. @param {Shown} shown @returns {Showing | null} */
export function nextShowing(shown) {
  const { view, stage, told } = shown;
  /** @param {Partial<Shown>} change @param {number} pause */
  const then = (change, pause) => ({ shown: { ...shown, ...change }, pause });

  if (stage === "turning") return then({ stage: "playing" }, PAUSES.move);
  if (stage === "telling") return then({ stage: "playing" }, 0);
  if (stage === "gathering") return then({ stage: "playing", told: told + 1 }, PAUSES.lead);
  if (stage !== "playing") return null;
  const next = view.timeline.at(told);
  if (next?.type === "won") return then({ stage: "gathering" }, PAUSES.gathering);
  if (next) {
    // A move may be answered at once. Anything else, such as a draw, is seen first.
    const pause = pauseAt({ ...shown, told: told + 1 });
    return then({ stage: next.move ? "playing" : "telling", told: told + 1 }, pause);
  }
  return view.phase === "playing" ? null : then({ stage: "result" }, PAUSES.result);
}

/** Whether more than two rounds of moves are still to be shown. @param {Shown} shown */
export const isFarBehind = ({ view, stage, told }) =>
  stage !== "turning" &&
  stage !== "gathering" &&
  movesAmong(view.timeline.slice(told)).length > 2 * view.seats.length;

/**
 * Whether the play has gone on without the person, so that nothing should wait for them: their seat
 * has moved since, or they only watch other people, who are well ahead.
 * @param {Shown} shown
 */
export function isLeftBehind(shown) {
  const { view, told } = shown;
  if (movesAmong(view.timeline.slice(told)).some(({ seat }) => seat === view.seat)) return true;
  return isInCompany(view) && !view.hand.length && isFarBehind(shown);
}
