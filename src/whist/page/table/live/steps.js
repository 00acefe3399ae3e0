/** How a view is played out, one step at a time. No timers and no page: only values. */

/**
 * @import { View } from "../../shell/types.js"
 *
 * @typedef {object} Shown How much of a view the person has been shown.
 * @property {View} view
 * @property {"lobby" | "turning" | "playing" | "gathering" | "result"} stage
 * @property {number} played How many of the view's `plays`.
 * @property {number} gathered How many tricks have reached their piles.
 *
 * @typedef {"none" | "turning" | "card" | "trick" | "gathering" | "lead" | "result"} Pause
 * @typedef {{shown: Shown, pause: Pause}} Step
 */

/** Whether two views are of one hand, or both of the lobby. @param {View} a @param {View} b */
export const sameHand = (a, b) =>
  a.hand_number === b.hand_number && (a.phase === "lobby") === (b.phase === "lobby");

/** A hand from its deal. @param {View} view @returns {Step} */
export function fromTheDeal(view) {
  const stage = view.phase === "lobby" ? "lobby" : "turning";
  return {
    shown: { view, stage, played: 0, gathered: 0 },
    pause: stage === "lobby" ? "none" : stage,
  };
}

/** Where someone who opens the table finds it. @param {View} view @returns {Step} */
export function onArrival(view) {
  const played = view.plays.length;
  const justDealt = view.seat ? view.hand.length === 13 : played === 0;
  if (view.phase === "lobby" || justDealt) return fromTheDeal(view);
  const stage = view.phase === "playing" ? "playing" : "result";
  return { shown: { view, stage, played, gathered: view.winners.length }, pause: "none" };
}

/**
 * Takes up a newer view of the same hand. Cards that it lacks were taken back, or refused.
 * @param {Shown} shown @param {View} view @returns {Shown}
 */
export function updated(shown, view) {
  const seen = shown.view.plays.slice(0, shown.played);
  const played = seen.findIndex((card, index) => card !== view.plays[index]);
  if (played < 0) return { ...shown, view };
  return { view, stage: "playing", played, gathered: Math.floor(played / 4) };
}

/** The next thing to show, or null if all has been. @param {Shown} shown @returns {Step | null} */
export function nextStep(shown) {
  const { view, stage, played, gathered } = shown;
  /** @param {Partial<Shown>} change @param {Pause} pause */
  const step = (change, pause) => ({ shown: { ...shown, ...change }, pause });

  if (stage === "turning") return step({ stage: "playing" }, "card");
  if (stage === "gathering") return step({ stage: "playing", gathered: gathered + 1 }, "lead");
  if (stage !== "playing") return null;
  if (played === gathered * 4 + 4) {
    return view.winners[gathered] ? step({ stage: "gathering" }, "gathering") : null;
  }
  if (played < view.plays.length) {
    return step({ played: played + 1 }, played % 4 === 3 ? "trick" : "card");
  }
  return view.phase === "playing" ? null : step({ stage: "result" }, "result");
}
