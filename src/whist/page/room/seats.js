/** Seats for someone who has none. */
import { leftOf, SEAT_NAMES } from "../cards/names.js";
import { html } from "../shell/ui.js";
import { inSentence, personAt, promisedSeat } from "../table/who.js";

/**
 * @import { Seat, View } from "../shell/types.js"
 * @import { TableProps } from "../table/table.js"
 */

/** A second person sits opposite the first. @type {Seat[]} */
const SEATING_ORDER = ["S", "N", "W", "E"];

/** @param {View} view */
export const offeredSeats = (view) =>
  SEATING_ORDER.filter((seat) => view.offers.sit.includes(seat));

/** During a hand, the seat is kept for the next deal. @param {Seat} seat */
export const sitting = (seat) => ({ type: "sit", seat, wait: true });

/** Whether to bring the free seats to the person's notice. @param {View} view */
export const wantsSeat = (view) =>
  !view.seat &&
  !promisedSeat(view) &&
  view.offers.sit.length > 0 &&
  !view.watchers.some((id) => id === view.me);

/** A button for each free seat, saying who would be partner. @param {Pick<TableProps, "session" | "latest">} props */
export const SitHere = ({ session, latest }) =>
  offeredSeats(latest).map((seat) => {
    const partner = personAt(latest, leftOf(seat, 2));
    return html`
      <button class="button primary sit-here" onClick=${() => session.send(sitting(seat))}>
        Sit here${" "}
        <small>${SEAT_NAMES[seat]}${partner && `, with ${inSentence(partner.name)}`}</small>
      </button>`;
  });

/** What takes the place of a hand of cards. @param {TableProps & {onDoor: () => void}} props */
export function Sidelines({ session, latest, onDoor }) {
  const seat = latest.seat ?? promisedSeat(latest);
  if (seat) {
    return html`
      <p>You will sit ${SEAT_NAMES[seat]} from the next hand.</p>
      <button class="button" onClick=${() => session.send({ type: "stand" })}>Just watch</button>`;
  }
  if (!wantsSeat(latest)) return html`<p>All four hands are shown when the hand is over.</p>`;
  if (latest.me === null) {
    return html`
      <p>A seat is free.</p>
      <button class="button" onClick=${onDoor}>Join the game</button>`;
  }
  return html`
    <p class="whole-line">You can play from the next hand.</p>
    <${SitHere} session=${session} latest=${latest} />`;
}
