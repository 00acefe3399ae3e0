/** Who is at a table, and how they stand in its game. */
import { edition } from "../shell/edition.js";

/** @import { Seat, View } from "../shell/types.js" */

/** @param {View} view @param {Seat | null} seat */
export const personAt = (view, seat) => view.people.find((person) => seat && person.seat === seat);

/** The caller's own entry among the people. @param {View} view */
export const myself = (view) => view.people.find((person) => person.id === view.me);

/** Whether the person is dealt no more hands in this game. @param {View} view */
export const isOut = ({ seat, out }) => seat !== null && out.includes(seat);

/** Whether the game goes on with nobody in it but the computer, and no other device at a seat. @param {View} view */
export function isLeftToComputer(view) {
  const own = [view, ...view.companions].map(({ me }) => me);
  const seated = view.people.filter(({ seat }) => seat);
  const allOut = seated.every(({ id, seat }) => own.includes(id) && view.out.includes(seat ?? ""));
  return seated.length > 0 && allOut && view.kind === "game";
}

/** Whether everyone at a table with friends shares this one device. @param {View} view */
export const isOneDevice = ({ mode, people, companions }) =>
  mode === "friends" &&
  (!edition.served || (companions.length > 0 && companions.length + 1 === people.length));

/** Whether anyone at the table is at another device. @param {View} view */
export const isInCompany = (view) => view.mode === "friends" && !isOneDevice(view);

/** The seat that a latecomer will have from the next deal. @param {View} view */
export const promisedSeat = (view, person = view.me) =>
  view.seats.find((seat) => view.next_seats[seat] === person);
