/** What a PBN file held: its hands, and the records that gave none. */
import { count, SEAT_NAMES } from "../../cards/names.js";
import { startPractice } from "../../home/start.js";
import { post } from "../../shell/api.js";
import { navigate } from "../../shell/navigation.js";
import { html, useEffect, useRef, useState } from "../../shell/ui.js";
import { TaskButton, Trump } from "../parts.js";

/** @import { PbnFile, PbnNotice, PbnRecord } from "../types.js" */

/** A file may hold thousands of records. @param {{items: any[], atFirst: number, show: (item: any) => unknown}} props */
function LongList({ items, atFirst, show }) {
  const [shown, setShown] = useState(atFirst);
  return html`
    <ul class="entries">${items.slice(0, shown).map(show)}</ul>
    ${
      items.length > shown &&
      html`<p><button class="button" onClick=${() => setShown(shown * 3)}>
        Show more (${items.length - shown} left)
      </button></p>`
    }`;
}

/** @param {PbnRecord} record */
function playText({ plays, tricks }) {
  if (!plays.length) return "no cards played";
  const tally = `North–South ${tricks.NS}, East–West ${tricks.EW}`;
  return plays.length === 52 ? tally : `${count(plays.length, "card")} played: ${tally}`;
}

/** @param {PbnRecord} record */
function recordLine(record) {
  const { number, title, trump, dealer, plays } = record;
  /** @returns {Promise<string>} */
  const keep = async () => (await post("/api/hands", record)).id;
  return html`
    <li class="entry">
      <span>
        <b>Record ${number}${title && html`: <bdi>${title}</bdi>`}</b>
        <span class="aside"><${Trump} trump=${trump} /> · ${SEAT_NAMES[dealer]} dealt · ${playText(record)}</span>
      </span>
      <div class="buttons">
        <${TaskButton} class="primary" task=${async () => navigate(`/review/${await keep()}`)}>
          ${plays.length ? "Review" : "See the cards"}
        <//>
        <${TaskButton} task=${async () => startPractice(await keep(), "S")}>Play the deal<//>
      </div>
    </li>`;
}

/** @param {PbnNotice} notice */
function noticeLine({ record, line, message }) {
  const place = record ? `Record ${record}, line ${line}: ` : line && `Line ${line}: `;
  return html`<li class="entry"><span>${place ? html`<b>${place}</b>` : ""}${message}</span></li>`;
}

/** @param {{title: string, notices: PbnNotice[]}} props */
const Notices = ({ title, notices }) =>
  notices.length > 0 &&
  html`<h3>${title}</h3><${LongList} items=${notices} atFirst=${3} show=${noticeLine} />`;

/** @param {{name: string, file: PbnFile}} props */
export function Contents({ name, file: { records, problems, skipped } }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  // On a phone this begins below the window's edge.
  useEffect(() => heading.current?.focus(), []);
  const found = records.length ? count(records.length, "hand") : "No hands";
  return html`
    <section class="panel paper coach-sheet file-contents">
      <h2 ref=${heading} tabindex="-1">${found} in <bdi>${name}</bdi></h2>
      <div class="file-problems"><${Notices} title=${count(problems.length, "problem")} notices=${problems} /></div>
      <${Notices} title="${skipped.length} skipped" notices=${skipped} />
      ${records.length > 0 && problems.length + skipped.length > 0 && html`<h3>Ready to open</h3>`}
      ${records.length > 0 && html`<${LongList} items=${records} atFirst=${20} show=${recordLine} />`}
    </section>`;
}
