/** Keeping the reader's place in a review. */
import { edition, here } from "../../shell/edition.js";
import { useEffect, useLayoutEffect, useState } from "../../shell/ui.js";
import { nearSeat } from "./position.js";

/** Safari refuses to change the address as often as a held key would. */
const ADDRESS_MS = 350;

/**
 * The move and the seat in view. The address keeps them, for a reload or a return.
 * @param {import("./position.js").Hand} hand
 */
export function usePlace(hand) {
  const asked = here().searchParams;
  /** @param {number} wanted */
  const within = (wanted) => Math.min(Math.max(Math.trunc(wanted) || 0, 0), hand.made.length);
  const [step, setStep] = useState(within(Number(asked.get("card"))));
  const [seat, onSeat] = useState(
    hand.seats.find((it) => it === asked.get("seat")) ?? nearSeat(hand),
  );

  useEffect(() => {
    const path = here().pathname;
    const query = step || seat !== nearSeat(hand) ? `?card=${step}&seat=${seat}` : "";
    const note = () =>
      here().pathname === path &&
      history.replaceState(history.state, "", edition.href(path + query));
    const timer = setTimeout(note, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [step, seat]);

  return { step, seat, onSeat, onStep: (/** @type {number} */ to) => setStep(within(to)) };
}

/**
 * Holds an element still while what is above it changes height, so that key moments which arrive
 * late do not move a button from under a finger.
 * @param {{current: HTMLElement | null}} element @param {boolean} inUse
 */
export function useHeldStill(element, inUse) {
  const top = () => element.current?.getBoundingClientRect().top;
  const before = inUse ? top() : undefined;
  useLayoutEffect(() => {
    const moved = before === undefined ? 0 : (top() ?? before) - before;
    if (moved) scrollBy(0, moved);
  });
}
