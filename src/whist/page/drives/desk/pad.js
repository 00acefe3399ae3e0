/** Entering one table's score after another. */
import { otherSide } from "../../cards/names.js";
import { html, useLayoutEffect, useRef, useState } from "../../shell/ui.js";
import { ScoreControl } from "../score.js";
import { nameIn, SIDE_NAMES, TRICKS, tricksOf } from "../words.js";
import { lineAt, sidesOf } from "./sheet.js";

/**
 * @import { Side } from "../../shell/types.js"
 * @import { DeskProps } from "../types.js"
 * @import { Line } from "./sheet.js"
 */

/** The next round the ring that has no score. @param {Line[]} lines @param {number} after */
export function nextToScore(lines, after) {
  const lacking = lines.filter((line) => line.north_south === null && line.table !== after);
  return (lacking.find((line) => line.table > after) ?? lacking[0])?.table ?? after;
}

/**
 * For a keyboard: the tricks and Enter, with the table's number first if it is out of turn.
 * @param {{table: number, tables: number[], side: Side, onTable: (table: number) => void,
 *   onTricks: (tricks: number) => void}} props
 */
function Typed({ table, tables, side, onTable, onTricks }) {
  const tricks = useRef(/** @type {HTMLInputElement | null} */ (null));
  const number = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    if (number.current) number.current.valueAsNumber = table;
    number.current?.setCustomValidity("");
  }, [table]);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    tricks.current?.focus();
  }
  /** @param {any} event */
  function onSubmit(event) {
    event.preventDefault();
    if (!tricks.current) return;
    onTricks(tricks.current.valueAsNumber);
    tricks.current.value = "";
  }
  /** @param {any} event */
  function onChange({ target }) {
    const inUse = tables.includes(target.valueAsNumber);
    target.setCustomValidity(inUse ? "" : "There is no such table in this hand.");
    if (inUse) onTable(target.valueAsNumber);
  }
  return html`
    <form class="desk-typed" onSubmit=${onSubmit}>
      <label>Or type: table <input ref=${number} class="field" type="number" required min="1" max=${tables.at(-1)}
        onChange=${onChange} onKeyDown=${onKeyDown} /></label>
      <label>${SIDE_NAMES[side]} <input ref=${tricks} class="field" type="number" required min="0"
        max=${TRICKS} /></label>
      <button class="button">Enter</button>
    </form>`;
}

/**
 * The table changes only by the official's own doing, never under their finger because a phone got
 * there first. Nor does the pad replace a score: a different one becomes a dispute.
 * @param {DeskProps & {lines: Line[], table: number, onTable: (table: number) => void,
 *   onEntered: (table: number) => void}} props
 */
export function Pad({ session, view, lines, table, onTable, onEntered }) {
  const [turned, turn] = useState(0);
  const line = lineAt(lines, table) ?? lines[0];
  const side = turned === table ? "EW" : "NS";
  const { by } = view.hall.tables[table - 1];

  /** @param {number} northSouth */
  function enter(northSouth) {
    session.send({ type: "score", hand: view.hand, table, north_south: northSouth });
    onEntered(table);
    onTable(nextToScore(lines, table));
  }
  return html`
    <div class="desk-stack desk-pad">
      <div class="spread desk-pad-head">
        <h2 aria-live="polite">Table ${table}</h2>
        <button class="button" onClick=${() => onTable(nextToScore(lines, table))}
          disabled=${nextToScore(lines, table) === table}>Next table</button>
      </div>
      <${ScoreControl} names=${sidesOf(line)} side=${side} northSouth=${line.north_south} onScore=${enter} />
      ${by !== null && html`<p><b><bdi>${nameIn(view.hall, by)}</bdi> has entered this score.</b></p>`}
      <button class="button" onClick=${() => turn(turned === table ? 0 : table)}>
        Give ${SIDE_NAMES[otherSide(side)]}'s tricks instead
      </button>
      <${Typed} table=${table} tables=${lines.map((it) => it.table)} side=${side} onTable=${onTable}
        onTricks=${(/** @type {number} */ tricks) => enter(tricksOf(side, tricks))} />
    </div>`;
}
