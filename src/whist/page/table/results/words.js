/** The end of a hand, spelled out. */
import { count, otherSide } from "../../cards/names.js";
import { pairOf, sidesOf } from "../who.js";

/** @import { SheetRow, View } from "../../shell/types.js" */

/** How a replay went beside the first try, if there was one. @param {View} view @param {SheetRow} row */
function comparison(view, row) {
  const [ours] = sidesOf(view);
  if (!view.practice?.tricks) return null;
  const gain = row.tricks[ours] - view.practice.tricks[ours];
  if (gain === 0) return "The same tricks as before";
  return `${count(Math.abs(gain), "trick")} ${gain > 0 ? "more" : "fewer"} than before`;
}

/** @param {View} view @param {SheetRow} row */
export function headline(view, row) {
  if (view.rubber?.winner) return `${pairOf(view, view.rubber.winner)} win the rubber`;
  if (view.winner) return `${pairOf(view, view.winner)} win the game`;
  return comparison(view, row) ?? `${pairOf(view, row.winner)} win the hand`;
}

/** What the honours scored, or why they did not count. @param {View} view @param {SheetRow} row */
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

/** @param {View} view @param {SheetRow} row */
export function resultRemark(view, row) {
  const took = `${pairOf(view, row.winner)} took ${row.tricks[row.winner]} tricks`;
  const text = `${took}: the book of six, and ${count(row.odd_tricks, "odd trick")}.`;
  return { head: "", text: rubberNote(view) || text };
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
