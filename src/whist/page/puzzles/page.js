/** One puzzle, on the table's own cloth. */

import { Cloth, styles as clothStyles } from "../cloth/cloth.js";
import { Hand, LONG_HAND } from "../cloth/hand.js";
import { focusOn } from "../cloth/keyboard.js";
import { SHORT_HAND } from "../cloth/places.js";
import { loadGame } from "../games/load.js";
import { useSettings } from "../settings/store.js";
import { get } from "../shell/api.js";
import { Failure } from "../shell/fields.js";
import { useTitle } from "../shell/frame.js";
import { useLoaded, useTask } from "../shell/hooks.js";
import { classes, html, useEffect, useLayoutEffect, useRef, useState } from "../shell/ui.js";
import { Trump } from "../table/bar.js";
import { beforePlay } from "../table/commentary.js";
import { Instead } from "../table/play/instead.js";
import { useAttempt } from "./attempt.js";
import { EarlierTricks } from "./earlier.js";
import { fetchNext, goTo, isOver, ofGame, query, seriesHere, takeFetched } from "./series.js";
import { NotYet } from "./start.js";
import { Answer, caption, Question } from "./words.js";
import { WordsBox } from "./words-box.js";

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

/** @param {{puzzle: api.PuzzleShown, game: import("../games/types.js").GamePage}} props */
function Board({ puzzle, game }) {
  const [series] = useState(seriesHere);
  const { scene, tried, outcome, notice, cardOf, onMove, ...held } = useAttempt(
    puzzle,
    game,
    series,
  );
  // Only where there is no room for both do the earlier tricks take the cloth's place.
  const [lookingBack, setLookingBack] = useState(puzzle.telling_tricks.length > 0);
  useLayoutEffect(() => {
    if (tried) setLookingBack(false);
  }, [tried]);
  const { run, error } = useTask();
  useSettings();
  useTitle("Puzzle");

  const over = Boolean(outcome && isOver(series, outcome));
  const ending = series.tip ? "You have tried all of this tip’s." : "No more are due just now.";
  const contents = `/puzzles${query(ofGame(puzzle.game))}`;
  const onward = over || !(series.tip || series.due) ? ofGame(puzzle.game) : series;
  const next = () => run(async () => goTo(await fetchNext(onward), onward));
  const ribbon = outcome?.correct ? "Right" : puzzle.kind === "exercise" ? "Tip" : "Best";
  const hinted = outcome?.correct ? outcome.move : outcome?.answer;
  const inPlay = puzzle.legal.length > 0;
  const turn = { hinted, ribbon, raised: held.raised, onMove };
  const length =
    puzzle.hand.length <= SHORT_HAND ? "short-hand" : puzzle.hand.length > LONG_HAND && "long-hand";
  const tone = outcome && (outcome.correct ? "right" : "wrong");
  const question = () => html`<${Question} puzzle=${puzzle} scene=${scene} />`;
  const answer = () =>
    html`<${Answer} puzzle=${puzzle} game=${game} outcome=${outcome} ending=${over ? ending : ""} />`;

  return html`
    <main class=${classes("puzzle", lookingBack && "looking-back", !inPlay && "before-play", length)}>
      <${Trump} scene=${scene} />
      <nav class="table-nav" aria-label="Puzzles"><a class="button" href=${contents}>All puzzles</a></nav>
      <div class="felt"><${Cloth} scene=${scene} turn=${turn} /></div>
      ${inPlay && html`<${EarlierTricks} puzzle=${puzzle} scene=${scene} />`}
      <${WordsBox} tone=${tone} title=${outcome ? "The answer" : "The puzzle"} whole=${outcome ? answer : question}>
        <${Failure} message=${error} />
        ${!outcome && !notice && html`<p class="puzzle-caption">${caption(puzzle, series)}</p>`}
        <div aria-live="polite">
          ${notice && html`<p><b>${notice.head}</b> ${notice.text}</p>`}
          ${outcome && answer()}
          ${tried && !outcome && !notice && html`<p class="puzzle-wait">Weighing your answer…</p>`}
        </div>
        ${!tried && html`<div id="question">${question()}</div>`}
      <//>
      <div class="puzzle-held" role="group" aria-label="Your cards" aria-describedby=${tried ? null : "question"}>
        <${Hand} scene=${scene} ...${held} ribbon=${ribbon} hinted=${cardOf(hinted)}>
          <${Instead} scene=${scene} turn=${turn} />
        <//>
      </div>
      <div class="puzzle-buttons">
        <button class="button look-back" disabled=${!inPlay || !(scene.taken.length || beforePlay(scene).length)}
          onClick=${() => setLookingBack(!lookingBack)}>
          ${lookingBack ? "Show the table" : game.Middle ? "Look back" : "Earlier tricks"}
        </button>
        <${NextButton} ready=${Boolean(outcome)} over=${over} onClick=${next} />
      </div>
    </main>`;
}

/** @param {{id: string}} props */
export function Page({ id }) {
  const [fetched] = useState(() => takeFetched(id));
  const { data, ...trouble } = useLoaded(async () => {
    const puzzle =
      fetched ?? (await get(`/api/puzzles/${id}${query({ game: seriesHere().game })}`));
    return { puzzle, game: await loadGame(puzzle.game) };
  });
  return data ? html`<${Board} ...${data} />` : html`<${NotYet} ...${trouble} />`;
}
