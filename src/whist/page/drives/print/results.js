/** The prizes and the standings, on as few sheets as will hold them. */
import { count } from "../../cards/names.js";
import { useResize } from "../../shell/hooks.js";
import { html, useRef, useState } from "../../shell/ui.js";
import { Prizes, scoreIn } from "../standings.js";
import { KINDS } from "../words.js";

/**
 * @import { DriveView } from "../types.js"
 * @typedef {{columns: number, row: number}} Size
 */

/** In the sheet's ems, as in print.css. The height leaves a little for rounding. */
const SHEET = { width: 46.5, height: 61 };
const LATER_HEADING = 3;
/** From the roomiest to the closest that is still easy to read. @type {Size[]} */
const SIZES = [
  ...[2.2, 1.9, 1.65].map((row) => ({ columns: 1, row })),
  ...[2.2, 1.9, 1.65, 1.45].map((row) => ({ columns: 2, row })),
];

/** Roughly, in ems. @param {string} name */
const widthOf = (name) =>
  sum(
    [...name].map((letter) => (/[\p{Ll} .'-]/u.test(letter) ? 0.5 : letter < "\u2e80" ? 0.68 : 1)),
  );

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, it) => total + it, 0);

/**
 * The roomiest size that needs no more sheets than the closest, and how many names go on each.
 * They are spread evenly, so that the last sheet never has just a few.
 * @param {number} people @param {number} heading The height of what is above them on the first.
 */
function laidOut(people, heading) {
  for (let sheets = 1; ; sheets++) {
    for (const size of SIZES.filter(({ columns }) => sheets === 1 || columns === 2)) {
      const room = Array.from({ length: sheets }, (_, at) => {
        const rows = Math.floor((SHEET.height - (at ? LATER_HEADING : heading)) / size.row) - 1;
        return size.columns * Math.max(0, rows);
      });
      const share = people / sum(room);
      if (share <= 1) {
        const rows = room.map((names) => Math.ceil((names * share) / size.columns));
        return { ...size, rows };
      }
    }
  }
}

/** @param {{view: DriveView, from: number, rows: number}} props */
function Column({ view, from, rows }) {
  const own = view.standings.slice(from, from + rows);
  /** @param {DriveView["standings"][number]} standing */
  const line = ({ place, name, hands, score }) => html`
    <tr>
      <td>${place}</td>
      <th scope="row" style=${{ "--width": widthOf(name) }}><bdi>${name}</bdi></th>
      <td>${hands}</td><td><b>${scoreIn(view, score)}</b></td>
    </tr>`;
  const headings = ["Place", "Name", "Hands", view.kind === "duplicate" ? "Margin" : "Tricks"];
  return (
    own.length > 0 &&
    html`
      <table>
        <thead><tr>${headings.map((it) => html`<th>${it}</th>`)}</tr></thead>
        <tbody>${own.map(line)}</tbody>
      </table>`
  );
}

/** @param {{view: DriveView}} props */
export function ResultSheets({ view }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  // Prizes may be shared by any number, so the room that they leave is measured.
  const [height, setHeight] = useState(0);
  useResize(heading, () => {
    const box = heading.current?.getBoundingClientRect();
    if (box?.width) setHeight((box.height / box.width) * SHEET.width);
  });
  const over = view.phase === "over";
  const stage = over ? "Final results" : `Standings at hand ${view.hand} of ${view.hands}`;
  const today = new Date().toLocaleDateString("en-GB", { dateStyle: "long" });
  const { columns, row, rows } = laidOut(view.standings.length, height);

  const first = html`
    <header ref=${heading}>
      <h2><bdi>${view.name}</bdi></h2>
      <p>${stage}. ${KINDS[view.kind].name} whist, ${count(view.standings.length, "player")}. Printed on ${today}.</p>
      ${over && html`<${Prizes} view=${view} />`}
    </header>`;
  /** @param {number} at */
  const later = (at) => html`
    <p class="print-continued" style=${{ height: `${LATER_HEADING}em` }}>
      <bdi>${view.name}</bdi>: sheet ${at + 1} of ${rows.length}
    </p>`;
  return rows.map((own, at) => {
    const from = columns * sum(rows.slice(0, at));
    const column = (/** @type {unknown} */ _, /** @type {number} */ it) =>
      html`<${Column} view=${view} from=${from + it * own} rows=${own} />`;
    return html`
      <section key=${at} class="print-leaf print-results" style=${{ "--row": row }}>
        ${at ? later(at) : first}
        <div class="print-columns of-${columns}">${Array.from({ length: columns }, column)}</div>
      </section>`;
  });
}
