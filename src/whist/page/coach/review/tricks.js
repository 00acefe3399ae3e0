/** The whole hand at a glance. Each move is a button that shows it. */
import { capital } from "../../cards/names.js";
import { trickWord } from "../../cloth/scene.js";
import { Tricks, TricksKey } from "../../cloth/tricks.js";
import { seatsOf } from "../../cloth/who.js";
import { html, useEffect, useRef } from "../../shell/ui.js";
import { Sheet } from "../parts.js";
import { Badge, gradeName, kindOf, Sign } from "./grades.js";
import { moverOf, offers } from "./position.js";

/** @import { api } from "../../shell/types.js" */
/** @import { Laid as Hand } from "./position.js" */

/** @param {{hand: Hand, review?: api.Review, step: number, from?: number, onShow: (step: number) => void}} props */
export function AllTricks({ hand, review, step, from = 0, onShow }) {
  const table = useRef(/** @type {HTMLElement | null} */ (null));
  const seats = seatsOf({ ...hand.end.view, near: moverOf(hand, from) });
  const luck = offers(hand, "hindsight") ? ["unlucky"] : [];
  const kinds = ["sound", ...luck, "slip", "mistake", "blunder"];

  // The table is one stop for Tab. Within it, the focus follows the arrow keys.
  useEffect(() => {
    if (!table.current?.contains(document.activeElement)) return;
    /** @type {HTMLElement | null} */ (table.current.querySelector("[tabindex='0']"))?.focus();
  }, [step]);

  /** @param {unknown} tag @param {number} index */
  function cell(tag, index) {
    const verdict = review?.verdicts.find((each) => each.index === index);
    const kind = verdict && kindOf(verdict);
    return html`
      <button aria-current=${index + 1 === step && "step"}
        tabindex=${index + 1 === Math.max(step, from + 1) ? 0 : -1} onClick=${() => onShow(index + 1)}>
        ${tag}
        ${kind && kind !== "forced" && html`<${Sign} kind=${kind} /><span class="unseen">${gradeName(kind)}</span>`}
      </button>`;
  }

  return html`
    <${Sheet} title="${capital(trickWord(hand.end))} by ${trickWord(hand.end)}" class="trick-list">
      <div ref=${table}>
        <${Tricks} scene=${{ ...hand.end, turn: null }} seats=${seats} rows=${hand.rows.filter(({ moves }) => moves[0]?.index >= from)} cell=${cell} class="ledger" />
      </div>
      <${TricksKey} />
      ${review && html`<p class="aside legend">${kinds.map((kind) => html`<${Badge} kind=${kind} />`)}</p>`}
    <//>`;
}
