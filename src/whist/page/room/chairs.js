/** The lobby's table, with a chair for each seat. */
import { capital } from "../cards/names.js";
import { computerAt, emblemOf, seatsOf } from "../cloth/who.js";
import { classes, html, useEffect, useRef } from "../shell/ui.js";
import { personAt } from "../table/company.js";
import { Drawn } from "./cut.js";
import { onDevice } from "./device/sharers.js";
import { chairName, toSit } from "./seat-words.js";
import { sitting } from "./seats.js";

/**
 * @import { Seat, View } from "../shell/types.js"
 * @typedef {{session: import("../table/live/session.js").Session, view: View}} Props
 */

/** The areas of chairs.css, clockwise from the person's own at the bottom. */
const AREAS = "abcdefg";

/** @param {Props & {seat: Seat}} props */
function Chair({ session, view, seat }) {
  const person = personAt(view, seat);
  const mine = seat === view.seat;
  const free = view.me !== null && !person && view.offers.sit.includes(seat);
  const sit = html`
    <button class="button" onClick=${() => session.send(sitting(seat))}>
      ${capital(toSit(seat))}
    </button>`;
  const sharing = view.companions.length > 0 && onDevice(view).some((it) => it === person);
  const whose = sharing ? "this device" : mine ? "you" : person?.away && "away";
  const about = [capital(chairName(seat)), whose].filter(Boolean);
  const engine = view.engines?.seats[seat];
  const emblem = engine ? undefined : emblemOf(view, seat);
  return html`
    <div class=${classes("chair", mine && "mine", !person && "empty")}
      style=${{ gridArea: AREAS[seatsOf(view).indexOf(seat)] }}>
      ${view.cut && html`<${Drawn} key=${view.cut.id} cut=${view.cut} seat=${seat} />`}
      <b dir="auto" data-emblem=${emblem}>${person?.name ?? engine ?? (emblem ? computerAt(view, seat) : "Computer")}</b>
      ${emblem && html`<small>computer</small>`}
      ${free ? sit : html`<small>${about.join(", ")}</small>`}
    </div>`;
}

/** @param {Props} props */
export function Chairs({ session, view }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));

  // Everyone should see the cut, wherever they have scrolled to.
  useEffect(() => {
    if (view.cut) ref.current?.scrollIntoView({ block: "center" });
  }, [view.cut?.id]);

  return html`
    <div ref=${ref} class="chairs" data-seats=${view.seats.length}>
      ${view.seats.map((seat) => html`<${Chair} key=${seat} session=${session} view=${view} seat=${seat} />`)}
    </div>`;
}
