/** What to call the players and the sides, from where the person sits. */
import { leftOf, otherSide, SEAT_NAMES, sideOf } from "../cards/names.js";

/** @import { Seat, Side, View } from "../shell/types.js" */

/** @param {View} view @param {Seat | null} seat */
export const personAt = (view, seat) => view.people.find((person) => seat && person.seat === seat);

/** The caller's own entry among the people. @param {View} view */
export const myself = (view) => view.people.find((person) => person.id === view.me);

/** Keeps a name in a right-to-left script from reordering its sentence. @param {string} name */
export const isolated = (name) => (/[^ -\u058f]/.test(name) ? `\u2068${name}\u2069` : name);

/** "You", a friend's name, or "West" for the computer. @param {View} view @param {Seat} seat */
export function nameOf(view, seat) {
  if (seat === view.seat) return "You";
  return isolated(personAt(view, seat)?.name || SEAT_NAMES[seat]);
}

/**
 * "You lead", "West leads".
 * @param {View} view @param {Seat} seat @param {string} verb
 */
export const does = (view, seat, verb) =>
  `${nameOf(view, seat)} ${verb}${seat === view.seat ? "" : "s"}`;

/** "You and North". @param {View} view @param {Side} side */
export function pairOf(view, side) {
  const first = view.seat && side.includes(view.seat) ? view.seat : /** @type {Seat} */ (side[0]);
  return `${nameOf(view, first)} and ${nameOf(view, leftOf(first, 2))}`;
}

/** The person's own side first. @param {View} view @returns {[Side, Side]} */
export function sidesOf(view) {
  const ours = sideOf(view.seat ?? "S");
  return [ours, otherSide(ours)];
}

/** A column's heading: "Us" and "Them", or for a spectator "N–S". @param {View} view @param {Side} side */
export function sideName(view, side) {
  if (!view.seat) return [...side].join("–");
  return side.includes(view.seat) ? "Us" : "Them";
}

/** "Ann, Bo and Cy". @param {{name: string}[]} people */
export const listOf = (people) =>
  new Intl.ListFormat("en-GB").format(people.map(({ name }) => isolated(name)));
