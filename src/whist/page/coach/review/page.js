/** The review of a finished hand. */
import { capital, count } from "../../cards/names.js";
import { trickWord } from "../../cloth/scene.js";
import { sideOf } from "../../cloth/who.js";
import { loadGame } from "../../games/load.js";
import { get } from "../../shell/api.js";
import { Failure } from "../../shell/fields.js";
import { Frame, Problem, Waiting, whyMissing } from "../../shell/frame.js";
import { useLoaded, usePolled } from "../../shell/hooks.js";
import { html, useEffect, useRef } from "../../shell/ui.js";
import { botsIn, dayText, marksText } from "../words.js";
import { JudgedBoard } from "./board.js";
import { Chart } from "./chart.js";
import { Commentary } from "./commentary.js";
import { Extras, HowToRead } from "./extras.js";
import { KeyMoments, NoSolver } from "./moments.js";
import { useHeldStill, usePlace } from "./place.js";
import { myOr, offers, sideName, studied } from "./position.js";
import { Stepper } from "./stepper.js";
import { AllTricks } from "./tricks.js";
import { WhatIf } from "./what-if.js";

/** @import { api, Seat } from "../../shell/types.js" */
/** @import { Hand } from "./position.js" */

export { styles } from "./styles.js";

const POLL_MS = 250;
const AFTER_FAILURE_MS = 3000;

/** @param {api.Review} review */
const pause = ({ done, failure }) =>
  !done && (failure?.code === "interrupted" ? AFTER_FAILURE_MS : POLL_MS);

/** @param {Hand} hand @param {Seat} seat */
function summary(hand, seat) {
  if (!hand.made.length) return "A deal from a file";
  const { view, tricks, taken, turn } = hand.end;
  const side = sideOf(view, seat);
  const marks = hand.players.find((player) => player.seat === seat)?.marks ?? [];
  const bid = hand.made.find((step) => step.type === "bid" && step.seat === seat)?.move;
  const promise = bid && side === seat ? `bid ${bid.split(":")[1]} and ` : "";
  const took = `${capital(sideName(hand, side))} ${promise}took ${count(tricks[side], trickWord(hand.end))}`;
  const usual = hand.mode === "friends" ? "With friends" : `${capital(hand.level ?? "")} level`;
  const company = botsIn([hand]) ? `With ${botsIn([hand])}` : usual;
  return [
    turn ? `${took} of the ${taken.length} recorded` : took,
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
  const own = hand.made.findIndex((move, at) => at >= step && move.seat === seat);
  const shown = { hand, review, step, seat, verdict };
  const interruption = review?.failure?.code === "interrupted" && review.failure.message;
  const played = hand.made.length > 0;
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
        <${JudgedBoard} ...${shown} onStep=${onStep} />
        ${
          played &&
          html`<${Stepper} step=${step} last=${hand.made.length} stops=${hand.rows.map(({ moves }) => moves[0].index)} onStep=${onStep}>
            <button class="button own" aria-disabled=${own < 0} onClick=${() => own >= 0 && onStep(own + 1)}>
              ${seat === hand.seat ? "My" : myOr(hand, seat)} next ${hand.noun}
            </button>
          <//>`
        }
        <div class="study-notes">
          <${Commentary} ...${shown} onSeat=${onSeat} />
          ${step > 0 && review?.done && html`<${WhatIf} key=${step} ...${shown} />`}
          ${played && offers(hand, "hindsight") && html`<${Chart} ...${shown} onStep=${onStep} />`}
        </div>
      </div>
      <div class="side-by-side">
        ${played && html`<${AllTricks} ...${shown} onShow=${onShow} />`}
        <div class="stack">
          <${Extras} hand=${hand} step=${step} seat=${seat} onSeat=${onSeat} />
          ${played && html`<${HowToRead} hand=${hand} />`}
        </div>
      </div>
    </div>`;
}

/** @param {string} id */
async function loadHand(id) {
  const hand = await get(`/api/hands/${id}`);
  return studied(hand, await loadGame(hand.game));
}

/** @param {{id: string}} props */
export function Page({ id }) {
  const { data: hand, error, retrying } = useLoaded(() => loadHand(id));
  if (retrying) return html`<${Waiting} message=${whyMissing(retrying)} />`;
  if (error) return html`<${Problem} title="This hand did not open" message=${error} />`;
  if (!hand) return html`<${Waiting} message="Laying out the cards…" />`;
  return html`<${Frame} title="Review"><${Study} hand=${hand} /><//>`;
}
