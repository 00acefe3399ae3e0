/** Keeps the focus where a person at the keyboard needs it. */
import { useListener } from "../shell/hooks.js";
import { useLayoutEffect } from "../shell/ui.js";

// The focus is kept in the hand for everyone, but only shown to someone who uses the keys.
const root = document.documentElement;
addEventListener("keydown", () => root.toggleAttribute("data-typing", true), true);
addEventListener("pointerdown", () => root.toggleAttribute("data-typing", false), true);

/** Whether the focus has nowhere to be, as when its element has just left the page. */
export const focusIsLoose = () =>
  !document.activeElement?.closest('button, a, input, dialog, [tabindex="0"]');

/** @param {Element | null | undefined} element */
export const focusOn = (element) =>
  element instanceof HTMLElement && element.focus({ preventScroll: true });

/** @param {string} key @param {number} at @param {number} size */
function moved(key, at, size) {
  /** @type {Record<string, number>} */
  const places = { ArrowLeft: at + size - 1, ArrowRight: at + 1, Home: 0, End: size - 1 };
  return key in places ? places[key] % size : -1;
}

/**
 * Arrow keys move along the buttons in the middle of the cloth, or else along the hand from
 * anywhere on the table. The focus comes to the card that is `first` in line whenever the
 * `position` or the `hinted` card changes.
 * @param {{current: HTMLElement | null}} hand
 * @param {{first?: string, hinted?: string, position: string}} state
 */
export function useHandKeys(hand, { first, hinted, position }) {
  const firstInLine = () => hand.current?.querySelector('[tabindex="0"]');

  useListener(window, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const focused = /** @type {Element} */ (document.activeElement);
    if (focused.closest("input, dialog") || event.altKey || event.metaKey) return;
    const group = focused.closest(".centre-box") ?? hand.current;
    const cards = [...(group?.querySelectorAll("button") ?? [])];
    const at = cards.indexOf(/** @type {HTMLButtonElement} */ (focused));
    // A key held down would otherwise play card after card.
    if (at >= 0 && event.repeat && event.key === "Enter") event.preventDefault();
    const to = moved(event.key, Math.max(at, 0), cards.length);
    if (!(to >= 0) || event.defaultPrevented) return;
    event.preventDefault();
    focusOn(at < 0 ? firstInLine() : cards[to]);
  });

  useLayoutEffect(() => {
    const inHand = hand.current?.contains(document.activeElement);
    if (focusIsLoose() || (inHand && first) || hinted) focusOn(firstInLine());
  }, [position, hinted]);
}
