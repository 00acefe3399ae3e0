/** A game's guided hand: the real table, with the guide's words in its status box. */
import { fetchCourts } from "../../cards/card.js";
import { Hand } from "../../cloth/hand.js";
import { CLASSIC } from "../../games/catalogue.js";
import { loadGame } from "../../games/load.js";
import { adding } from "../../games/shared/words.js";
import { useSettings } from "../../settings/store.js";
import { ApiError } from "../../shell/api.js";
import { useTitle } from "../../shell/frame.js";
import { useLoaded, useWatched } from "../../shell/hooks.js";
import { classes, html, useLayoutEffect, useMemo, useState } from "../../shell/ui.js";
import { ScoreBar, Trump } from "../../table/bar.js";
import { commentary } from "../../table/commentary.js";
import { styles as largeTextStyles } from "../../table/large-text.js";
import { styles as tableStyles } from "../../table/page.js";
import { Announcer, Spoken } from "../../table/play/announcer.js";
import { Felt } from "../../table/play/felt.js";
import { waitingPrompt } from "../../table/play/lying-trick.js";
import { Status } from "../../table/play/status.js";
import { Result, styles as resultStyles } from "../../table/results/results.js";
import { sceneOf } from "../../table/scene.js";
import { handKind } from "../../table/table.js";
import { NoSuchGuide } from "../lesson.js";
import { useAnswers } from "./answers.js";
import { LeaveDialog, Steps, WaysOn } from "./controls.js";
import { Guide, keptLesson } from "./guide.js";

/**
 * @import { GamePage } from "../../games/types.js"
 * @import { Shown } from "../../table/live/steps.js"
 * @import { Lesson, Place } from "./guide.js"
 * @typedef {{game: GamePage, lesson: Lesson, place: Place}} Begun
 */

export const styles = [
  ...tableStyles,
  ...largeTextStyles,
  ...resultStyles,
  "learn/first-hand/first-hand.css",
];

const NO_LESSON = ["not_found", "invalid_request"];

/** @param {{game?: string}} parts @returns {Promise<{begun?: Begun}>} */
export async function content({ game: name = CLASSIC }) {
  try {
    return { begun: { ...(await keptLesson(name)), game: await loadGame(name) } };
  } catch (error) {
    if (error instanceof ApiError && NO_LESSON.includes(error.code)) return {};
    throw error;
  }
}

/** @param {{begun?: Begun}} props */
export const Page = ({ begun }) =>
  begun ? html`<${GuidedTable} ...${begun} />` : html`<${NoSuchGuide} />`;

/** @param {Begun} props */
function GuidedTable({ game, lesson, place }) {
  const guide = useMemo(() => new Guide(game, lesson, place), []);
  const [leaving, setLeaving] = useState(false);
  useWatched(guide);
  useSettings();
  useLoaded(fetchCourts);
  useTitle("Your first hand");
  useLayoutEffect(() => {
    guide.pacer.hold(leaving);
    return () => guide.pacer.hold(true);
  }, [leaving]);

  const { step, speaking, trouble, pacer } = guide;
  const table = sceneOf(/** @type {Shown} */ (pacer.shown));
  // No move is offered until the guide asks for one, and then in the guide's words alone.
  const waiting = { ...table, moves: [], legal: [], position: `${table.position}/waiting` };
  const scene = speaking && step.choice ? table : waiting;
  const turn = useAnswers(guide, scene);
  const { answer, hinted, raised, picked, early, onCard, showHint } = turn;
  const said = trouble ? { head: "", text: trouble } : speaking && (answer ?? step.words);
  const tone = trouble ? "trouble" : speaking && "yours";
  const tap = () => guide.tap();
  const lying = guide.trickWaits ? waitingPrompt({ onKey: tap, onClick: tap }) : null;

  return html`
    <main class=${classes("table solo guided", handKind(scene))} data-stage=${scene.stage} data-shows=${speaking && step.shows}>
      <${Trump} scene=${scene} />
      <${ScoreBar} scene=${scene} />
      <nav class="table-nav" aria-label="Table">
        <button class="button" onClick=${() => setLeaving(true)}>Leave</button>
      </nav>
      <${Felt} scene=${scene} Result=${Result} turn=${turn} onTap=${tap} />
      <${Status} remark=${said || adding(commentary(table), lying?.words)} tone=${tone}>
        ${lying?.button}
        <${Spoken} scene=${waiting} pacer=${pacer} waiting=${lying?.words} news=${said || undefined} buttonless />
      <//>
      <${Steps} guide=${guide} early=${early} showHint=${showHint} />
      ${
        scene.result
          ? html`<${WaysOn} guide=${guide} />`
          : html`<${Hand} scene=${scene} hinted=${hinted} raised=${raised} picked=${picked} onCard=${onCard}
              ribbon=${step.choice?.marked ? "Tap" : undefined} />`
      }
      <${Announcer} scene=${waiting} notice=${said || undefined} waiting=${lying} />
    </main>
    ${leaving && html`<${LeaveDialog} guide=${guide} onClose=${() => setLeaving(false)} />`}`;
}
