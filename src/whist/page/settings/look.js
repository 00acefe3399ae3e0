/**
 * Gives the document the look that the settings ask for. Larger text comes in two parts. The whole
 * page is magnified, as far as leaves it the room of a small phone, for which every screen has a
 * layout. What remains goes to the words alone. css/large-text.css reads both.
 */

/** In rem, upright and on its side. */
const SMALLEST_WINDOWS = [
  [22.5, 34.5],
  [41.5, 24.3],
];
/** The least in which the table has a computer's layout. */
const COMPUTER = [62.5, 35];
/** From here on the running text would be larger than its headings. */
const OUTGROWN = 1.25;

const root = document.documentElement;
let [text, zoom] = [1, 1];

/** @type {WeakMap<MediaList, string>} */
const asWritten = new WeakMap();

/** A media query's rem is the browser's own, whatever the root's. @param {CSSStyleSheet | CSSMediaRule} parent */
function magnifyQueries(parent) {
  for (const rule of parent.cssRules) {
    if (!(rule instanceof CSSMediaRule)) continue;
    const query = asWritten.get(rule.media) ?? rule.media.mediaText;
    asWritten.set(rule.media, query);
    rule.media.mediaText = query.replace(/[\d.]+(?=rem)/g, (length) => `${Number(length) * zoom}`);
    magnifyQueries(rule);
  }
}

/** In twentieths, so that a browser's bars can come and go. @param {number[]} room What it must leave. */
function mostZoom([width, height]) {
  const rem = Number.parseFloat(getComputedStyle(root).fontSize) / zoom;
  const most = Math.min(innerWidth / width, root.clientHeight / height) / rem;
  return Math.max(1, Math.min(text, Math.floor(20 * most) / 20));
}

/** A computer keeps its layout, which has the largest trick, if that leaves little to the words. */
function bestZoom() {
  const isWide = innerWidth > root.clientHeight;
  const asComputer = mostZoom(COMPUTER);
  const keepsLayout = isWide && text / asComputer < OUTGROWN;
  return keepsLayout ? asComputer : mostZoom(SMALLEST_WINDOWS[Number(isWide)]);
}

function magnify() {
  const before = zoom;
  zoom = text > 1 ? bestZoom() : 1;
  root.style.setProperty("--zoom", `${zoom}`);
  root.style.setProperty("--text-size", `${text}`);
  root.toggleAttribute("data-large-text", text > 1);
  root.toggleAttribute("data-outgrown", text / zoom >= OUTGROWN);
  if (zoom === before) return;
  for (const link of document.querySelectorAll("link")) if (link.sheet) magnifyQueries(link.sheet);
}

addEventListener("resize", magnify);
document.addEventListener(
  "load",
  ({ target }) => {
    if (zoom > 1 && target instanceof HTMLLinkElement && target.sheet) magnifyQueries(target.sheet);
  },
  { capture: true },
);

/** @param {import("./store.js").Settings} settings */
export function showLook({ textSize, highContrast, cloth, cardBack, fourColour, largeCards }) {
  root.toggleAttribute("data-four-colour", fourColour);
  root.toggleAttribute("data-large-cards", largeCards);
  root.dataset.cloth = highContrast ? "contrast" : cloth;
  root.dataset.back = cardBack;
  text = Math.min(textSize / 100, 2) || 1;
  magnify();
}
