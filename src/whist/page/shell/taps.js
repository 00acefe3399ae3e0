/**
 * Tells the taps that were meant from a finger's bounces and slides, for the whole page. What is
 * meant to be tapped again and again has `data-repeats="true"`.
 *
 * @typedef {{x: number, y: number, at: number}} Spot
 * @typedef {object} Press
 * @property {Element | null} control What the finger landed on.
 * @property {Spot} down
 * @property {Spot} up
 * @property {number} seenAt The landing by the page's clock, which need not be that of events.
 * @property {boolean} strayed Whether it slid, or only rested there.
 * @property {{up: Spot, control: Element | null}} [before]
 */

const CONTROLS = "a, button, label, summary, [data-repeats]";
const LEFT_TO_THE_BROWSER = ":disabled, textarea, select, input:not([type=radio], [type=checkbox])";

/** From a finger's leaving to its landing: too soon to have aimed, or to have seen the outcome. */
const [AIM_MS, BOUNCE_MS] = [80, 350];
/** For so long a finger hangs over the place that it tapped, and what appears there is unseen. */
const [HOVER_MS, UNSEEN_MS] = [1000, 400];
/** A press that lasts, and a finger that is only resting. */
const [LONG_MS, RESTING_MS] = [400, 5000];
const [ROLL_PX, TAP_DRIFT_PX, SAME_SPOT_PX, FINGER_PX] = [6, 14, 24, 56];

/** @type {Press | undefined} */
let last;
let forgetting = 0;
/** When each node last appeared, and last scrolled. @type {WeakMap<Node, number>[]} */
const [appeared, scrolled] = [new WeakMap(), new WeakMap()];

/** Of the node, or of any that holds it. @param {WeakMap<Node, number>} times @param {Node | null} node @param {number} time @returns {boolean} */
const since = (times, node, time) =>
  node !== null && ((times.get(node) ?? time) > time || since(times, node.parentNode, time));

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {Spot} spot */
const controlAt = ({ x, y }) => controlOf(document.elementFromPoint(x, y));

/** @param {Spot} a @param {Spot} b */
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {TouchEvent} event @returns {Spot} */
function spotOf({ changedTouches, timeStamp }) {
  return { x: changedTouches[0].clientX, y: changedTouches[0].clientY, at: timeStamp };
}

/** A slide gets somewhere, and a tremor goes to and fro. @param {Spot[]} path @param {Element | null} control */
function isSlide(path, control) {
  const [down, up] = [path[0], path[path.length - 1]];
  const [drift, long] = [apart(down, up), up.at - down.at >= LONG_MS];
  const travelled = path.slice(1).reduce((sum, spot, at) => sum + apart(path[at], spot), 0);
  if (drift > (long ? SAME_SPOT_PX : TAP_DRIFT_PX) && drift > travelled / 2) return true;
  if (path.some((spot) => apart(down, spot) > FINGER_PX)) return true;
  return control !== null && drift > ROLL_PX && controlAt(up) !== control;
}

/** Whether a press was not meant for its target. @param {Press} press @param {Element} target */
function isSlip({ control: landedOn, down, up, seenAt, strayed, before }, target) {
  const control = controlOf(target);
  const hasMovedAway = landedOn && landedOn !== control && landedOn !== controlAt(up);
  if (strayed || hasMovedAway || since(appeared, control, seenAt)) return true;
  if (!before || apart(before.up, down) > FINGER_PX) return false;
  const gap = down.at - before.up.at;
  if (gap < AIM_MS) return true;
  if (control?.getAttribute("data-repeats") === "true") return false;
  const again = control === before.control || apart(before.up, down) < SAME_SPOT_PX;
  if (again && gap < BOUNCE_MS) return true;
  return gap < HOVER_MS && since(appeared, control ?? target, seenAt - UNSEEN_MS);
}

/** A browser makes no click of a long or shaky press. @param {Press} press @param {Spot[]} path */
function needsAClick({ control, down, up, seenAt, strayed }, path) {
  const unsteady = up.at - down.at >= LONG_MS || path.some((spot) => apart(down, spot) > ROLL_PX);
  // A finger that moves the page, or stops it moving, presses nothing.
  const scrolling = since(scrolled, control, seenAt - AIM_MS);
  return unsteady && !strayed && !scrolling;
}

/** Follows a lone finger until it lifts. Two are a pinch. @param {TouchEvent} start */
function follow(start) {
  const target = /** @type {HTMLElement} */ (start.target);
  const [control, path, seenAt] = [controlOf(target), [spotOf(start)], performance.now()];
  const before = last && { up: last.up, control: last.control };
  const isAsleep = () => control?.getAttribute("aria-disabled") === "true";
  const wasAsleep = isAsleep();
  const following = new AbortController();
  const options = { signal: following.signal, capture: true, passive: true };

  /** @param {TouchEvent} event */
  function onLift(event) {
    following.abort();
    const up = spotOf(event);
    path.push(up);
    const rested = up.at - path[0].at > RESTING_MS || (wasAsleep && !isAsleep());
    const strayed = rested || isSlide(path, control);
    last = { control, down: path[0], up, seenAt, strayed, before };
    clearTimeout(forgetting);
    forgetting = setTimeout(forget, HOVER_MS);
    if (!control || target.closest(LEFT_TO_THE_BROWSER) || !needsAClick(last, path)) return;
    if (event.cancelable) event.preventDefault();
    const click = { bubbles: true, cancelable: true, detail: 1, clientX: up.x, clientY: up.y };
    if (control.isConnected) control.dispatchEvent(new MouseEvent("click", click));
  }
  // A finger's events go to the element that it landed on, even once that has left the page.
  target.addEventListener("touchmove", (event) => path.push(spotOf(event)), options);
  target.addEventListener("touchend", onLift, { ...options, passive: false });
  target.addEventListener("touchcancel", () => following.abort(), options);
  addEventListener("touchstart", () => following.abort(), options);
  if (control?.matches("button")) {
    addEventListener("contextmenu", (menu) => menu.preventDefault(), { signal: following.signal });
  }
}

function forget() {
  last = undefined;
}

/** A click by the keys or a screen reader has no `detail`, and a double click's is 2. @param {MouseEvent} event */
function dropIfUnmeant(event) {
  const { target, detail } = event;
  if (!detail || !(target instanceof Element)) return;
  const unmeant = last
    ? isSlip(last, target)
    : detail > 1 && since(appeared, controlOf(target), performance.now() - UNSEEN_MS);
  if (!unmeant) return;
  event.stopImmediatePropagation();
  // A double tap may still select a word.
  if (event.type === "click") event.preventDefault();
}

export function guardTaps() {
  /** @param {WeakMap<Node, number>} times @param {unknown} node */
  const note = (times, node) => node instanceof Node && times.set(node, performance.now());
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) for (const node of addedNodes) note(appeared, node);
  }).observe(document.body, { childList: true, subtree: true });
  const early = { capture: true, passive: true };
  addEventListener("scroll", ({ target }) => note(scrolled, target), early);
  addEventListener("touchstart", (event) => event.touches.length === 1 && follow(event), early);
  addEventListener("pointerdown", ({ pointerType }) => pointerType === "mouse" && forget(), early);
  addEventListener("mousedown", dropIfUnmeant, true);
  addEventListener("click", dropIfUnmeant, true);
}
