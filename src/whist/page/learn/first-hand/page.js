/** The guided first hand: the real table, with the guide's words in its status box. */
import { fetchCourts } from "../../cards/card.js";
import { Hand } from "../../cloth/hand.js";
import { useSettings } from "../../settings/store.js";
import { useTitle } from "../../shell/frame.js";
import { useLoaded, useWatched } from "../../shell/hooks.js";
import { html, useLayoutEffect, useMemo, useState } from "../../shell/ui.js";
import { ScoreBar, Trump } from "../../table/bar.js";
import { commentary } from "../../table/commentary.js";
import { styles as tableStyles } from "../../table/page.js";
import { Announcer } from "../../table/play/announcer.js";
import { Felt } from "../../table/play/felt.js";
import { Status } from "../../table/play/status.js";
import { Result, styles as resultStyles } from "../../table/results/results.js";
import { sceneOf } from "../../table/scene.js";
import { useAnswers } from "./answers.js";
import { LeaveDialog, Steps, WaysOn } from "./controls.js";
import { Guide } from "./guide.js";

/** @import { Lesson, Place } from "./guide.js" */

export const styles = [...tableStyles, ...resultStyles, "learn/first-hand/first-hand.css"];

export { keptLesson as content } from "./guide.js";

/** @param {{lesson: Lesson, place: Place}} props */
export function Page({ lesson, place }) {
  const guide = useMemo(() => new Guide(lesson, place), []);
  const [leaving, setLeaving] = useState(false);
  const { answer, hinted, raised, early, onCard, showHint } = useAnswers(guide);
  useWatched(guide);
  useSettings();
  useLoaded(fetchCourts);
  useTitle("Your first hand");
  useLayoutEffect(() => {
    guide.pacer.hold(leaving);
    return () => guide.pacer.hold(true);
  }, [leaving]);

  const { step, speaking, trouble, pacer } = guide;
  if (!pacer.shown) return null;
  const table = sceneOf(pacer.shown);
  // No card is offered until the guide asks for one, and then in the guide's words alone.
  const waiting = { ...table, moves: [], legal: [], position: `${table.position}/waiting` };
  const scene = speaking && step.choice ? table : waiting;
  const said = trouble ? { head: "", text: trouble } : speaking && (answer ?? step.words);
  const tone = trouble ? "trouble" : speaking && "yours";

  return html`
    <main class="table solo guided" data-stage=${scene.stage} data-shows=${speaking && step.shows}>
      <${Trump} scene=${scene} />
      <${ScoreBar} scene=${scene} />
      <nav class="table-nav" aria-label="Table">
        <button class="button" onClick=${() => setLeaving(true)}>Leave</button>
      </nav>
      <${Felt} scene=${scene} Result=${Result} onTap=${() => guide.tap()} />
      <${Status} remark=${said || commentary(table)} tone=${tone} />
      <${Steps} guide=${guide} early=${early} showHint=${showHint} />
      ${
        scene.result
          ? html`<${WaysOn} guide=${guide} />`
          : html`<${Hand} scene=${scene} hinted=${hinted} raised=${raised} onCard=${onCard}
              ribbon=${step.choice?.marked ? "Tap" : undefined} />`
      }
      <${Announcer} scene=${waiting} notice=${said || undefined} />
    </main>
    ${leaving && html`<${LeaveDialog} guide=${guide} onClose=${() => setLeaving(false)} />`}`;
}
