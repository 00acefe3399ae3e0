/** Where a player goes next, and what the drive is waiting for. */
import { capital, count } from "../../cards/names.js";
import { html } from "../../shell/ui.js";
import { tablesNumbered } from "../desk/who.js";
import { useCountdown } from "../session.js";
import { Trump } from "../trump.js";
import { seatName } from "../words.js";
import { called, isLastHand, lineOf } from "./own.js";

/** @import { OwnProps, OwnView } from "../types.js" */

/** @param {{view: OwnView}} props */
function Place({ view }) {
  const { next } = view.me;
  if (!next && view.still_playing.length) {
    return html`<p>Your place depends on the tables that are still playing.</p>`;
  }
  if (!next && view.playing < 4 && view.cards === "real")
    return html`<p>Your place will be shown once there are enough players.</p>`;
  if (!next) return html`<p>Your place depends on a score that the desk is checking.</p>`;
  const { table, seat, partner, partner_known } = next;
  if (!table) return html`<p class="player-large">You sit out</p>`;
  const verb = table === lineOf(view)?.table ? "Stay at" : "Go to";
  const company = partner_known
    ? html`Your partner is <b>${called(partner)}</b>.`
    : "Your partner is not known yet.";
  return html`
    <p class="player-large">${verb} table ${table}</p>
    <p>${seat && html`You sit <b>${seatName(seat)}</b>. `}${company}</p>`;
}

/** @param {{view: OwnView}} props */
export const NextPlace = ({ view }) =>
  !isLastHand(view) &&
  html`
    <section class="player-place" aria-label="Your next place" aria-live="polite">
      <h2>Next, hand ${view.hand + 1}</h2>
      <${Place} view=${view} />
      <p><${Trump} trump=${view.next_trump} /></p>
    </section>`;

/** @param {OwnProps} props */
export function Awaited({ session, view }) {
  const seconds = useCountdown(session);
  const tables = view.still_playing;
  const last = isLastHand(view);
  if (tables.length) {
    const who = `${capital(tablesNumbered(tables))} ${tables.length > 1 ? "are" : "is"}`;
    return html`<p>${who} still playing.${last && " Then come the prizes."}</p>`;
  }
  const what = last ? "The prizes come" : "The next hand begins";
  const onScreens = view.cards === "screen" && !view.paused;
  const latest = seconds !== null && `in ${count(seconds, "second")}`;
  const when = onScreens
    ? ["when everyone is ready", latest].filter(Boolean).join(", or ")
    : latest;
  return html`<p>Every table has finished.${when && ` ${what} ${when}.`}</p>`;
}
