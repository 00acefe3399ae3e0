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
  { path: /^\/learn$/, load: () => import("./learn/contents.js") },
  { path: /^\/learn\/how-to-play$/, load: () => import("./learn/how-to-play.js") },
  { path: /^\/learn\/variations$/, load: () => import("./learn/variations.js") },
  { path: /^\/learn\/strategy$/, load: () => import("./learn/strategy.js") },
  { path: /^\/learn\/glossary$/, load: () => import("./learn/glossary.js") },
  { path: /^\/learn\/fair$/, load: () => import("./learn/fair.js") },
];
