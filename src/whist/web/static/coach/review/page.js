/** The review of a finished hand. */
import { capital, count, SEAT_NAMES, SEATS, sideOf } from "../../cards/names.js";
import { get } from "../../shell/api.js";
import { Failure } from "../../shell/fields.js";
import { Frame, Problem, Waiting } from "../../shell/frame.js";
import { useLoaded } from "../../shell/hooks.js";
import { html, useEffect, useRef, useState } from "../../shell/ui.js";
import { Heading } from "../parts.js";
import { usePolled } from "../polling.js";
import { dayText, marksText } from "../words.js";
import { Board } from "./board.js";
import { Chart } from "./chart.js";
import { Commentary } from "./commentary.js";
import { Extras, HowToRead } from "./extras.js";
import { KeyMoments } from "./moments.js";
import { holderOf, nearSeat, sideName } from "./position.js";
import { Stepper } from "./stepper.js";
import { Tricks } from "./tricks.js";

/** @import { Seat } from "../../shell/types.js" */
/** @import { Hand, Review } from "../types.js" */

export const styles = [
  "room/invitation.css",
  "coach/coach.css",
  "coach/review/review.css",
  "coach/review/verdicts.css",
  "coach/review/board.css",
  "coach/review/chart.css",
  "coach/review/tricks.css",
];

const POLL_MS = 500;
/** Safari refuses to change the address as often as a held key would. */
const ADDRESS_MS = 350;

/** The card and the seat in view. The address keeps them, for a reload or a return. @param {Hand} hand */
function usePlace(hand) {
  const asked = new URLSearchParams(location.search);
  /** @param {number} wanted */
  const within = (wanted) => Math.min(Math.max(Math.trunc(wanted) || 0, 0), hand.plays.length);
  const [step, setStep] = useState(within(Number(asked.get("card"))));
  const [seat, setSeat] = useState(
    SEATS.find((each) => each === asked.get("seat")) ?? nearSeat(hand),
  );

  useEffect(() => {
    const path = location.pathname;
    const query = step || seat !== nearSeat(hand) ? `?card=${step}&seat=${seat}` : "";
    const note = () => location.pathname === path && history.replaceState(null, "", path + query);
    const timer = setTimeout(note, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [step, seat]);

  return { step, seat, setSeat, onStep: (/** @type {number} */ to) => setStep(within(to)) };
}

/** @param {Hand} hand @param {Seat} seat */
function summary(hand, seat) {
  const side = sideOf(seat);
  const marks = hand.players.find((player) => player.seat === seat)?.marks ?? [];
  const took = `${capital(sideName(hand, side))} took ${count(hand.tricks[side], "trick")}`;
  const company = hand.mode === "friends" ? "With friends" : `${capital(hand.level ?? "")} level`;
  return [
    hand.plays.length === 52 ? took : `${took} of the ${hand.winners.length} recorded`,
    ...(hand.mode ? [company, dayText(hand.finished)] : ["From a file"]),
    marksText(marks),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{hand: Hand}} props */
function Study({ hand }) {
  const { step, seat, setSeat, onStep } = usePlace(hand);
  const { data: review, error } = usePolled(
    `/api/hands/${hand.id}/review?seat=${seat}`,
    (/** @type {Review} */ soFar) => !soFar.done && POLL_MS,
  );
  const study = useRef(/** @type {HTMLElement | null} */ (null));
  const verdict = review?.verdicts.find(({ index }) => index === step - 1);
  const own = hand.plays.findIndex((card, at) => at >= step && holderOf(hand, card) === seat);
  const shown = { hand, review, step };

  /** @param {number} to */
  function onShow(to) {
    onStep(to);
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    study.current?.scrollIntoView({ behavior: still ? "auto" : "smooth" });
    study.current?.focus({ preventScroll: true });
  }

  return html`
    <div class="review-head">
      <${Heading} title="Review">${summary(hand, seat)}<//>
      ${hand.table && html`<a class="button" href="/table/${hand.table}">Back to the table</a>`}
    </div>
    <${Failure} message=${error} />
    <div class="stack">
      ${hand.plays.length > 0 && html`<${KeyMoments} ...${shown} onShow=${onShow} />`}
      <div class="study" ref=${study} tabindex="-1">
        <${Board} ...${shown} verdict=${verdict} onStep=${onStep} />
        <${Stepper} step=${step} last=${hand.plays.length} onStep=${onStep}
          own=${own < 0 ? undefined : own + 1}
          ownName="${seat === hand.seat ? "My" : `${SEAT_NAMES[seat]}'s`} next card" />
        <div class="study-notes">
          <${Commentary} ...${shown} verdict=${verdict} />
          <${Chart} ...${shown} onStep=${onStep} />
        </div>
      </div>
      <div class="side-by-side">
        ${hand.plays.length > 0 && html`<${Tricks} ...${shown} onShow=${onShow} />`}
        <div class="stack">
          <${Extras} hand=${hand} seat=${seat} onSeat=${setSeat} />
          ${hand.plays.length > 0 && html`<${HowToRead} />`}
        </div>
      </div>
    </div>`;
}

/** @param {{id: string}} props */
export function Page({ id }) {
  const { data: hand, error } = useLoaded(() => get(`/api/hands/${id}`));
  if (error) return html`<${Problem} title="This hand did not open" message=${error} />`;
  if (!hand) return html`<${Waiting} message="Laying out the cards…" />`;
  return html`<${Frame} title="Review"><${Study} hand=${hand} /><//>`;
}
