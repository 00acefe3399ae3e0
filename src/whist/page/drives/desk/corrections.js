/** Correcting any score of any hand, and the record of it. */
import { Dialog } from "../../shell/dialog.js";
import { Failure } from "../../shell/fields.js";
import { html, useState } from "../../shell/ui.js";
import { ScoreControl } from "../score.js";
import { nameIn, SIDE_NAMES, TRICKS } from "../words.js";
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
    <p class="aside">The correction is recorded. ${moved && "The totals change; moves already made do not."}</p>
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

/** @param {DeskProps} props */
const Record = ({ view: { desk, hall } }) => html`
  <h3>Corrections so far</h3>
  ${
    desk.corrections.length
      ? html`
        <p class="aside">The latest comes first, and so do ${SIDE_NAMES.NS}'s tricks.</p>
        <ul class="desk-lines" aria-label="Corrections">
          ${[...desk.corrections].reverse().map(
            (it) => html`
              <li><span>
                Hand ${it.hand}, table ${it.table}: <bdi>${nameIn(hall, it.by)}</bdi>
                ${
                  it.old === it.new
                    ? ` confirmed ${bothScores(it.new)}.`
                    : ` changed ${bothScores(it.old)} to ${bothScores(it.new)}.`
                }
              </span></li>`,
          )}
        </ul>`
      : html`<p>None.</p>`
  }`;

/** @param {DeskProps & {correct: (which: Which) => void}} props */
export function Corrections({ correct, ...props }) {
  const { view } = props;
  const [hand, setHand] = useState(
    view.still_playing.length ? Math.max(1, view.hand - 1) : view.hand,
  );
  const { lines = [], error } = useHand(props, hand);
  const hands = Array.from({ length: view.hand }, (_, before) => before + 1);

  /** @param {import("./sheet.js").Line} line */
  const tile = (line) =>
    line.north_south === null
      ? html`<${Tile} key=${line.table} line=${line} note="No score" />`
      : html`<${Tile} key=${line.table} line=${line} note="Tap to change"
          onClick=${() => correct({ hand, table: line.table })} />`;
  return html`
    <label class="drive-field">
      <b>Which hand?</b>
      <select class="field" value=${hand} onChange=${(/** @type {any} */ event) => setHand(Number(event.target.value))}>
        ${hands.map((it) => html`<option value=${it}>Hand ${it}</option>`)}
      </select>
    </label>
    <${Failure} message=${error} />
    <ul class="desk-tiles">${lines.map(tile)}</ul>
    <${Record} ...${props} />`;
}
