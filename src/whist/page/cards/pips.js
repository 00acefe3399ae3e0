/** The suit signs, and where they lie on a card of 240 by 336 whose centre is (0, 0). */

/** Each sign is about 100 across, around (0, 0). @type {Record<string, string>} */
export const SIGNS = {
  S: "M0-50C10-30 44-13 44 12 44 35 15 41 4 22 5 36 9 44 17 50H-17C-9 44-5 36-4 22-15 41-44 35-44 12-44-13-10-30 0-50Z",
  H: "M0 48C-10 26-46 6-46-21-46-51-7-55 0-24 7-55 46-51 46-21 46 6 10 26 0 48Z",
  D: "M0-52Q17-23 41 0 17 23 0 52-17 23-41 0-17-23 0-52Z",
  C: "M-11-7A23 23 0 1 1 11-7L9-3A23 23 0 1 1 4 19C5 35 9 44 17 50H-17C-9 44-5 35-4 19A23 23 0 1 1-9-3Z",
  // The jokers: a solid star for the big, and a hollow one for the little.
  B: "M0-56 15.1-20.8 53.3-17.3 24.5 8 32.9 45.3 0 25.8-32.9 45.3-24.5 8-53.3-17.3-15.1-20.8Z",
  L: "M0-54 15.2-21 51.4-16.7 24.7 8 31.7 43.7 0 25.9-31.7 43.7-24.7 8-51.4-16.7-15.2-21ZM-7.1-9.7-23.8-7.7-11.4 3.7-14.7 20.2 0 12 14.7 20.2 11.4 3.7 23.8-7.7 7.1-9.7 0-25Z",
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
