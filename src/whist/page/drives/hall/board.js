/** The display's lists, which turn their own pages. */
import { useResize } from "../../shell/hooks.js";
import { classes, html, useEffect, useRef, useState } from "../../shell/ui.js";
import { fit, GAP, ROW, widthOf } from "./fit.js";

/**
 * @import { Children } from "../../shell/ui.js"
 * @typedef {{name: string, before?: Children, after?: Children}} Row
 * @typedef {object} List
 * @property {string} title
 * @property {Row[]} rows
 * @property {number} [beside] The width of what a row has besides its name, in em.
 * @property {number} [largest] How many times the usual size a short list may be set.
 * @property {boolean} [alphabetical]
 * @property {boolean} [firstPageOnly]
 */

const PAGE_MS = 8000;
const TWO_LINES = 0.62;

/** The size of an element, in its own em. @param {{current: HTMLElement | null}} element */
function useSpace(element) {
  const [space, setSpace] = useState({ width: 0, height: 0 });
  useResize(element, () => {
    if (!element.current) return;
    const em = Number.parseFloat(getComputedStyle(element.current).fontSize);
    const { clientWidth, clientHeight } = element.current;
    setSpace({ width: (clientWidth - 1) / em, height: (clientHeight - 1) / em });
  });
  return space;
}

/** @param {List} list @param {{width: number, height: number}} space */
function pagesOf(list, space) {
  const names = list.rows.map(({ name }) => name);
  const layout = fit(space, names, list.beside ?? 0, list.largest ?? 1.7);
  const count = list.firstPageOnly ? 1 : layout.pages;
  return Array.from({ length: count }, (_, at) => {
    const rows = list.rows.slice(at * layout.perPage, (at + 1) * layout.perPage);
    return { list, layout, rows, number: at + 1, count };
  });
}

/** @param {{page: ReturnType<typeof pagesOf>[number]}} props */
function Rows({ page: { list, layout, rows } }) {
  const room = layout.column - (list.beside ?? 0);
  const style = {
    fontSize: `${layout.scale}em`,
    gridTemplateRows: `repeat(${layout.rows}, ${ROW}em)`,
    gridAutoColumns: `${layout.column}em`,
    columnGap: `${GAP}em`,
  };
  /** @param {Row} row */
  function line({ name, before, after }) {
    const size = Math.max(TWO_LINES, Math.min(1, room / widthOf(name)));
    return html`
      <li>
        ${before}<span class="hall-name" style=${{ fontSize: `${size}em` }}><bdi>${name}</bdi></span>${after}
      </li>`;
  }
  return html`<ul class=${list.beside ? "banded" : "plain"} style=${style}>${rows.map(line)}</ul>`;
}

/** "A to F, page 1 of 4". @param {ReturnType<typeof pagesOf>[number]} page */
function whichPage({ list, rows, number, count }) {
  if (count === 1) return "";
  if (!list.alphabetical || !rows.length) return `Page ${number} of ${count}`;
  const letters = [rows[0], rows[rows.length - 1]].map(({ name }) => [...name][0].toUpperCase());
  return `${[...new Set(letters)].join(" to ")} · page ${number} of ${count}`;
}

/** Give it a new `key` to start again from the first page. @param {{lists: List[], class?: string}} props */
export function Board({ lists, class: extra }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const space = useSpace(box);
  const pages = lists.flatMap((list) => pagesOf(list, space));
  const [turned, setTurned] = useState(0);
  const count = useRef(1);
  count.current = pages.length;
  useEffect(() => {
    const timer = setInterval(() => setTurned((at) => (at + 1) % count.current), PAGE_MS);
    return () => clearInterval(timer);
  }, []);

  const page = pages[turned % pages.length];
  const measured = space.width > 0;
  return html`
    <section class=${classes("hall-board paper", extra)}>
      <header class="spread"><h2>${page.list.title}</h2><p>${measured && whichPage(page)}</p></header>
      <div class="hall-rows" ref=${box}>${measured && html`<${Rows} page=${page} />`}</div>
    </section>`;
}
