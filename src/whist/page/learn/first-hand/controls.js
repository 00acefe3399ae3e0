/** The lesson's own buttons, in the places where a game has its. */

import { focusOn } from "../../cloth/keyboard.js";
import { CLASSIC } from "../../games/catalogue.js";
import { startSolo } from "../../home/start.js";
import { Dialog } from "../../shell/dialog.js";
import { Failure } from "../../shell/fields.js";
import { useTask } from "../../shell/hooks.js";
import { classes, html, useLayoutEffect, useRef } from "../../shell/ui.js";

/** @import { Guide } from "./guide.js" */

/**
 * A ref for the button that has the focus whenever `when` changes to something.
 * @param {unknown} when
 */
function useFocus(when) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (when) focusOn(ref.current);
  }, [when]);
  return ref;
}

/** A key held down would otherwise run through the lesson. @param {KeyboardEvent} event */
const ignoreRepeats = (event) => event.repeat && event.key === "Enter" && event.preventDefault();

/** @param {{guide: Guide, early?: boolean, showHint: () => void}} props `early`: a card was tapped too soon. */
export function Steps({ guide, early, showHint }) {
  const { step, speaking, finished, place } = guide;
  const reading = speaking && !step.choice && !finished;
  const next = useFocus(reading && step);
  const mayGoBack = speaking && place.step > 0;
  // The topic changes with the words, not while the play runs on to them.
  const { topic } = speaking ? step : guide.lesson.steps[place.step - 1];
  return html`
    <div class="actions lesson-steps" role="group" aria-label="The lesson">
      <button class="button" aria-disabled=${!mayGoBack} onClick=${() => mayGoBack && guide.back()}>
        Back
      </button>
      <p class=${classes(early && "early")} role="status">${early ? "Tap Next first" : topic}</p>
      ${
        reading &&
        html`<button key="next" ref=${next} class="button primary" onKeyDown=${ignoreRepeats}
          onClick=${() => guide.next()}>Next</button>`
      }
      ${speaking && step.choice?.hint && html`<button key="hint" class="button" onClick=${showHint}>Hint</button>`}
    </div>`;
}

/** @param {{guide: Guide}} props */
export function WaysOn({ guide }) {
  const { run, error } = useTask();
  const first = useFocus(guide.finished);
  const [href, words] =
    guide.name === CLASSIC
      ? ["/puzzles", "Try the puzzles"]
      : [guide.game.tipsPage, "Read the tips"];
  return html`
    <div key=${guide.finished} class="next-steps" role="group" aria-label="What next">
      ${
        guide.finished &&
        html`
          <button ref=${first} class="button primary" onKeyDown=${ignoreRepeats}
            onClick=${() => run(() => startSolo(guide.name))}>Play a real game</button>
          <a class="button" href=${href}>${words}</a>
          <${Failure} message=${error} />`
      }
    </div>`;
}

/** @param {{guide: Guide, onClose: () => void}} props */
export function LeaveDialog({ guide, onClose }) {
  const { run, error } = useTask();
  const startAgain = () => guide.startAgain().then(onClose);
  return html`
    <${Dialog} title="Leave the lesson?" onClose=${onClose}>
      ${!guide.finished && html`<p>Your place is kept. Come back to it from Learn.</p>`}
      <${Failure} message=${error} />
      <div class="buttons">
        <a class="button primary" href="/">Home</a>
        <button class="button" onClick=${() => run(() => startSolo(guide.name))}>Play a real game</button>
        <button class="button" onClick=${startAgain}>Start again</button>
      </div>
    <//>`;
}
