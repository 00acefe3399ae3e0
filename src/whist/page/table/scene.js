/** A table and its score, going by what has been shown: nothing here gives a card away early. */

import { sceneAt } from "../cloth/scene.js";

/**
 * @import { View } from "../shell/types.js"
 * @import { Shown } from "./live/steps.js"
 * @typedef {import("../games/types.js").Scene} Scene
 */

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

/** @param {Shown} shown @returns {Scene} */
export function sceneOf(shown) {
  const { game, stage, told } = shown;
  const view = asDealt(shown.view);
  const scene = sceneAt(game, view, view.timeline, told);
  const caughtUp = stage === "playing" && told >= view.timeline.length;
  return {
    ...scene,
    ...standing(shown),
    view,
    stage,
    turn: stage === "playing" ? scene.turn : null,
    moves: caughtUp ? view.moves : [],
    legal: caughtUp ? view.legal : [],
    position: `${view.hand_number}/${told}/${stage}`,
  };
}

/** Whether a game has one of the extras. @param {Scene} scene @param {import("../games/types.js").Extra} extra */
export const offers = ({ game }, extra) => Boolean(game.offers?.includes(extra));

/** Whether the game, rubber, series or practice has been played to its end. @param {View} view */
export const isFinished = ({ phase, rubber }) =>
  phase === "game_over" && (!rubber || rubber.winner !== null);
