/** A person's rating at a game's puzzles, in words. */
import { signed } from "../coach/words.js";

/** @import { api } from "../shell/types.js" */

/** One that has yet to settle is rounded. @param {api.PuzzleRating} rating */
export const ratingFigure = ({ rating, provisional }) =>
  provisional ? `about ${10 * Math.round(rating / 10)}` : `${rating}`;

/** @param {api.PuzzleRating} rating */
export const ratingText = (rating) =>
  `Your rating is ${ratingFigure(rating)}. It follows your first try at each puzzle, and new ones are chosen to suit it.`;

/**
 * Nothing, after a try that does not count for it. A new rating swings too far for a change to mean much.
 * @param {api.TryShown} outcome
 */
export function ratingAfter({ rating, rating_change }) {
  if (!rating || rating_change === null) return "";
  const change = rating.provisional ? "" : ` (${signed(rating_change)})`;
  return `Your rating: ${ratingFigure(rating)}${change}.`;
}
