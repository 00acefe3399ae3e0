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
const [ROLL_PX, TAP_DRIFT_PX, SLOW_DRIFT_PX, FINGERTIP_PX, FINGER_PX] = [6, 14, 24, 44, 56];

/** @type {Press | undefined} */
let last;
let forgetting = 0;
/** From when each finger on the glass only holds the tablet. @type {Map<number, number>} */
let grips = new Map();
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

/** Where one finger is, if the event moved it. @param {TouchEvent} event @param {Touch} finger @returns {Spot | undefined} */
function spotOf({ changedTouches, timeStamp }, finger) {
  const touch = [...changedTouches].find(({ identifier }) => identifier === finger.identifier);
  return touch && { x: touch.clientX, y: touch.clientY, at: timeStamp };
}

/** @param {Touch} finger @param {TouchEvent} start @returns {Spot} */
const landing = (finger, start) => ({ x: finger.clientX, y: finger.clientY, at: start.timeStamp });

/** A slide gets somewhere, and a tremor goes to and fro. @param {Spot[]} path @param {Element | null} control */
function isSlide(path, control) {
  const [down, up] = [path[0], path[path.length - 1]];
  const [drift, long] = [apart(down, up), up.at - down.at >= LONG_MS];
  const travelled = path.slice(1).reduce((sum, spot, at) => sum + apart(path[at], spot), 0);
  if (drift > (long ? SLOW_DRIFT_PX : TAP_DRIFT_PX) && drift > travelled / 2) return true;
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
  const again = control === before.control || apart(before.up, down) < FINGERTIP_PX;
  if (again && gap < BOUNCE_MS) return true;
  return gap < HOVER_MS && since(appeared, control ?? target, seenAt - UNSEEN_MS);
}

/** Whether a press was long or shaky. @param {Spot[]} path */
const isUnsteady = ([down, ...path]) =>
  path.some((spot) => spot.at - down.at >= LONG_MS || apart(down, spot) > ROLL_PX);

/** Makes the click that the browser will not. @param {HTMLElement} target @param {Press} press @param {TouchEvent} lift */
function clickFor(target, { control, up, seenAt, strayed }, lift) {
  // A finger that moves the page, or stops it moving, presses nothing.
  if (strayed || since(scrolled, control ?? target, seenAt - AIM_MS)) return;
  if (target.closest(LEFT_TO_THE_BROWSER)) return target.focus();
  if (lift.cancelable) lift.preventDefault();
  const click = { bubbles: true, cancelable: true, detail: 1, clientX: up.x, clientY: up.y };
  const pressed = control ?? target;
  if (pressed.isConnected) pressed.dispatchEvent(new MouseEvent("click", click));
}

/** Follows a finger that lands alone, or beside a grip. Two that land together are a pinch. @param {TouchEvent} start */
function onLanding(start) {
  const { touches, changedTouches, timeStamp } = start;
  grips = new Map([...grips].filter(([id]) => [...touches].some((it) => it.identifier === id)));
  // A finger on a card or a button may yet be a slow press.
  for (const { identifier, target } of changedTouches)
    grips.set(identifier, timeStamp + (controlOf(target) ? HOVER_MS : LONG_MS));
  const [finger] = changedTouches;
  const others = [...touches].filter(({ identifier }) => identifier !== finger.identifier);
  if (others.every(({ identifier }) => (grips.get(identifier) ?? 0) <= timeStamp))
    follow(finger, start, others);
}

/** Follows a finger until it lifts. @param {Touch} finger @param {TouchEvent} start @param {Touch[]} grip */
function follow(finger, start, grip) {
  const target = /** @type {HTMLElement} */ (finger.target);
  const [control, path, seenAt] = [controlOf(target), [landing(finger, start)], performance.now()];
  const zoom = visualViewport?.scale;
  const before = last && { up: last.up, control: last.control };
  const isAsleep = () => control?.getAttribute("aria-disabled") === "true";
  const wasAsleep = isAsleep();
  const following = new AbortController();
  const options = { signal: following.signal, capture: true, passive: true };

  /** @param {TouchEvent} event */
  function onLift(event) {
    const up = spotOf(event, finger);
    if (!up) return;
    following.abort();
    path.push(up);
    const rested = up.at - path[0].at > RESTING_MS || (wasAsleep && !isAsleep());
    const strayed = rested || isSlide(path, control) || visualViewport?.scale !== zoom;
    last = { control, down: path[0], up, seenAt, strayed, before };
    clearTimeout(forgetting);
    forgetting = setTimeout(forget, HOVER_MS);
    // A browser makes no click while another finger is down, nor of a long or shaky press.
    if (grip.length || (control && isUnsteady(path))) clickFor(target, last, event);
  }
  /** A grip that moves is half of a pinch. @param {TouchEvent} event */
  function onAnyMove(event) {
    for (const other of grip) {
      const spot = spotOf(event, other);
      if (spot && apart(landing(other, start), spot) > TAP_DRIFT_PX) following.abort();
    }
  }
  /** @param {TouchEvent} event */
  function onMove(event) {
    const spot = spotOf(event, finger);
    if (spot) path.push(spot);
  }
  addEventListener("touchmove", onAnyMove, options);
  // A finger's events go to the element that it landed on, even once that has left the page.
  target.addEventListener("touchmove", onMove, options);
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
  addEventListener("touchstart", onLanding, early);
  addEventListener("pointerdown", ({ pointerType }) => pointerType === "mouse" && forget(), early);
  addEventListener("mousedown", dropIfUnmeant, true);
  addEventListener("click", dropIfUnmeant, true);
}
