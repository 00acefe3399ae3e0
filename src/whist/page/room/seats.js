/** Seats for someone who has none. */
import { capital } from "../cards/names.js";
import { inSentence, partnerOf } from "../cloth/who.js";
import { html } from "../shell/ui.js";
import { myself, personAt, promisedSeat } from "../table/company.js";
import { isWaiting, mayWaitForATurn, ownTurn, WaitForATurn } from "./cutting-in.js";
import { chairName, hasPartners, isOut, nextDealt, promise } from "./seat-words.js";

/**
 * @import { Seat, View } from "../shell/types.js"
 * @import { TableProps } from "../table/table.js"
 */

/** A second person sits opposite the first, as partner. @param {View} view @returns {Seat[]} */
const seatingOrder = (view) => (hasPartners(view) ? ["S", "N", "W", "E"] : view.seats);

/** A seat that is still in the game comes before one that is out. @param {View} view */
export const offeredSeats = (view) =>
  seatingOrder(view)
    .filter((seat) => view.offers.sit.includes(seat))
    .sort((a, b) => Number(isOut(view, a)) - Number(isOut(view, b)));

/** During a hand, the seat is kept for the next deal. @param {Seat} seat */
export const sitting = (seat) => ({ type: /** @type {const} */ ("sit"), seat, wait: true });

/** Whether to bring the free seats to the person's notice. @param {View} view */
export const wantsSeat = (view) =>
  !view.seat &&
  !promisedSeat(view) &&
  view.offers.sit.length > 0 &&
  !view.watchers.some((id) => id === view.me);

/** @param {View} view @param {Seat} seat */
function aboutSeat(view, seat) {
  const partner = personAt(view, partnerOf(view, seat) ?? null);
  const more = partner ? `with ${inSentence(partner.name)}` : isOut(view, seat) && "which is out";
  return [capital(chairName(seat)), more].filter(Boolean).join(", ");
}

/**
 * A button for each free seat, saying who would be partner. Without partners, one seat will do.
 * @param {Pick<TableProps, "session" | "latest">} props
 */
export const SitHere = ({ session, latest }) =>
  offeredSeats(latest)
    .slice(0, hasPartners(latest) ? undefined : 1)
    .map(
      (seat) => html`
        <button class="button primary sit-here" onClick=${() => session.send(sitting(seat))}>
          Sit here${" "}<small>${aboutSeat(latest, seat)}</small>
        </button>`,
    );

/** What takes the place of a hand of cards. @param {TableProps & {onDoor: () => void}} props */
export function Sidelines({ session, latest, onDoor }) {
  const seat = latest.seat ?? promisedSeat(latest);
  if (seat || isWaiting(latest, myself(latest))) {
    return html`
      <p>${seat ? promise(latest, seat) : ownTurn(latest)}</p>
      <button class="button" onClick=${() => session.send({ type: "stand" })}>Just watch</button>`;
  }
  if (!wantsSeat(latest)) {
    const hands = hasPartners(latest) ? "All four hands" : "Everyone’s cards";
    return html`
      <p>${hands} are shown when the hand is over.</p>
      ${mayWaitForATurn(latest) && html`<${WaitForATurn} session=${session} />`}`;
  }
  if (latest.me === null) {
    return html`
      <p>A seat is free.</p>
      <button class="button" onClick=${onDoor}>Join the game</button>`;
  }
  return html`
    <p class="whole-line">You can play from ${nextDealt(latest, offeredSeats(latest)[0])}.</p>
    <${SitHere} session=${session} latest=${latest} />`;
}
