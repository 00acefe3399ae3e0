"""Whether any screen can be read and tapped: at each size of text, and in each cloth."""

from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.geometry import faults_here, in_each_window
from tests.browser.visitor import OFTEN, SIZES

_SEEN = ("largeCards", "highContrast", "spoken")
PLAIN = {"textSize": 100, **dict.fromkeys(_SEEN, False)}
EASIER = {"textSize": 150, **dict.fromkeys(_SEEN, True)}
LARGEST = EASIER | {"textSize": 200}

# As another tab would, which works in the static edition too.
_ADOPT = """(look) => {
  const had = JSON.parse(localStorage["whist.settings"] ?? "{}");
  localStorage["whist.settings"] = JSON.stringify({ ...had, ...look });
  dispatchEvent(new StorageEvent("storage", { key: "whist.settings" }));
}"""

# A table fetches its styles for larger text when they are first needed.
_STYLED = """() => [...document.querySelectorAll(".table .status")].every(
  (status) => getComputedStyle(status).getPropertyValue("--least"))"""

_WORDS = """(least) => {
  const faults = new Set();
  const screen = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const name = (text) => text.data.trim().slice(0, 24);
  const outside = (a, b) => [a.left < b.left - 1.5 || a.right > b.right + 1.5,
    a.top < b.top - 1.5 || a.bottom > b.bottom + 1.5];
  function boxes(text, from = 0, to = text.length) {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    // A font's box is taller than its letters.
    return [...range.getClientRects()].filter(({ width }) => width > 1).map(
      ({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
  }

  /** Its lines that show. What scrolls is not lost, and a name may end in an ellipsis. */
  function shown(text) {
    let [lines, mayLeave] = [boxes(text), false];
    for (let outer = text.parentElement; outer !== document.body; outer = outer.parentElement) {
      const style = getComputedStyle(outer), edge = outer.getBoundingClientRect();
      if (style.clipPath === "inset(50%)" || (!edge.width && style.overflowX === "hidden"))
        return [];
      if (style.display === "contents" || outer instanceof SVGElement) continue;
      const [wide, tall] = [0, 1].map((way) => lines.some((line) => outside(line, edge)[way]));
      if (style.overflowX === "visible") {
        const holds = outer.matches("button, .button, td, th, .segments span, .panel, .paper");
        if (holds && wide && !mayLeave && !text.parentElement.closest(".ribbon, svg"))
          faults.add(`spills: ${name(text)}`);
        continue;
      }
      const shortened = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
      const scrolls = style.overflowX === "auto";
      const sideways = outer.matches(".ledger-scroll, .wide-sheet, .pad-width");
      if (!shortened && !mayLeave && ((wide && !sideways) || (tall && !scrolls)))
        faults.add(`cut: ${name(text)}`);
      mayLeave = true;
      lines = lines.filter((line) => !outside(line, edge).includes(true));
    }
    return lines;
  }

  const texts = [], walker = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    const parent = text.parentElement;
    if (!name(text) || !parent.checkVisibility({ visibilityProperty: true })) continue;
    const lines = shown(text);
    if (!lines.length) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize);
    const fitted = parent.closest(".table, .puzzle, .felt, .hall, [class^=print-]");
    const isDrawn = parent.closest("svg, .game-picture");
    const isSmall = size < least * (parent.closest("table") ? 0.7 : 1);
    if (isSmall && !isDrawn && (!fitted || screen.open)) faults.add(`small words: ${name(text)}`);
    const wraps = lines.length > 1 && !parent.closest("code");
    for (const { 0: word, index } of wraps ? text.data.matchAll(/[\\p{L}\\d]+/gu) : []) {
      const tops = new Set(boxes(text, index, index + word.length).map(({ top }) => top));
      if (word.length < 12 && tops.size > 1) faults.add(`broken: ${word}`);
    }
    // These lie over the page on purpose, and it scrolls from under them.
    const floats = parent.closest(
      ".in-sight, .drive-notice, .desk-summons, .wide-sheet thead, .edition-loading");
    const isSign = parent.closest(".verdict-sign, .emblem");
    if (!floats && !isSign) texts.push(...lines.map((line) => ({ text, line })));
  }
  texts.sort((a, b) => a.line.top - b.line.top).forEach(({ text, line }, at) => {
    for (let other; (other = texts[++at]) && other.line.top < line.bottom - 1; ) {
      const shared = Math.min(line.right, other.line.right) - Math.max(line.left, other.line.left);
      if (other.text !== text && shared > 2) faults.add(`${name(text)} meets ${name(other.text)}`);
    }
  });
  if (document.documentElement.scrollWidth > innerWidth) faults.add("scrolls sideways");
  return [...faults];
}"""

# What is on the page whole, and still does not reach the eye.
_HIDDEN = """() => {
  if (document.querySelector("dialog[open]")) return [];
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  for (const ribbon of all(".held .ribbon")) {
    const letters = new Range();
    letters.selectNodeContents(ribbon);
    const { right, top, height } = box(letters);
    const over = document.elementFromPoint(right - 1, top + height / 2)?.closest(".held");
    if (over && !over.contains(ribbon)) faults.push(`under a card: ${ribbon.innerText}`);
  }
  const paint = (held) => getComputedStyle(held.querySelector(".card")).backgroundColor;
  for (const held of all(".held.raised")) {
    const isTinted = all(".held:not(.raised)").every((other) => paint(other) !== paint(held));
    if (!isTinted || !held.querySelector(".ribbon")) faults.push("a raised card has no mark");
  }
  for (const words of all(".puzzle-words")) {
    const isCut = words.scrollHeight > words.clientHeight + 1;
    if (isCut && !words.querySelector(".more")?.checkVisibility()) faults.push("cut, with no More");
  }
  for (const options of all(".pad-options")) {
    const from = scrollY;
    scrollBy(0, box(options).top);
    if (box(all(".pad-question h3")[0]).top < -1) faults.push("answers without their question");
    scrollTo(0, from);
  }
  return faults;
}"""

# WCAG 2.5.5. A link in a sentence is exempt, and so is a card that has a button of its own too.
_TARGETS = """() => {
  const screen = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const controls = "a[href], button:not(.playable), summary, input, select, textarea";
  return [...screen.querySelectorAll(controls)].flatMap((control) => {
    if (!control.checkVisibility({ visibilityProperty: true })) return [];
    const target = control.closest("label") ?? control;
    const { left, top, width, height } = target.getBoundingClientRect();
    const name = (target.ariaLabel ?? target.textContent).trim().slice(0, 24) || target.className;
    if (control.matches(".held")) {
      const reached = ([x, y]) => control.contains(document.elementFromPoint(left + x, top + y));
      const covered = [[4, 8], [43, 8], [43, 43]].some((point) => !reached(point));
      return covered ? ["under 44 px: a card in hand"] : [];
    }
    const inSentence = getComputedStyle(control).display === "inline"
      && control.parentElement.textContent.trim() !== control.textContent.trim();
    const small = width > 1 && Math.min(width, height) < 43.5 && !inSentence;
    return small ? [`under 44 px: ${name} ${Math.round(width)}x${Math.round(height)}`] : [];
  });
}"""

# Axe cannot judge words on a gradient, so each is made its lightest colour all over.
_AXE = """async (enhanced) => {
  const flat = new CSSStyleSheet();
  flat.replaceSync(`
    #app :is(.frame, .felt, .diagram, .chairs, .pass-cloth, .hall) { background: var(--baize-lit) }
    #app :is(.table, .puzzle) { background: var(--room-lit) }
    #app :is(.button, .result, .ledger-scroll, .pad-width) { background-image: none }
    #app :is(.puzzle-words, .worth) { background-image: none }
    #app .cloth::before { content: none }`);
  await Promise.allSettled(document.getAnimations().map((each) => each.finished));
  document.adoptedStyleSheets = [flat];
  const { violations } = await axe.run({
    resultTypes: ["violations"], selectors: false,
    rules: { "target-size": { enabled: true }, "color-contrast-enhanced": { enabled: enhanced } },
  });
  document.adoptedStyleSheets = [];
  return violations.flatMap(({ id, nodes }) => nodes.map(
    ({ html, any }) => `${id}: ${html.slice(0, 70)} ${any[0]?.data?.contrastRatio ?? ""}`));
}"""

LEAST_SHARE = 0.11
"""Pixels for each per cent of text size: 22 at 200. A table of figures may go to 0.7 of it."""


def adopt(visitor, look):
    visitor.page.evaluate(_ADOPT, look)
    if look["textSize"] > 100:
        visitor.page.wait_for_function(_STYLED, polling=OFTEN)


def unreadable_here(visitor, look):
    """Words that are cut, broken or on top of others; with larger text, small targets too."""
    page, size = visitor.page, look["textSize"]
    faults = page.evaluate(_WORDS, size * LEAST_SHARE if size > 100 else 0)
    faults += page.evaluate(_HIDDEN)
    if size > 100:
        faults += page.evaluate(_TARGETS)
    if page.locator("body:not(:has(dialog)) main.table").count():
        faults += faults_here(visitor)
    return sorted({" ".join(fault.split()) for fault in faults})


def unreadable(visitor, look, sizes=SIZES):
    adopt(visitor, look)
    found = in_each_window(visitor, lambda: unreadable_here(visitor, look), sizes)
    return {size: faults for size, faults in found.items() if faults}


def against_wcag(visitor, look):
    """By axe: version 2.2 at level AA, and with High contrast at AAA for contrast."""
    adopt(visitor, look)
    if not visitor.page.evaluate("'axe' in window"):
        visitor.page.evaluate(AXE_SCRIPT + ";0")
    return visitor.page.evaluate(_AXE, look["highContrast"])
