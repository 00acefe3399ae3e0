/** What a PBN file held: its hands, and the records that gave none. */
import { count } from "../../cards/names.js";
import { post } from "../../shell/api.js";
import { html, useEffect, useId, useRef, useState } from "../../shell/ui.js";
import { Trump } from "../parts.js";
import { Entry } from "./entry.js";

/** @import { api } from "../../shell/types.js" */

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

/** The id of each record that has been stored. @type {WeakMap<api.PbnRecordShown, string>} */
const stored = new WeakMap();

/** @param {api.PbnRecordShown} record @param {string} source What to call a record that has no title. */
function recordLine(record, source) {
  const { number, title } = record;

  async function id() {
    const named = { ...record, title: `${(title ?? source).slice(0, 90)}, record ${number}` };
    const kept = stored.get(record) ?? (await post("/api/hands", named)).id;
    stored.set(record, kept);
    return kept;
  }
  const name = html`Record ${number}${title && html`: <bdi>${title}</bdi>`}`;
  return html`<${Entry} key=${number} name=${name} cards=${record} id=${id} />`;
}

/** @param {api.NoticeShown} notice */
const noticeLine = ({ record, line, message }) =>
  html`<li class="entry"><span><b>Record ${record}, line ${line}: </b>${message}</span></li>`;

/** @param {api.NoticeShown} notice */
const positionLine = ({ record, position }) => html`
  <li class="entry">
    <b>Record ${record}</b>
    <a class="button primary" href="/analysis?${position}">Open on the analysis board</a>
  </li>`;

/** @param {{title: string, notices: api.NoticeShown[]}} props */
const Notices = ({ title, notices }) =>
  notices.length > 0 &&
  html`<h3>${title}</h3><${LongList} items=${notices} atFirst=${3} show=${noticeLine} />`;

/** @param {{name: string, file: api.PbnFileShown}} props */
function Records({ name, file: { records, problems, skipped, need_trump } }) {
  // The question about a trump says all that there is to say of a deal that only lacks one.
  const asked = new Set(need_trump);
  /** @param {api.NoticeShown} notice */
  const isNews = ({ record, passed_out }) => !asked.has(record) || passed_out;
  const [faults, skips] = [
    problems.filter(isNews),
    skipped.filter((it) => isNews(it) && !it.position),
  ];
  const positions = skipped.filter(({ position }) => position);
  return html`
    <div class="file-problems"><${Notices} title=${count(faults.length, "problem")} notices=${faults} /></div>
    <${Notices} title="${skips.length} skipped" notices=${skips} />
    ${positions.length > 0 && html`<h3>With only one hand to go by</h3><${LongList} items=${positions} atFirst=${10} show=${positionLine} />`}
    ${records.length > 0 && faults.length + skips.length + positions.length > 0 && html`<h3>Ready to open</h3>`}
    ${
      records.length > 0 &&
      html`<${LongList} items=${records} atFirst=${20}
        show=${(/** @type {api.PbnRecordShown} */ record) => recordLine(record, name)} />`
    }`;
}

/** @param {{deals: number, trump?: string, onTrump: (trump: string) => void}} props */
function TrumpQuestion({ deals, trump, onTrump }) {
  const id = useId();
  return html`
    <div class="trump-question" role="group" aria-labelledby=${id}>
      <p id=${id}>
        <b>Choose a trump</b> for the ${deals === 1 ? "deal that lacks" : `${deals} deals that lack`} one.
      </p>
      <div class="buttons compact">
        ${["S", "H", "D", "C", "none"].map(
          (each) => html`
            <button class="button" aria-pressed=${each === trump} onClick=${() => onTrump(each)}>
              <${Trump} trump=${each === "none" ? null : each} />
            </button>`,
        )}
      </div>
    </div>`;
}

/**
 * @param {{name: string, file: api.PbnFileShown, trump?: string, trumpless: number,
 *   onTrump: (trump: string) => void}} props `trumpless` counts the records that name no trump.
 */
export function Contents({ name, file, trump, trumpless, onTrump }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  // On a phone this begins below the window's edge.
  useEffect(() => heading.current?.focus(), []);
  const [hands, deals] = [
    file.records.length + file.skipped.filter((it) => it.position).length,
    file.need_trump.length,
  ];
  const found = hands ? count(hands, "hand") : deals ? count(deals, "deal") : "No hands";
  return html`
    <section class="panel paper coach-sheet file-contents">
      <h2 ref=${heading} tabindex="-1" aria-live="polite">${found} in <bdi>${name}</bdi></h2>
      ${trumpless > 0 && html`<${TrumpQuestion} deals=${trumpless} trump=${trump} onTrump=${onTrump} />`}
      ${file.is_pbn ? html`<${Records} name=${name} file=${file} />` : html`<p>${file.problems[0].message}</p>`}
    </section>`;
}
