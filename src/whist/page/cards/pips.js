/** The suit signs, and where they lie on a card of 240 by 336 whose centre is (0, 0). */

/** Each sign is about 100 across, around (0, 0). @type {Record<string, string>} */
export const SIGNS = {
  S: "M0-50C10-30 44-13 44 12 44 35 15 41 4 22 5 36 9 44 17 50H-17C-9 44-5 36-4 22-15 41-44 35-44 12-44-13-10-30 0-50Z",
  H: "M0 48C-10 26-46 6-46-21-46-51-7-55 0-24 7-55 46-51 46-21 46 6 10 26 0 48Z",
  D: "M0-52Q17-23 41 0 17 23 0 52-17 23-41 0-17-23 0-52Z",
  C: "M-11-7A23 23 0 1 1 11-7L9-3A23 23 0 1 1 4 19C5 35 9 44 17 50H-17C-9 44-5 35-4 19A23 23 0 1 1-9-3Z",
};

const TOP = 100;

/** @param {...number} heights */
const pairs = (...heights) => heights.flatMap((y) => [-26, 26].map((x) => [x, y]));

/** @param {...number} heights */
const middle = (...heights) => heights.map((y) => [0, y]);

const FOUR = pairs(-TOP, TOP);
const SIX = pairs(-TOP, 0, TOP);
const EIGHT = pairs(-111, -37, 37, 111);

/** @type {Record<string, number[][]>} */
export const PIPS = {
  2: middle(-TOP, TOP),
  3: middle(-TOP, 0, TOP),
  4: FOUR,
  5: [...FOUR, ...middle(0)],
  6: SIX,
  7: [...SIX, ...middle(-TOP / 2)],
  8: [...SIX, ...middle(-TOP / 2, TOP / 2)],
  9: [...EIGHT, ...middle(0)],
  T: [...EIGHT, ...middle(-74, 74)],
};
