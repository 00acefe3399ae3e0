/** The display while hands are played. */
import { SuitSign } from "../../cards/card.js";
import { count } from "../../cards/names.js";
import { html } from "../../shell/ui.js";
import { useCountdown } from "../session.js";
import { inAList, nameIn, seatingOf, seatName, trumpName } from "../words.js";
import { Board } from "./board.js";
import { seats, standings } from "./lists.js";

/** @import { HallProps, HallView } from "../types.js" */

const MOST_TABLES_NAMED = 8;

/** @param {number[]} numbers */
const tables = (numbers) =>
  numbers.length > MOST_TABLES_NAMED
    ? count(numbers.length, "table")
    : `table${numbers.length > 1 ? "s" : ""} ${inAList(numbers)}`;

/** @param {HallView} view */
const disputedIn = ({ hall }) =>
  hall.tables.filter(({ disputes }) => disputes.length).map(({ number }) => number);

/** @param {{trump: string | null}} props */
const LargeTrump = ({ trump }) => html`
  <p class="hall-trump">
    ${trump && html`<span class="drive-trump-sign" aria-hidden="true"><${SuitSign} suit=${trump} /></span>`}
    <span><b>${trumpName(trump)}</b> ${trump && "are trumps"}</span>
  </p>`;

/** @param {HallProps} props */
function Progress({ session, view }) {
  const seconds = useCountdown(session);
  const { still_playing, hand, hands, hall } = view;
  const disputed = disputedIn(view);
  if (still_playing.length) return `Still playing: ${tables(still_playing)}`;
  if (disputed.length) return `Checking the score at ${tables(disputed)}`;
  if (hand === hands) return "That was the last hand. The prizes are next";
  if (seconds !== null) return `Hand ${hand + 1} begins in ${count(seconds, "second")}`;
  return hall.next && !view.paused ? "Please go to your next table" : "Every table has finished";
}

/** @param {HallProps} props */
export function Playing({ session, view }) {
  const { hall, paused } = view;
  const { next } = hall;
  const seating = next ?? seatingOf(hall);
  const hand = view.hand + (next ? 1 : 0);
  const title = next ? "Your next table and seat" : "Your table and seat";
  // While people are on the move, they want only their seats.
  const others = next && !view.for_tea ? [] : standings(view, view.for_tea);
  const out = seating.sitting_out.map((entrant) => nameIn(hall, entrant));
  const dealer = view.dealer && `${seatName(view.dealer)} deals`;
  return html`
    <header class="spread hall-banner">
      <div>
        ${paused && html`<p class="hall-tea">${view.for_tea ? "Tea break" : "Paused"}</p>`}
        ${next && !paused && html`<p class="hall-next">Next</p>`}
        <h1>Hand ${hand}</h1>
        <p>of ${view.hands}${next ? paused && " is next" : dealer && `. ${dealer}`}</p>
      </div>
      <${LargeTrump} trump=${next ? view.next_trump : view.trump} />
    </header>
    <${Board} key=${hand} lists=${[seats(title, hall, seating), ...others]} />
    <p class="spread hall-news">
      <b><${Progress} session=${session} view=${view} /></b>
      ${out.length > 0 && html` <span>Sitting out: ${inAList(out)}</span>`}
    </p>`;
}
