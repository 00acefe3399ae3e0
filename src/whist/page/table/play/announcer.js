import { sidesOf } from "../../cloth/who.js";
import { settings } from "../../settings/store.js";
import { Fetched, useTitle } from "../../shell/frame.js";
import { html, useLayoutEffect, useRef, useState } from "../../shell/ui.js";
import { told, yourTurn } from "../commentary.js";
import { endingOf } from "../results/ending.js";
import { sounds } from "./sound.js";

/**
 * @import { Remark } from "../commentary.js"
 * @import { Scene } from "../scene.js"
 */

const KEPT_LINES = 8;

/** @param {Remark | null | undefined} remark */
export const inOneLine = (remark) =>
  [remark?.head, remark?.tip && `${remark.tip.name}.`, remark?.text]
    .filter(Boolean)
    .join(" ")
    .trim();

/** What has just happened, by topic. @param {Scene} scene */
export function announcements(scene) {
  const { stage, steps, won, result } = scene;
  const last = steps.at(-1);
  const ending = result && endingOf(scene, result);
  // A trick's winner is told while it lies on the table, and the deal while it is shown.
  const fresh = last?.type === "dealt" ? stage === "turning" : last?.type !== "won";
  return {
    step: fresh ? inOneLine(told(scene, last)) : "",
    won: inOneLine(told(scene, won)),
    result: ending ? `${ending.headline}. ${ending.remark}` : "",
  };
}

/** The same aloud, with the setting for it. @param {Parameters<typeof import("./speaker.js").Speaker>[0]} props */
export const Spoken = (props) =>
  settings.spoken &&
  html`<${Fetched} load=${() => import("./speaker.js")} part="Speaker" ...${props} />`;

/**
 * Says every step, trick and turn to a screen reader, and marks them by sound and in the tab's title.
 * @param {{scene: Scene, notice?: Remark, waiting?: {words: string, isDue: boolean} | null}} props
 *   `waiting` says that the trick waits, and whether other people do too.
 */
export function Announcer({ scene, notice, waiting }) {
  const { view, steps, wonBy } = scene;
  const [lines, setLines] = useState(/** @type {{key: number, text: string}[]} */ ([]));
  const said = useRef(0);

  /** Says `text` whenever it changes. @param {string} text @param {unknown} [sound] */
  function useSaying(text, sound) {
    useLayoutEffect(() => {
      if (!text) return;
      const line = { key: said.current++, text };
      setLines((earlier) => [...earlier.slice(1 - KEPT_LINES), line]);
      if (typeof sound === "function") sound();
    }, [text]);
  }

  const mine = scene.moves.length > 0;
  const { step, won, result } = announcements(scene);
  const chime = wonBy.includes(sidesOf(view)[0]) ? sounds.gameWon : sounds.gameLost;
  useSaying(step, steps.at(-1)?.type !== "dealt" && sounds.card);
  useSaying(won);
  useSaying(waiting?.words ?? "", waiting?.isDue && sounds.yourTurn);
  useSaying(mine ? inOneLine(yourTurn(scene)) : "", view.mode === "friends" && sounds.yourTurn);
  useSaying(result, wonBy.length && chime);
  useSaying(inOneLine(notice));
  // To move would undo a request to take back that the person has made or allowed.
  const wouldUndo = view.appeal?.outcome === "open" && !view.waiting_for.includes(view.me ?? 0);
  useTitle(mine && !wouldUndo ? "Your turn" : "");

  return html`
    <div class="unseen" role="log" aria-live="polite" aria-label="The play">
      ${lines.map(({ key, text }) => html`<p key=${key}>${text}</p>`)}
    </div>`;
}
