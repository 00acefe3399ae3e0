"""Measures the table in each window."""

from tests.browser.visitor import SIZES

# All that does not fit, lies over something else, is too small to tap, or is named and missing.
_FAULTS = """() => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }));
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.ariaLabel ?? `${element.className} ${element.innerText}`;
  const gap = (a, b) =>
    Math.max(b.left - a.right, a.left - b.right, b.top - a.bottom, a.top - b.bottom);
  const within = (a, b) =>
    Math.min(a.left - b.left, a.top - b.top, b.right - a.right, b.bottom - a.bottom) > -1;
  function keepApart(these, those, room = -1) {
    for (const one of all(these)) {
      for (const other of all(those)) {
        if (one !== other && gap(box(one), box(other)) < room)
          faults.push(`${name(one)} meets ${name(other)}`);
      }
    }
  }
  function keepWithin(selector, outer) {
    for (const element of all(selector)) {
      if (!within(box(element), box(element.closest(outer))))
        faults.push(`outside ${outer}: ${name(element)}`);
    }
  }

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
  keepWithin(".table > :not(.unseen), .table .card, .table .button", ".table");
  keepWithin(".played .card, .plate, .pile, .pack, .centre button", ".felt");
  keepWithin(".plate small, .plate b", ".plate");
  keepWithin(".status .button", ".status");
  keepWithin(".slip tbody tr:last-child > *", ".slip");
  keepApart(".held .card, .played .card", ".status, .actions, .chat, .chat-log, .plate, .pile");
  keepApart(".plate, .pile", ".plate, .pile, .occasion:not(:empty)");
  keepApart(".played .card, .plate, .centre button", ".pack, .cloth + .deal-label");
  keepApart(".ring .played .card", ".played .card, .occasion:not(:empty)");
  keepApart(".centre button", ".centre button, .plate, .pile, .occasion:not(:empty)");
  for (const button of all(".centre button")) {
    const { width, height } = box(button);
    if (Math.min(width, height) < 36) faults.push(`small: ${name(button)} ${width}x${height}`);
  }
  keepApart(".instead", ".held .card, .actions");
  for (const card of all(".ring .played")) {
    const [nearest] = all(".plate").sort((a, b) => gap(box(a), box(card)) - gap(box(b), box(card)));
    if (nearest.parentNode.dataset.seat !== card.dataset.by) faults.push(`astray: ${name(card)}`);
  }
  for (const label of all(".plate b")) {
    const cut = label.scrollWidth > label.clientWidth;
    const name = label.innerText;
    const whole = "emblem" in label.dataset || name.startsWith("Christopher");
    if (cut && whole) faults.push(`cut: ${name}`);
  }
  keepApart(".trump, .table-nav", ".score-bar");
  keepApart(".status", ".chat, .chat-log, .actions .button");
  keepApart(".held .ribbon", ".actions .button, .status", 2);
  for (const card of all(".held")) {
    const { left, top } = box(card);
    const reached = (x, y) => card.contains(document.elementFromPoint(left + x, top + y));
    if (!reached(4, 8) || !reached(34, 36)) faults.push(`a sliver: ${name(card)}`);
  }
  for (const element of all(".status:not(:has(.more)), .slip")) {
    if (element.scrollHeight > element.clientHeight + 1) faults.push(`cut: ${element.innerText}`);
  }
  const said = all(".status").map((status) => status.innerText).join(" ");
  const labels = all("button, .button").map((button) => button.innerText);
  for (const [, named] of said.matchAll(/(Play out|Take back|Look back|(?<=Press ).+(?= to ))/g)) {
    if (!labels.includes(named)) faults.push(`no such button: ${named}`);
  }
  return faults;
}"""


def in_each_window(visitor, measure, sizes=SIZES):
    """What `measure` gives in each window. The last is the first, where the visitor is left."""
    found = {}
    for width, height in reversed(sizes):
        visitor.page.set_viewport_size({"width": width, "height": height})
        # Text is fitted to its box in the frame after the box changes.
        visitor.page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        found[width, height] = measure()
    return found


def faults_here(visitor):
    return visitor.page.evaluate(_FAULTS)


def faults_by_size(visitor, sizes=SIZES):
    found = in_each_window(visitor, lambda: faults_here(visitor), sizes)
    return {size: faults for size, faults in found.items() if faults}


def spilling(visitor, selector):
    """The text of each element that is too narrow for it."""
    return visitor.page.locator(selector).evaluate_all(
        "all => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.innerText)"
    )


def boxes(visitor, selector):
    """Where each element lies, to the pixel."""
    return visitor.page.eval_on_selector_all(
        selector,
        """all => all.map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          const [left, top, wide, tall] = [x, y, width, height].map(Math.round);
          return { x: left, y: top, width: wide, height: tall };
        })""",
    )
