/** The games at a glance. The home page shows them all, and should not wait for each one's folder. */

/**
 * @typedef {[card: string, across: number, down: number, turn: number]} Placed
 *   In card widths from the middle, and in degrees. A card that is "" lies face down.
 *
 * @typedef {object} Glance
 * @property {string} title
 * @property {string} players How many.
 * @property {boolean} [pairs]
 * @property {string} known The other names that people know it by, or else what they know it for.
 * @property {Placed[]} picture
 * @property {string} [call] What somebody in the picture says.
 */

export const CLASSIC = "whist";

/** Classic Whist, and then the others from the smallest table up. @type {Record<string, Glance>} */
export const FAMILY = {
  whist: {
    title: "Classic Whist",
    players: "4",
    pairs: true,
    known: "Plain Whist, as played at drives",
    picture: [
      ["H9", 0, -0.3, 3],
      ["HQ", -0.82, 0, -9],
      ["H5", 0.82, 0, 9],
      ["HA", 0, 0.3, -2],
    ],
  },
  german: {
    title: "German Whist",
    players: "2",
    known: "Two-handed or Honeymoon Whist",
    picture: [
      ["", -0.72, 0.1, -4],
      ["", -0.66, 0.04, -4],
      ["", -0.6, -0.02, -4],
      ["SK", 0.58, 0.02, 7],
    ],
  },
  knockout: {
    title: "Knock-out Whist",
    players: "2 to 7",
    known: "Also called Trumps",
    picture: [
      ["C7", -0.95, -0.1, -4],
      ["D6", -0.42, -0.08, 14],
      ["S5", 0.14, 0.08, 42],
      ["", 0.74, 0.42, 82],
    ],
  },
  contract: {
    title: "Contract Whist",
    players: "3 to 7",
    known: "Oh Hell, Nomination or Romanian Whist",
    picture: [
      ["D3", -0.8, 0.24, -16],
      ["CA", -0.36, 0.14, -2],
      ["SA", 0.08, 0.24, 13],
    ],
    call: "Two!",
  },
  bid: {
    title: "Bid Whist",
    players: "4",
    pairs: true,
    known: "Uptown, downtown and two jokers",
    picture: [
      ["LJ", -0.48, 0, -12],
      ["BJ", 0.48, 0, 12],
    ],
  },
};

/** A stored name that is no game's gives way to classic Whist. @param {string} name */
export const orClassic = (name) => (Object.hasOwn(FAMILY, name) ? name : CLASSIC);
