/** Fitting a list of names to a screen, at the largest size that needs the fewest pages. Lengths are in em. */

export const ROW = 1.35;
export const GAP = 1;
const SMALLEST = 0.9;
const STEP = 0.05;
/** The longest tenth of the names may be set smaller, so that they cost the rest nothing. */
const SET_IN_FULL = 0.9;
/** The share of its width that a name needs on two small lines. */
const ON_TWO_LINES = 0.42;
const NAME_ROOM = { least: 5, most: 9, spare: 1.5 };

const ruler = document.createElement("canvas").getContext("2d");

/** @param {string} name */
export function widthOf(name) {
  if (!ruler) return name.length * 0.6;
  ruler.font = '600 100px "Source Sans", system-ui, sans-serif';
  // The spare covers a serif face, and rounding.
  return (ruler.measureText(name).width / 100) * 1.03;
}

/**
 * @param {{width: number, height: number}} space @param {string[]} names
 * @param {number} beside What each row needs besides its name. @param {number} largest
 */
export function fit(space, names, beside, largest) {
  const widths = names.map(widthOf).sort((one, other) => one - other);
  const [usual, widest] = [SET_IN_FULL, 1].map(
    (share) => widths[Math.ceil(widths.length * share) - 1] ?? 0,
  );
  const wanted = Math.max(usual, Math.min(widest, NAME_ROOM.least), widest * ON_TWO_LINES);
  const room = Math.min(wanted, NAME_ROOM.most);

  /** @param {number} scale */
  function at(scale) {
    const across = Math.floor((space.width / scale + GAP) / (room + beside + GAP));
    const down = Math.max(1, Math.floor(space.height / scale / ROW));
    const pages = Math.max(1, Math.ceil(names.length / Math.max(1, across * down)));
    return { scale, down, pages };
  }
  const steps = Math.round((largest - SMALLEST) / STEP);
  const { scale, down, pages } = Array.from({ length: steps + 1 }, (_, step) =>
    at(largest - step * STEP),
  ).reduce((best, smaller) => (smaller.pages < best.pages ? smaller : best));

  const perPage = Math.max(1, Math.ceil(names.length / pages));
  const columns = Math.ceil(perPage / down);
  const widthOfEach = (space.width / scale + GAP) / columns - GAP;
  const column = Math.min(widthOfEach, widest + beside + NAME_ROOM.spare);
  return { scale, pages, perPage, rows: Math.ceil(perPage / columns), column };
}
