/** The review of a finished hand. */
import { capital, count, SEAT_NAMES, sideOf } from "../../cards/names.js";
import { get } from "../../shell/api.js";
import { Failure } from "../../shell/fields.js";
import { Frame, Problem, Waiting, whyMissing } from "../../shell/frame.js";
import { useLoaded } from "../../shell/hooks.js";
import { html, useEffect, useRef } from "../../shell/ui.js";
import { usePolled } from "../polling.js";
import { botsIn, dayText, marksText } from "../words.js";
import { Board } from "./board.js";
import { Chart } from "./chart.js";
import { Commentary } from "./commentary.js";
import { Extras, HowToRead } from "./extras.js";
import { KeyMoments } from "./moments.js";
import { NoSolver } from "./no-solver.js";
import { useHeldStill, usePlace } from "./place.js";
import { holderOf, sideName } from "./position.js";
import { Stepper } from "./stepper.js";
import { Tricks } from "./tricks.js";

/** @import { Seat } from "../../shell/types.js" */
/** @import { Hand, Review } from "../types.js" */

export const styles = [
  "room/invitation.css",
  "coach/coach.css",
  "learn/terms.css",
  ...["review", "moments", "grades", "verdicts", "board", "chart", "tricks"].map(
    (name) => `coach/review/${name}.css`,
  ),
];

const POLL_MS = 250;
const AFTER_FAILURE_MS = 3000;

/** @param {Review} review */
const pause = ({ done, failure }) =>
  !done && (failure?.code === "interrupted" ? AFTER_FAILURE_MS : POLL_MS);

/** @param {Hand} hand @param {Seat} seat */
function summary(hand, seat) {
  if (!hand.plays.length) return "A deal from a file";
  const side = sideOf(seat);
  const marks = hand.players.find((player) => player.seat === seat)?.marks ?? [];
  const took = `${capital(sideName(hand, side))} took ${count(hand.tricks[side], "trick")}`;
  const usual = hand.mode === "friends" ? "With friends" : `${capital(hand.level ?? "")} level`;
  const company = botsIn([hand]) ? `With ${botsIn([hand])}` : usual;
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
  const { step, seat, onSeat, onStep } = usePlace(hand);
  const { data: review, error } = usePolled(`/api/hands/${hand.id}/review?seat=${seat}`, pause);
  const study = useRef(/** @type {HTMLElement | null} */ (null));
  const verdict = review?.verdicts.find(({ index }) => index === step - 1);
  const own = hand.plays.findIndex((card, at) => at >= step && holderOf(hand, card) === seat);
  const shown = { hand, review, step, seat, verdict };
  const interruption = review?.failure?.code === "interrupted" && review.failure.message;
  const played = hand.plays.length > 0;
  useHeldStill(study, step > 0);
  // A link to one card opens at that card.
  useEffect(() => {
    if (step) study.current?.scrollIntoView();
  }, []);

  /** @param {number} to */
  function onShow(to) {
    onStep(to);
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    study.current?.scrollIntoView({ behavior: still ? "auto" : "smooth" });
    study.current?.focus({ preventScroll: true });
  }

  return html`
    <header class="heading review-head">
      <h1>Review</h1>
      <p>${hand.title && html`<bdi>${hand.title}</bdi> · `}${summary(hand, seat)}</p>
      ${hand.table && html`<a class="button" href="/table/${hand.table}">Back to the table</a>`}
    </header>
    <${Failure} message=${error ?? interruption} />
    <div class="stack">
      ${played && html`<${KeyMoments} ...${shown} onShow=${onShow} />`}
      ${played && html`<${NoSolver} review=${review} />`}
      <div class="study" ref=${study} tabindex="-1">
        <${Board} ...${shown} onStep=${onStep} />
        ${
          played &&
          html`<${Stepper} step=${step} last=${hand.plays.length} onStep=${onStep}
          own=${own < 0 ? undefined : own + 1}
          ownName="${seat === hand.seat ? "My" : `${SEAT_NAMES[seat]}'s`} next card" />`
        }
        <div class="study-notes">
          <${Commentary} ...${shown} onSeat=${onSeat} />
          ${played && html`<${Chart} ...${shown} onStep=${onStep} />`}
        </div>
      </div>
      <div class="side-by-side">
        ${played && html`<${Tricks} ...${shown} onShow=${onShow} />`}
        <div class="stack">
          <${Extras} hand=${hand} seat=${seat} onSeat=${onSeat} />
          ${played && html`<${HowToRead} />`}
        </div>
      </div>
    </div>`;
}

/** @param {{id: string}} props */
export function Page({ id }) {
  const { data: hand, error, retrying } = useLoaded(() => get(`/api/hands/${id}`));
  if (retrying) return html`<${Waiting} message=${whyMissing(retrying)} />`;
  if (error) return html`<${Problem} title="This hand did not open" message=${error} />`;
  if (!hand) return html`<${Waiting} message="Laying out the cards…" />`;
  return html`<${Frame} title="Review"><${Study} hand=${hand} /><//>`;
}
