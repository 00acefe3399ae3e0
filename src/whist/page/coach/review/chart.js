/** The double-dummy chart: what one side would take with perfect play, after each card. */
import { CardTag } from "../../cards/card.js";
import { capital, count } from "../../cards/names.js";
import { sideOf } from "../../cloth/who.js";
import { classes, html, useId, useRef } from "../../shell/ui.js";
import { Emblem, kindOf } from "./grades.js";
import { chartFor, moverOf, partOf, sideName, whose } from "./position.js";

/** @import { api } from "../../shell/types.js" */
/** @import { Hand } from "./position.js" */
/** @typedef {{hand: Hand, review?: api.Review, step: number, onStep: (step: number) => void}} Props */

const DRAG_PX = 12;

/** The steps at which the line moves. @param {number[]} values */
const turningPoints = (values) =>
  values.flatMap((value, step) => (step > 0 && value !== values[step - 1] ? step : []));

/** @param {{values: number[], review: api.Review, step: number}} props */
function Plot({ values, review, step }) {
  const low = Math.min(...values) - 1;
  const high = Math.max(...values) + 0.6;
  /** @param {number} at */
  const x = (at) => `${(at / 52) * 100}%`;
  /** @param {number} tricks */
  const y = (tricks) => `${((high - tricks) / (high - low)) * 100}%`;
  const levels = Array.from({ length: Math.ceil(high - low) - 1 }, (_, at) => low + 1 + at);
  const corners = values.map((value, at) => `H${at}V${high - value}`).join("");
  const line = `M0 ${high - values[0]}${corners}`;
  const notable = review.verdicts.filter((it) => !["forced", "sound"].includes(kindOf(it)));

  return html`
    <svg aria-hidden="true">
      ${Array.from(
        { length: 13 },
        (_, trick) => html`
          ${trick % 2 === 0 && html`<rect class="chart-band" x=${x(trick * 4 + 0.5)} width=${x(trick < 12 ? 4 : 3.5)} height="100%" />`}
          <text x=${x(trick * 4 + 2.5)} y="100%" dy="1.15em">${trick + 1}</text>`,
      )}
      <text class="chart-tricks" x="-2" y="100%" dy="1.15em">Trick</text>
      ${levels.map(
        (tricks, at) => html`
          <line class="chart-level" x2="100%" y1=${y(tricks)} y2=${y(tricks)} />
          ${(levels.length < 6 || at % 2 === 0) && html`<text class="chart-tricks" x="-8" y=${y(tricks)} dy="0.33em">${tricks}</text>`}`,
      )}
      <svg viewBox="0 0 52 ${high - low}" preserveAspectRatio="none">
        <path class="chart-area" d="${line}V${high - low}H0Z" />
        <path class="chart-line" d=${line} />
      </svg>
      <line class="chart-cursor" x1=${x(step)} x2=${x(step)} y2="100%" />
      <circle class="chart-now" cx=${x(step)} cy=${y(values[step])} r="5" />
      ${notable.map(
        (verdict) => html`
          <svg x=${x(verdict.index + 1)} y=${y(values[verdict.index + 1])}>
            <${Emblem} kind=${kindOf(verdict)} />
          </svg>`,
      )}
    </svg>`;
}

/** The chart in words. @param {{hand: Hand, values: number[], side: string}} props */
const InWords = ({ hand, values, side }) => html`
  <details class="unfold">
    <summary>The chart in words</summary>
    <ul>
      <li>As the cards were dealt, ${side} could take ${count(values[0], "trick")}.</li>
      ${turningPoints(values).map((step) => {
        const { card } = hand.made[step - 1];
        const way = values[step] > values[step - 1] ? "raised" : "lowered";
        return html`
          <li>
            ${partOf(hand, step - 1)}: ${whose(hand, moverOf(hand, step - 1))}${" "}
            <${CardTag} card=${card} /> ${way} that to ${values[step]}.
          </li>`;
      })}
      <li>No other card changed it.</li>
    </ul>
  </details>`;

/** Tapping the chart, and dragging along it. @param {number[]} values @param {Props["onStep"]} onStep */
function usePointing(values, onStep) {
  const pressedAt = useRef(0);

  /** @param {any} event */
  function stepAt({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    return ((clientX - left) / width) * 52;
  }
  return {
    onPointerDown(/** @type {any} */ event) {
      pressedAt.current = event.clientX;
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    // A finger that only means to scroll the page wavers a little, too.
    onPointerMove(/** @type {PointerEvent} */ event) {
      if (!event.buttons || Math.abs(event.clientX - pressedAt.current) < DRAG_PX) return;
      pressedAt.current = Number.POSITIVE_INFINITY;
      onStep(Math.round(stepAt(event)));
    },
    // A finger is wider than a card's place, so a tap near a turning point means that point.
    onClick(/** @type {MouseEvent} */ event) {
      if (pressedAt.current === Number.POSITIVE_INFINITY) return;
      const at = stepAt(event);
      const near = turningPoints(values).filter((step) => Math.abs(step - at) < 1);
      onStep(near.length === 1 ? near[0] : Math.round(at));
    },
  };
}

/** @param {Props} props */
export function Chart({ hand, review, step, onStep }) {
  const heading = useId();
  const pointing = usePointing(review?.double_dummy ?? [], onStep);
  if (!review?.double_dummy) {
    if (review?.failure?.code === "no_solver") return null;
    const never = review?.failure?.code === "too_hard" && review.failure.message;
    return html`
      <section class=${classes("chart panel", never && "no-chart")}>
        <p class="aside" role="status">${never || "Drawing the chart…"}</p>
      </section>`;
  }
  const judged = sideOf(hand.end.view, review.seat);
  const [values, side] = [chartFor(review.double_dummy, judged), sideName(hand, judged)];
  const reading = `${capital(side)} would take ${count(values[step], "trick")}`;

  return html`
    <section class="chart panel">
      <h2 id=${heading}>With perfect play from here</h2>
      <p>${reading} in all.</p>
      <div class="chart-plot" role="slider" tabindex="0" aria-labelledby=${heading}
        aria-valuemin="0" aria-valuemax=${hand.made.length} aria-valuenow=${step}
        aria-valuetext="After ${count(step, "card")}. ${reading}." ...${pointing}>
        <${Plot} values=${values} review=${review} step=${step} />
      </div>
      <${InWords} hand=${hand} values=${values} side=${side} />
    </section>`;
}
