/** Fitting a list of names to a screen, at the largest size that needs the fewest pages. Lengths are in em. */

export const ROW = 1.35;
export const GAP = 1;
const SMALLEST = 0.9;
const STEP = 0.1;
/** The few names that are longer than this are set smaller, so that they cost the rest nothing. */
const WIDEST_NAME = 9;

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
  const widest = Math.max(3, ...names.map(widthOf));

  /** @param {number} scale @param {number} name The width kept for each. */
  function at(scale, name) {
    const across = Math.floor((space.width / scale + GAP) / (name + beside + GAP));
    const down = Math.floor(space.height / scale / ROW);
    return { scale, across, down, holds: across * down };
  }
  const scales = Array.from(
    { length: Math.round((largest - SMALLEST) / STEP) + 1 },
    (_, step) => largest - step * STEP,
  );
  const tried = scales.map((scale) => at(scale, Math.min(widest, WIDEST_NAME)));
  const { scale, across, down } =
    tried.find(({ holds }) => holds >= names.length) ?? tried[tried.length - 1];

  const pages = Math.max(1, Math.ceil(names.length / Math.max(1, across * down)));
  const perPage = Math.ceil(names.length / pages);
  const columns = Math.max(1, Math.ceil(perPage / Math.max(1, down)));
  const column = Math.min((space.width / scale + GAP) / columns - GAP, widest + beside + 3);
  return { scale, pages, perPage, rows: Math.ceil(perPage / columns), column };
}
