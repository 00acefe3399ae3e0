import { sidesOf } from "../../cloth/who.js";
import { useTitle } from "../../shell/frame.js";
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
const spoken = (remark) =>
  [remark?.head, remark?.tip && `${remark.tip.name}.`, remark?.text]
    .filter(Boolean)
    .join(" ")
    .trim();

/**
 * Says every step, trick and turn to a screen reader, and marks them by sound and in the tab's title.
 * @param {{scene: Scene, notice?: Remark}} props
 */
export function Announcer({ scene, notice }) {
  const { view, stage, steps, won, result, wonBy } = scene;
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

  const last = steps.at(-1);
  const mine = scene.moves.length > 0;
  const ending = result && endingOf(scene, result);
  const chime = wonBy.includes(sidesOf(view)[0]) ? sounds.gameWon : sounds.gameLost;
  // A trick's winner is told while it lies on the table, and the deal while it is shown.
  const fresh = last?.type === "dealt" ? stage === "turning" : last?.type !== "won";
  useSaying(fresh ? spoken(told(scene, last)) : "", last?.type !== "dealt" && sounds.card);
  useSaying(spoken(told(scene, won)));
  useSaying(mine ? spoken(yourTurn(scene)) : "", view.mode === "friends" && sounds.yourTurn);
  useSaying(ending ? `${ending.headline}. ${ending.remark}` : "", wonBy.length && chime);
  useSaying(spoken(notice));
  useTitle(mine ? "Your turn" : "");

  return html`
    <div class="unseen" role="log" aria-live="polite" aria-label="The play">
      ${lines.map(({ key, text }) => html`<p key=${key}>${text}</p>`)}
    </div>`;
}
