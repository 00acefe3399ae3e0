/** The people who play on this device, and the table as each of them may see it. */

/** @import { Person, View } from "../../shell/types.js" */

/** The device's owner, and any companions. @param {View} view */
export function onDevice({ people, me }) {
  const owner = people.find(({ id }) => id === me)?.shares_with ?? me;
  return people.filter(({ id, shares_with }) => (shares_with ?? id) === owner);
}

/** Those of them who were dealt cards in this hand. @param {View} view */
export function dealtIn(view) {
  const dealtTo = view.seats
    .filter((seat) => view.timeline[0]?.held?.[seat])
    .map((seat) => view.dealt_to[seat]);
  return onDevice(view).filter(({ id }) => dealtTo.includes(id));
}

/** Whichever of them the turn comes to first, going clockwise, but a request to take back comes before it. @param {View} view @returns {Person | undefined} */
export function nextToMove(view) {
  const { seats, turn } = view;
  /** @param {Person} person */
  const wait = ({ seat }) =>
    (seats.indexOf(seat ?? "") - seats.indexOf(turn ?? "") + seats.length) % seats.length;
  const inTurn = dealtIn(view).sort((a, b) => wait(a) - wait(b));
  return inTurn.find(({ id }) => view.appeal?.yet_to_answer.includes(id)) ?? inTurn[0];
}

/** The server's view, which is the owner's, through one person's eyes. @param {View} view @param {number} [person] @returns {View} */
export const seenBy = (view, person) => ({
  ...view,
  ...view.companions.find(({ me }) => me === person),
});
