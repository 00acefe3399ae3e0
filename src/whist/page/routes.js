import { html } from "./shell/ui.js";

/** @import { PageModule, Parts } from "./shell/router.js" */

/**
 * A page that shows only once its `content` has come, and gets that as props. A link to a place
 * in the page then has somewhere to scroll to.
 * @param {Promise<PageModule & {content: (parts: Parts) => Promise<object>}>} imported
 * @param {Parts} [parts]
 */
async function withContent(imported, parts = {}) {
  const { Page, styles, content } = await imported;
  const props = await content(parts);
  return {
    Page: (/** @type {object} */ given) => html`<${Page} ...${given} ...${props} />`,
    styles,
  };
}

/**
 * Each page is fetched when it is first opened. Its module exports `Page`, which gets the address's
 * `{parts}` as props, and may export `styles`, the sheets to load before it shows. The first
 * address that fits is taken. The server reads the addresses from here, so each is plain text.
 *
 * @type {import("./shell/router.js").Route[]}
 */
export const routes = [
  { address: "/", load: () => import("./home/page.js") },
  { address: "/games", load: () => withContent(import("./home/game-page.js")) },
  { address: "/games/{name}", load: () => withContent(import("./home/game-page.js")) },
  { address: "/rules", load: () => withContent(import("./home/rules-page.js")) },
  { address: "/rules/{code}", load: () => withContent(import("./home/rules-page.js")) },
  { address: "/table/{id}", load: () => import("./table/page.js") },
  { address: "/deal/{number}", load: () => import("./home/deal-page.js") },
  { address: "/join", load: () => import("./home/join-page.js") },
  { address: "/join/{code}", load: () => import("./home/join-page.js") },
  { address: "/move", load: () => import("./home/move-page.js") },
  { address: "/computer", load: () => import("./owner/page.js") },
  { address: "/passphrase", load: () => import("./passphrase/page.js") },
  { address: "/drives", load: () => import("./drives/setup/page.js") },
  { address: "/drives/after/{follows}", load: () => import("./drives/setup/page.js") },
  { address: "/drive/{id}", load: () => import("./drives/page.js") },
  { address: "/drive/{id}/play", load: () => import("./drives/page.js"), props: { toPlay: true } },
  { address: "/drive/{id}/hall", load: () => import("./drives/hall/page.js") },
  { address: "/drive/{id}/print", load: () => import("./drives/print/page.js") },
  { address: "/drive/{id}/hand/{hand}", load: () => import("./drives/traveller.js") },
  { address: "/season/{id}", load: () => import("./drives/season.js") },
  { address: "/pad", load: () => withContent(import("./pad/start.js")) },
  { address: "/pad/{id}", load: () => import("./pad/page.js") },
  { address: "/review/{id}", load: () => import("./coach/review/page.js") },
  { address: "/analysis", load: () => import("./analysis/page.js") },
  { address: "/analysis/setup", load: () => withContent(import("./analysis/setup.js")) },
  { address: "/progress", load: () => import("./coach/progress/page.js") },
  { address: "/daily", load: () => import("./coach/duplicate/daily.js") },
  { address: "/daily/{day}", load: () => import("./coach/duplicate/daily.js") },
  { address: "/challenge/{id}", load: () => import("./coach/duplicate/challenge.js") },
  { address: "/import", load: () => import("./coach/import/page.js") },
  { address: "/puzzles", load: () => import("./puzzles/contents.js") },
  { address: "/puzzles/next", load: () => import("./puzzles/start.js") },
  { address: "/puzzles/again", load: () => import("./puzzles/start.js"), props: { again: true } },
  { address: "/puzzles/tip/{tip}", load: () => import("./puzzles/start.js") },
  { address: "/puzzles/{id}", load: () => import("./puzzles/page.js") },
  { address: "/learn", load: () => withContent(import("./learn/contents.js")) },
  { address: "/learn/games/{game}", load: () => import("./learn/game.js") },
  {
    address: "/learn/games/{game}/strategy",
    load: (parts) => withContent(import("./learn/strategy.js"), parts),
  },
  {
    address: "/learn/games/{game}/first-hand",
    load: (parts) => withContent(import("./learn/first-hand/page.js"), parts),
  },
  { address: "/learn/first-hand", load: () => withContent(import("./learn/first-hand/page.js")) },
  { address: "/learn/how-to-play", load: () => withContent(import("./learn/how-to-play.js")) },
  { address: "/learn/variations", load: () => withContent(import("./learn/variations.js")) },
  { address: "/learn/strategy", load: () => withContent(import("./learn/strategy.js")) },
  { address: "/learn/glossary", load: () => withContent(import("./learn/glossary.js")) },
  { address: "/learn/fair", load: () => withContent(import("./learn/fair.js")) },
];
