/** Going forward and back through a hand, by button and by key. */
import { useListener } from "../../shell/hooks.js";
import { html } from "../../shell/ui.js";

/** @typedef {{step: number, first?: number, last: number, stops: number[], onStep: (step: number) => void}} Steps Shift goes by `stops`. */

/** @param {KeyboardEvent} event @param {Steps} steps */
function stepFor({ key, shiftKey }, { step, last, stops }) {
  if (key === "ArrowRight") return shiftKey ? (stops.find((it) => it > step) ?? last) : step + 1;
  if (key === "ArrowLeft")
    return shiftKey ? Math.max(0, ...stops.filter((it) => it < step)) : step - 1;
  return { Home: 0, End: last }[key];
}

/** @param {KeyboardEvent} event @param {Steps} steps */
function onKey(event, steps) {
  const target = event.target instanceof Element ? event.target : document.body;
  if (target.closest("input, textarea, dialog") || event.altKey || event.ctrlKey || event.metaKey)
    return;
  const wanted = stepFor(event, steps);
  if (wanted === undefined) return;
  event.preventDefault();
  steps.onStep(wanted);
  // The chart and the list of tricks show the step themselves.
  if (target.closest(".chart, .trick-list")) return;
  document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
}

/**
 * A child is one more button, of the class `own`.
 * @param {Steps & {children?: import("../../shell/ui.js").Children}} props
 */
export function Stepper({ children, ...steps }) {
  const { step, first = 0, last, onStep } = steps;
  useListener(window, "keydown", (event) => onKey(event, steps));

  // Not `disabled`, which would drop the keyboard's focus at either end of the hand.
  /** @param {string} name @param {number} to @param {string} [kind] */
  const button = (name, to, kind = "") => html`
    <button class="button ${kind}" aria-disabled=${to === step || to < first || to > last}
      data-repeats="true" onClick=${() => onStep(to)}>${name}</button>`;

  return html`
    <div class="stepper" role="group" aria-label="Go through the hand">
      ${button("Start", first)}
      ${button("Back", step - 1, "main")}
      ${button("Next", step + 1, "main primary")}
      ${children}
      ${button("End", last)}
    </div>`;
}
