/** Where a seat is drawn. Everyone sits at the bottom, and play passes to their left. */
import { classes } from "../shell/ui.js";
import { seatsOf } from "./who.js";

/** @import { ClothScene as Scene } from "./types.js" */

/** So many cards lie in one row anywhere. */
export const SHORT_HAND = 8;

const CROSS = ["bottom", "left", "top", "right"];

/**
 * Each seat of a ring, clockwise: how many places right of the middle, and which row (1 is near).
 * A small cloth has only the two rows. A large one seats two people at the ends.
 * @param {number} size @param {boolean} ends @returns {[across: number, row: number][]}
 */
function ring(size, ends) {
  const beside = size > (ends ? 6 : 4);
  const far = size - 1 - (beside ? 2 : 0) - (ends ? 2 : 0);
  const end = size > 5 ? 2 : 1.5;
  /** @type {[number, number][][]} */
  const [near, left, top] = [
    beside ? [[-1, 1]] : [],
    ends ? [[-end, 0]] : [],
    Array.from({ length: far }, (_, at) => [at - (far - 1) / 2, -1]),
  ];
  /** @type {[number, number][]} */
  const right = [...left, ...near].map(([across, row]) => [-across, row]);
  return [[0, 1], ...near, ...left, ...top, ...right];
}

/**
 * With every hand face up, one seat is near, one may be far, and the rest line the two sides.
 * @param {number} size @param {number} at @param {boolean} long Whether a hand is too long for a side.
 */
function opened(size, at, long) {
  const beside = Math.floor((size - 1) / 2);
  if (at === 0 || at === size / 2) return { name: at ? "far" : "near", style: {} };
  const [side, fromNear] = at < size / 2 ? [-1, at] : [1, size - at];
  const style = { "--side": side, "--beside": beside, "--level": beside - fromNear };
  // Two who share a side have no room for a row a suit.
  const rows = long ? (beside > 1 ? "halved" : "by-suit") : undefined;
  return { name: classes("beside", rows), style, rows };
}

/**
 * A class and a style that put a seat, or its card, in its place.
 * @param {Scene} scene @param {string} seat @returns {{name: string, style: object, rows?: string}}
 */
export function placeOf(scene, seat) {
  const { game, view, hands } = scene;
  const size = view.seats.length;
  const at = seatsOf(view).indexOf(seat);
  if (hands) return opened(size, at, !game.shortHands?.(scene));
  if (game.piles) return { name: CROSS[(at * CROSS.length) / size], style: {} };
  const [smallAcross, smallRow] = ring(size, false)[at];
  const [largeAcross, largeRow] = ring(size, size > 3)[at];
  const style = {
    "--small-across": smallAcross,
    "--small-row": smallRow,
    "--large-across": largeAcross,
    "--large-row": largeRow,
  };
  return { name: at ? "placed" : "placed near", style };
}
