/** Cards that travel across the table. With reduced motion they are simply there. */

import { settings } from "../settings/store.js";
import { useLayoutEffect, useRef } from "../shell/ui.js";

const TRAVEL_MS = 420;
const EASE = "cubic-bezier(0.25, 0.8, 0.3, 1)";

const SPEEDS = { slow: 1.7, normal: 1, fast: 0.5 };

/** How long something lasts at the person's speed. @param {number} milliseconds */
export const paced = (milliseconds) => milliseconds * SPEEDS[settings.speed];

const still = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Where each card lay as it left the page, until it shows up again. @type {Map<string, DOMRect>} */
const lastPlaces = new Map();

/**
 * The transform that puts an element over a place.
 * @param {Element} element @param {DOMRect} place @param {number} scale
 */
function over(element, place, scale) {
  const own = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - (own.x + own.width / 2);
  const y = place.y + place.height / 2 - (own.y + own.height / 2);
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** A page may have several cloths. @param {Element} card @param {string} selector */
const placeOf = (card, selector) =>
  card.closest(".cloth")?.querySelector(selector)?.getBoundingClientRect();

/** @param {Element} element @param {string} card @param {string} [seat] */
function arrive(element, card, seat) {
  const last = lastPlaces.get(card);
  const place = last ?? placeOf(element, `[data-seat="${seat}"]`);
  if (!place || still()) return;
  const scale = last ? last.width / element.getBoundingClientRect().width : 0.45;
  const from = { transform: over(element, place, scale), opacity: last ? 1 : 0, offset: 0 };
  element.animate([from, { opacity: 1, offset: 0.4 }], {
    duration: paced(TRAVEL_MS),
    easing: EASE,
  });
}

/**
 * A ref for a card's element. The card glides in from where it has just been, or else from a seat.
 * @param {string} card @param {string} [seat]
 */
export function useTravel(card, seat) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    arrive(element, card, seat);
    return () => {
      lastPlaces.set(card, element.getBoundingClientRect());
      // Whatever takes the card's place does so in this same rendering.
      queueMicrotask(() => lastPlaces.delete(card));
    };
  }, []);
  return ref;
}

/** Sweeps a card onto a side's pile, or to a player who has none. @param {Element} element @param {string} side */
export function gather(element, side) {
  const pile =
    placeOf(element, `[data-pile="${side}"]`) ?? placeOf(element, `[data-seat="${side}"] .plate`);
  if (!pile || still()) return undefined;
  return element.animate(
    [
      { opacity: 1, offset: 0.75 },
      { transform: over(element, pile, 0.3), opacity: 0 },
    ],
    { duration: paced(TRAVEL_MS), easing: "ease-in-out", fill: "forwards" },
  );
}
