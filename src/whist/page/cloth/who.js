/** What to call the players and the sides, from where the person sits. */
import { SEAT_NAMES } from "../cards/names.js";
import { isolated } from "../shell/text.js";

/**
 * @import { Seat, Side } from "../shell/types.js"
 * @import { Seating } from "./types.js"
 */

/** The computer players in the numbered seats. No two begin alike, since an initial may stand for one. */
const CREATURES = ["Moth", "Owl", "Fox", "Hare", "Swan", "Pike", "Crab"];

/** "West", or "Fox" for seat 3. @param {Seat} seat */
export const seatName = (seat) => SEAT_NAMES[seat] ?? CREATURES[Number(seat) - 1];

/** What the computer is called in a seat: "Fox bot", if somebody there is a Fox too. @param {Seating} view @param {Seat} seat */
export function computerAt({ people, left_since = {} }, seat) {
  const own = seatName(seat);
  if (seat in SEAT_NAMES) return own;
  const names = [...people.map(({ name }) => name), ...Object.values(left_since)];
  return new RegExp(`\\b${own}\\b`, "i").test(names.join(" ")) ? `${own} bot` : own;
}

/** A partnership, or the seat itself of someone who plays alone. @param {Seating} view @param {Seat} seat */
export const sideOf = (view, seat) => view.sides.find((side) => side.includes(seat)) ?? seat;

/** @param {Seating} view @param {Seat} seat */
export const partnerOf = (view, seat) => [...sideOf(view, seat)].find((other) => other !== seat);

/** Clockwise from the near seat: usually the person's own, or a spectator's South. @param {Seating} view */
export function seatsOf({ seats, seat, near = seat }) {
  const first = Math.max(0, seats.indexOf(near ?? "S"));
  return [...seats.slice(first), ...seats.slice(0, first)];
}

/** In ordinary letters. A wide one counts as two. */
const LONGEST_IN_A_SENTENCE = 18;
const WIDE = /[MW\u2e80-\u{10ffff}]/u;

/**
 * The words that fit and the next one's initial, as in "Maximilian F". Where there is no initial to
 * end on, an ellipsis shows the cut.
 * @param {string} start The letters that fit.
 */
function rounded(start) {
  const [, words, gap, last] = start.match(/^(.{6,})([ -])([^ -]*)$/u) ?? [];
  const [initial] = last?.match(/^\p{Lu}\p{M}*/u) ?? [];
  return initial ? `${words}${gap}${initial}` : `${words ?? start}…`;
}

/** A name short enough to leave room for a sentence. @param {string} name */
export function shortened(name) {
  let start = "";
  let width = 0;
  for (const [letter] of name.matchAll(/\P{M}\p{M}*/gu)) {
    width += WIDE.test(letter) ? 2 : 1;
    if (width > LONGEST_IN_A_SENTENCE) return rounded(start);
    start += letter;
  }
  return name;
}

/** A name that leaves room for its sentence, and does not reorder it. @param {string} name */
export const inSentence = (name) => isolated(shortened(name));

/** The name of whoever finished this hand in a seat, if they have left since. @param {Seating} view @param {Seat} seat */
export const leaverAt = (view, seat) => view.left_since?.[seat];

/**
 * "You", a friend's name, or "West" for the computer. Its element needs `dir="auto"`.
 * @param {Seating} view @param {Seat} seat
 */
export const fullNameOf = (view, seat) =>
  seat === view.seat
    ? "You"
    : view.people.find((it) => it.seat === seat)?.name ||
      leaverAt(view, seat) ||
      computerAt(view, seat);

/** The same, for use in a sentence. @param {Seating} view @param {Seat} seat */
export const nameOf = (view, seat) => inSentence(fullNameOf(view, seat));

/** For a name's `data-emblem`. Only the computer has one, in a numbered seat. @param {Seating} view @param {Seat} seat */
export const emblemOf = (view, seat) =>
  /\d/.test(seat) && fullNameOf(view, seat) === computerAt(view, seat) ? seat : undefined;

/**
 * The server's sentences serve programs too, and so call a numbered seat "Player 3".
 * @param {string} sentence @param {Seating | null} [view] Where people may have the seats.
 */
export const withNames = (sentence, view) =>
  sentence.replace(/\bPlayer ([1-7])\b/g, (_, seat) =>
    view && seat !== view.seat ? nameOf(view, seat) : seatName(seat),
  );

/**
 * "You lead", "West leads".
 * @param {Seating} view @param {Seat} seat @param {string} verb
 */
export const does = (view, seat, verb) =>
  `${nameOf(view, seat)} ${verb}${seat === view.seat ? "" : "s"}`;

/** "You and North", or the name of someone who plays alone. @param {Seating} view @param {Side} side */
export const pairOf = (view, side) =>
  [...side]
    .sort((a, b) => Number(b === view.seat) - Number(a === view.seat))
    .map((seat) => nameOf(view, seat))
    .join(" and ");

/** Whether a phone is short of room for a column a side. @param {Seating} view */
export const isCrowded = (view) => view.sides.length > 3;

/** The person's own side first. @param {Seating} view */
export const sidesOf = (view) => [...new Set(seatsOf(view).map((seat) => sideOf(view, seat)))];

/**
 * A column's heading: "Us" and "Them", for a spectator "N–S", or a lone player's name.
 * @param {Seating} view @param {Side} side
 */
export function sideName(view, side) {
  if (view.seats.includes(side)) return nameOf(view, side);
  if (!view.seat) return [...side].join("–");
  return side.includes(view.seat) ? "Us" : "Them";
}

/** "Ann, Bo and Cy". @param {{name: string}[]} people @param {(name: string) => string} [written] */
export const listOf = (people, written = inSentence) =>
  new Intl.ListFormat("en-GB").format(people.map(({ name }) => written(name)));
