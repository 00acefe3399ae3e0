import { html } from "./shell/ui.js";

/**
 * A page that shows only once its `content` has come, and gets that as props. A link to a place
 * in the page then has somewhere to scroll to.
 * @param {Promise<import("./shell/router.js").PageModule & {content: () => Promise<object>}>} imported
 */
async function withContent(imported) {
  const { Page, styles, content } = await imported;
  const props = await content();
  return { Page: () => html`<${Page} ...${props} />`, styles };
}

/**
 * Each page is fetched when it is first opened. Its module exports `Page`, which gets the
 * pattern's named groups as props, and may export `styles`, the sheets to load before it shows.
 *
 * @type {import("./shell/router.js").Route[]}
 */
export const routes = [
  { path: /^\/$/, load: () => import("./home/page.js") },
  { path: /^\/table\/(?<id>[^/]+)$/, load: () => import("./table/page.js") },
  { path: /^\/deal\/(?<number>[^/]+)$/, load: () => import("./home/deal-page.js") },
  { path: /^\/join(\/(?<code>[^/]+))?$/, load: () => import("./home/join-page.js") },
  { path: /^\/move$/, load: () => import("./home/move-page.js") },
  { path: /^\/review\/(?<id>[^/]+)$/, load: () => import("./coach/review/page.js") },
  { path: /^\/progress$/, load: () => import("./coach/progress/page.js") },
  {
    path: /^\/daily(\/(?<day>\d{4}-\d\d-\d\d))?$/,
    load: () => import("./coach/duplicate/daily.js"),
  },
  { path: /^\/challenge\/(?<id>[^/]+)$/, load: () => import("./coach/duplicate/challenge.js") },
  { path: /^\/import$/, load: () => import("./coach/import/page.js") },
  { path: /^\/puzzles$/, load: () => import("./puzzles/contents.js") },
  {
    path: /^\/puzzles\/(next|(?<again>again)|tip\/(?<tip>[^/]+))$/,
    load: () => import("./puzzles/start.js"),
  },
  { path: /^\/puzzles\/(?<id>[^/]+)$/, load: () => import("./puzzles/page.js") },
  { path: /^\/learn$/, load: () => import("./learn/contents.js") },
  { path: /^\/learn\/first-hand$/, load: () => withContent(import("./learn/first-hand/page.js")) },
  { path: /^\/learn\/how-to-play$/, load: () => withContent(import("./learn/how-to-play.js")) },
  { path: /^\/learn\/variations$/, load: () => withContent(import("./learn/variations.js")) },
  { path: /^\/learn\/strategy$/, load: () => withContent(import("./learn/strategy.js")) },
  { path: /^\/learn\/glossary$/, load: () => withContent(import("./learn/glossary.js")) },
  { path: /^\/learn\/fair$/, load: () => withContent(import("./learn/fair.js")) },
];
