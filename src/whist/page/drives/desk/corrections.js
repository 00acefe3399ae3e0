/** Correcting any hand, and the record of it. */
import { count } from "../../cards/names.js";
import { Dialog } from "../../shell/dialog.js";
import { Failure } from "../../shell/fields.js";
import { html, useState } from "../../shell/ui.js";
import { ScoreControl } from "../score.js";
import { nameIn, SIDE_NAMES, TRICKS } from "../words.js";
import { Opens } from "./buttons.js";
import { Countdown } from "./next-step.js";
import { ChangeSeats } from "./seats.js";
import { lineAt, scoreInWords, sidesOf, useHand, WhichHand } from "./sheet.js";
import { Tile } from "./tile.js";
import { aFewOf, namesOf } from "./who.js";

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
      ${lines ? html`<${Correcting} ...${props} line=${lineAt(lines, table)} />` : html`<${Failure} message=${error} />`}
    <//>`;
}

/** @param {number} northSouth */
const bothScores = (northSouth) => `${northSouth}–${TRICKS - northSouth}`;

/** @param {import("../../shell/types.js").api.Correction} correction */
const whatChanged = ({ old, new: now }) =>
  old === now ? `confirmed ${bothScores(now)}` : `changed ${bothScores(old)} to ${bothScores(now)}`;

/** @param {DeskProps} props */
function Record({ view }) {
  const { desk, hall } = view;
  const scores = desk.corrections.map(
    (it) =>
      html`Hand ${it.hand}, table ${it.table}: <bdi>${nameIn(hall, it.by)}</bdi> ${whatChanged(it)}.`,
  );
  const seats = desk.seat_changes.map(
    (it) =>
      html`Hand ${it.hand}: <bdi>${nameIn(hall, it.by)}</bdi> moved ${aFewOf(namesOf(view, it.moved))}.`,
  );
  /** @param {string} title @param {unknown[]} lines */
  const list = (title, lines) =>
    lines.length > 0 &&
    html`
      <h3>${title}</h3>
      <ul class="desk-lines" aria-label=${title}>${lines.reverse().map((it) => html`<li class="spread"><span>${it}</span></li>`)}</ul>`;
  return html`
    <p>The latest is at the top. ${scores.length > 0 && `${SIDE_NAMES.NS}'s tricks come first.`}</p>
    ${list("Corrections to scores", scores)}${list("Changes of seat", seats)}`;
}

/** @param {DeskProps & {correct: (which: Which) => void}} props */
export function Corrections({ correct, ...props }) {
  const { view } = props;
  const [hand, setHand] = useState(
    view.still_playing.length ? Math.max(1, view.hand - 1) : view.hand,
  );
  const { lines = [], error } = useHand(props, hand);
  const made = view.desk.corrections.length + view.desk.seat_changes.length;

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
    <div class="spread desk-beside desk-over-tiles">
      <${WhichHand} label="Correct" view=${view} hand=${hand} onChange=${setHand} />
      <${ChangeSeats} ...${props} hand=${hand} />
    </div>
    <${Failure} message=${error} />
    <ul class="desk-tiles">${lines.map(tile)}</ul>`;
}
