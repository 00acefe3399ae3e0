/** The end of a classic hand, spelled out. */
import { count, otherSide } from "../../cards/names.js";
import { pairOf } from "../../cloth/who.js";

/**
 * @import { Side, View } from "../../shell/types.js"
 * @import { Ending, Figure } from "../types.js"
 * @import { Row, Scene } from "./table.js"
 */

/** A side's first six tricks. */
export const BOOK = 6;

/** @param {View} view @param {Row} row */
function headline(view, row) {
  if (view.rubber?.winner) return `${pairOf(view, view.rubber.winner)} win the rubber`;
  if (view.winner) return `${pairOf(view, view.winner)} win the game`;
  return `${pairOf(view, row.winner)} win the hand`;
}

/** What the honours scored, or why they did not count. @param {View} view @param {Row} row */
export function honoursNote(view, { honours: { held, points, outcome } }) {
  const side = held.NS > held.EW ? "NS" : "EW";
  const had = `${pairOf(view, side)} held ${held[side] === 4 ? "all four" : "three"} honours`;
  return {
    scored: `${had}, which score ${points[side]}.`,
    off: "Honours are not counted in this game.",
    no_trump: "A hand without trumps has no honours.",
    divided: "The honours fell two and two, so nobody scores them.",
    game_won_on_tricks: "The tricks ended the game, so honours are not reached.",
    at_the_point: `${had}, but began one point short of game, so they do not count.`,
  }[outcome];
}

/** Where a finished game leaves the rubber. @param {View} view */
function rubberNote(view) {
  const last = view.rubber?.games.at(-1);
  if (!view.rubber || !view.winner || !last) return "";
  const { games, winner, points } = view.rubber;
  const worth = `This game is a ${["single", "double", "treble"][last.worth - 1]}, worth ${last.worth}.`;
  if (!winner)
    return `${worth} ${games.length === 2 ? "One game all." : "Two games win the rubber."}`;
  /** @param {string} side */
  const worths = (side) => games.filter((game) => game.winner === side).map((game) => game.worth);
  const lost = worths(otherSide(winner)).map((each) => `, less ${each} for the game lost`);
  const sum = `${worths(winner).join(" and ")} for the games, 2 for the rubber${lost}`;
  return `A rubber of ${count(points ?? 0, "point")}: ${sum}.`;
}

/** @param {Scene["view"]} view @param {Row} row @returns {Figure[]} */
function figures(view, row) {
  /** @param {string | number} won @param {string | number} lost @returns {(side: Side) => string | number} */
  const winners = (won, lost) => (side) => (side === row.winner ? won : lost);
  /** @type {Figure[]} */
  const tricks = [
    { label: "Tricks taken", of: (side) => row.tricks[side] },
    { label: "Less the book", of: winners(`−${BOOK}`, "–"), class: "working" },
    { label: "Odd tricks", of: winners(row.odd_tricks, 0) },
  ];
  if (view.kind !== "game") return tricks;
  if (view.rules.honours) tricks.push({ label: "Honours", of: (side) => row.honours.points[side] });
  return [
    ...tricks,
    { label: "Score before", of: (side) => row.before[side] },
    { label: view.winner ? "Final score" : "Score now", of: (side) => row.after[side] },
  ];
}

/** @param {Scene} scene @param {Row} row @returns {Ending} */
export function ending({ view }, row) {
  const took = `${pairOf(view, row.winner)} took ${row.tricks[row.winner]} tricks`;
  const tricks = `${took}: the book of six, and ${count(row.odd_tricks, "odd trick")}.`;
  return {
    headline: headline(view, row),
    remark: rubberNote(view) || tricks,
    figures: figures(view, row),
    note: view.kind === "game" ? honoursNote(view, row) : "",
  };
}
