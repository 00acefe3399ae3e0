/** One puzzle, on the table's own cloth. */

import { Cloth, styles as clothStyles } from "../cloth/cloth.js";
import { Hand } from "../cloth/hand.js";
import { focusOn } from "../cloth/keyboard.js";
import { SHORT_HAND } from "../cloth/places.js";
import { useSettings } from "../settings/store.js";
import { get } from "../shell/api.js";
import { Failure } from "../shell/fields.js";
import { useTitle } from "../shell/frame.js";
import { useLoaded, useTask } from "../shell/hooks.js";
import { classes, html, useEffect, useLayoutEffect, useRef, useState } from "../shell/ui.js";
import { Trump } from "../table/bar.js";
import { useAttempt } from "./attempt.js";
import { EarlierTricks } from "./earlier.js";
import { fetchNext, goTo, isOver, seriesHere, takeFetched } from "./series.js";
import { NotYet } from "./start.js";
import { Answer, caption, Question } from "./words.js";

/** @import { api } from "../shell/types.js" */

export const styles = [
  "table/css/bar.css",
  ...clothStyles,
  "cloth/css/hand.css",
  "cloth/css/tricks.css",
  "learn/terms.css",
  "puzzles/puzzle.css",
  "puzzles/earlier.css",
];

/** @param {{ready: boolean, over: boolean, onClick: () => void}} props */
function NextButton({ ready, over, onClick }) {
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (ready) focusOn(button.current);
  }, [ready]);
  /** A key that is still held from playing the card would skip the answer. @param {KeyboardEvent} event */
  const onKeyDown = (event) => event.repeat && event.key === "Enter" && event.preventDefault();
  return html`
    <button ref=${button} class="button primary" disabled=${!ready} onClick=${onClick} onKeyDown=${onKeyDown}>
      ${over ? "Other puzzles" : "Next puzzle"}
    </button>`;
}

/** @param {{puzzle: api.PuzzleShown}} props */
function Board({ puzzle }) {
  const [series] = useState(seriesHere);
  const { scene, played, outcome, notice, raised, onCard } = useAttempt(puzzle);
  // Only where there is no room for both do the earlier tricks take the cloth's place.
  const [lookingBack, setLookingBack] = useState(puzzle.telling_tricks.length > 0);
  useLayoutEffect(() => {
    if (played) setLookingBack(false);
  }, [played]);
  const { run, error } = useTask();
  useSettings();
  useTitle("Puzzle");

  const over = Boolean(outcome && isOver(series, outcome));
  const ending = series.tip ? "You have tried all of this tip’s." : "No more are due just now.";
  const onward = over ? {} : series;
  const next = () => run(async () => goTo(await fetchNext(onward), onward));
  const tone = outcome && (outcome.correct ? "right" : "wrong");

  return html`
    <main class=${classes("puzzle", lookingBack && "looking-back", puzzle.hand.length <= SHORT_HAND && "short-hand")}>
      <${Trump} scene=${scene} />
      <nav class="table-nav" aria-label="Puzzles"><a class="button" href="/puzzles">All puzzles</a></nav>
      <div class="felt"><${Cloth} scene=${scene} /></div>
      <${EarlierTricks} puzzle=${puzzle} scene=${scene} />
      <div class=${classes("puzzle-words", tone)} role="group" aria-label="Status" tabindex="0">
        <${Failure} message=${error} />
        ${!outcome && !notice && html`<p class="puzzle-caption">${caption(puzzle, series)}</p>`}
        <div aria-live="polite">
          ${notice && html`<p><b>${notice.head}</b> ${notice.text}</p>`}
          ${outcome && html`<${Answer} puzzle=${puzzle} outcome=${outcome} ending=${over ? ending : ""} />`}
          ${played && !outcome && !notice && html`<p class="puzzle-wait">Weighing your card…</p>`}
        </div>
        ${!played && html`<div id="question"><${Question} puzzle=${puzzle} scene=${scene} /></div>`}
      </div>
      <div class="puzzle-held" role="group" aria-label="Your cards" aria-describedby=${played ? null : "question"}>
        <${Hand} scene=${scene} raised=${raised} onCard=${onCard}
          ribbon=${puzzle.kind === "exercise" ? "Tip" : "Best"}
          hinted=${outcome && !outcome.correct ? outcome.answer : undefined} />
      </div>
      <div class="puzzle-buttons">
        <button class="button look-back" disabled=${!scene.taken.length}
          onClick=${() => setLookingBack(!lookingBack)}>
          ${lookingBack ? "Show the table" : "Earlier tricks"}
        </button>
        <${NextButton} ready=${Boolean(outcome)} over=${over} onClick=${next} />
      </div>
    </main>`;
}

/** @param {{id: string}} props */
export function Page({ id }) {
  const [fetched] = useState(() => takeFetched(id));
  const { data, ...trouble } = useLoaded(async () => fetched ?? get(`/api/puzzles/${id}`));
  const puzzle = fetched ?? data;
  return puzzle ? html`<${Board} puzzle=${puzzle} />` : html`<${NotYet} ...${trouble} />`;
}
