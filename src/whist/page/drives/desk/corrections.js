/** Correcting any score of any hand, and the record of it. */
import { count } from "../../cards/names.js";
import { Dialog } from "../../shell/dialog.js";
import { Failure } from "../../shell/fields.js";
import { html, useState } from "../../shell/ui.js";
import { ScoreControl } from "../score.js";
import { nameIn, SIDE_NAMES, TRICKS } from "../words.js";
import { Opens } from "./buttons.js";
import { Countdown } from "./next-step.js";
import { scoreInWords, sidesOf, useHand } from "./sheet.js";
import { Tile } from "./tile.js";

/**
 * @import { DeskProps } from "../types.js"
 * @typedef {{hand: number, table: number}} Which
 */

/** @param {DeskProps & Which & {line: import("./sheet.js").Line, onClose: () => void}} props */
function Correcting({ session, view, hand, table, line, onClose }) {
  const [chosen, choose] = useState(/** @type {number | null} */ (null));
  const replaces = line.north_south ?? 0;
  const northSouth = chosen ?? replaces;
  const moved = hand < view.hand && view.phase === "playing";
  function save() {
    session.send({ type: "score", hand, table, north_south: northSouth, replaces });
    onClose();
  }
  return html`
    <p>It stands at: ${scoreInWords(line, replaces)}.</p>
    <${ScoreControl} names=${sidesOf(line)} northSouth=${northSouth} onScore=${choose} />
    <div class="buttons desk-row">
      <button class="button primary" disabled=${chosen === null} onClick=${save}>Save the correction</button>
    </div>
    <p class="aside">Every correction is kept on record. ${moved && "The totals change; moves already made do not."}</p>
    ${hand === view.hand && html`<${Countdown} session=${session} view=${view} />`}`;
}

/** @param {DeskProps & Which & {onClose: () => void}} props */
export function CorrectionDialog(props) {
  const { hand, table, onClose } = props;
  const { lines, error } = useHand(props, hand);
  return html`
    <${Dialog} title="Hand ${hand}, table ${table}" onClose=${onClose}>
      ${lines ? html`<${Correcting} ...${props} line=${lines[table - 1]} />` : html`<${Failure} message=${error} />`}
    <//>`;
}

/** @param {number} northSouth */
const bothScores = (northSouth) => `${northSouth}–${TRICKS - northSouth}`;

/** @param {import("../../shell/types.js").api.Correction} correction */
const whatChanged = ({ old, new: now }) =>
  old === now ? `confirmed ${bothScores(now)}` : `changed ${bothScores(old)} to ${bothScores(now)}`;

/** @param {DeskProps} props */
const Record = ({ view: { desk, hall } }) => html`
  <p>The latest is at the top. ${SIDE_NAMES.NS}'s tricks come first.</p>
  <ul class="desk-lines" aria-label="Corrections">
    ${[...desk.corrections].reverse().map(
      (it) => html`
        <li>
          <span>Hand ${it.hand}, table ${it.table}: <bdi>${nameIn(hall, it.by)}</bdi> ${whatChanged(it)}.</span>
        </li>`,
    )}
  </ul>`;

/** @param {DeskProps & {correct: (which: Which) => void}} props */
export function Corrections({ correct, ...props }) {
  const { view } = props;
  const [hand, setHand] = useState(
    view.still_playing.length ? Math.max(1, view.hand - 1) : view.hand,
  );
  const { lines = [], error } = useHand(props, hand);
  const made = view.desk.corrections.length;
  const hands = Array.from({ length: view.hand }, (_, before) => before + 1);

  /** @param {import("./sheet.js").Line} line */
  const tile = (line) =>
    line.north_south === null
      ? html`<${Tile} key=${line.table} line=${line} note="No score" />`
      : html`<${Tile} key=${line.table} line=${line} note="Change"
          onClick=${() => correct({ hand, table: line.table })} />`;
  return html`
    ${
      made > 0 &&
      html`
        <div class="desk-stack desk-row">
          <${Opens} label="See the ${count(made, "correction")} so far" title="Corrections so far">
            ${() => html`<${Record} ...${props} />`}
          <//>
        </div>`
    }
    <label class="drive-field">
      <b>Which hand is to be corrected?</b>
      <select class="field" value=${hand} onChange=${(/** @type {any} */ event) => setHand(Number(event.target.value))}>
        ${hands.map((it) => html`<option value=${it}>Hand ${it}</option>`)}
      </select>
    </label>
    <${Failure} message=${error} />
    <ul class="desk-tiles">${lines.map(tile)}</ul>`;
}
