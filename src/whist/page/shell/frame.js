/** The frame around every page but the table. */
import { whileAway } from "./api.js";
import { Failure } from "./fields.js";
import { useLoaded } from "./hooks.js";
import { focusOnPage } from "./navigation.js";
import { useOwner } from "./owner.js";
import { loadPart } from "./parts.js";
import { classes, html, useEffect } from "./ui.js";

/** @import { Children } from "./ui.js" */

const tab = { count: 0, news: "", title: "" };

/** @param {Partial<typeof tab>} change */
function retitle(change) {
  const { count, news, title } = Object.assign(tab, change);
  const parts = [...new Set([news, title, "Whist"])].filter(Boolean);
  document.title = (count ? `(${count}) ` : "") + parts.join(" · ");
}

/** @param {string} title What the browser's tab says, before the site's name. */
export function useTitle(title) {
  useEffect(() => retitle({ title }), [title]);
}

/** What comes first in the tab, on every page. @param {string} news */
export const headTitleWith = (news, count = 0) => retitle({ news, count });

/**
 * The children bring their own `h1`. `paper` sets them on an ivory sheet, for reading. `inBar` goes in the top bar.
 * @param {{title: string, paper?: boolean, narrow?: boolean, class?: string,
 *   inBar?: Children, children: Children}} props
 */
export function Frame({ title, paper = false, narrow = false, class: kind, inBar, children }) {
  useTitle(title);
  // The focus is dropped when a page takes the place of its message to wait.
  useEffect(focusOnPage, []);
  const isOwners = useOwner().key !== "";
  return html`
    <div class=${classes("frame", kind)}>
      <header class="masthead">
        <a class="wordmark" href="/">Whist</a>
        ${inBar}
        <nav aria-label="Site">
          <a href="/">Play</a>
          <a href="/learn">Learn</a>
          <a href="/puzzles">Puzzles</a>
          <a href="/progress">Progress</a>
        </nav>
      </header>
      ${isOwners && html`<${Fetched} load=${() => import("../owner/shut-out.js")} part="AboveThePage" quiet />`}
      <main class=${classes("content", paper && "paper", narrow && "narrow")}>${children}</main>
      ${isOwners && html`<${Fetched} load=${() => import("../owner/footer.js")} part="Footer" />`}
    </div>`;
}

/**
 * A page that says what went wrong. The children are further ways out.
 * @param {{title: string, message: string, children?: Children}} props
 */
export const Problem = ({ title, message, children }) => html`
  <${Frame} title=${title} paper narrow>
    <h1>${title}</h1>
    <p role="alert">${message}</p>
    <div class="buttons">${children}<a class="button" href="/">Home</a></div>
  <//>`;

/** @param {{message: string}} props */
export const Waiting = ({ message }) => html`
  <main class="waiting"><h1 class="unseen">Whist</h1><p role="status">${message}</p></main>`;

/** Why a page or a part of one is not here. @param {boolean} [retrying] */
export const whyMissing = (retrying) =>
  retrying
    ? whileAway(
        "Whist cannot be reached. This will open as soon as it is back. Your games are safe.",
      )
    : "Something went wrong. Your games are safe.";

/** Not for a server that is away: reloading would then leave only the browser's error page. */
export const TryAgain = () =>
  html`<button class="button primary" onClick=${() => location.reload()}>Try again</button>`;

/** A page whose code did not arrive, or failed. @param {{retrying?: boolean}} props */
export const Broken = ({ retrying }) => html`
  <${Problem} title="This page did not open" message=${whyMissing(retrying)}>
    ${!retrying && html`<${TryAgain} />`}
  <//>`;

/**
 * A component that few visits need, fetched when it first shows. It gets the other props.
 * @param {{load: () => Promise<any>, part: string, quiet?: boolean}} props
 *   `part` is its name in the module. A `quiet` one is not missed if it does not come.
 */
export function Fetched({ load, part, quiet, ...props }) {
  const { data, error } = useLoaded(() => loadPart(load));
  return data
    ? html`<${data[part]} ...${props} />`
    : html`<${Failure} message=${!quiet && error} />`;
}
