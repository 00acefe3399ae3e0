/** Tap twice to play: the first tap on a card or a button only raises it. */
import { cardName } from "../cards/names.js";
import { settings } from "../settings/store.js";
import { useState } from "../shell/ui.js";

/** @typedef {(question?: {head: string, text: string}) => void} Ask Puts it in words, or withdraws it. */

export const TAP_AGAIN = "Tap again";

/** @param {string} move @param {string | undefined} raised */
export const onlyRaises = (move, raised) => settings.tapTwice && raised !== move;

/** What is said of a raised card. @param {string} card */
export const askAgain = (card, deed = "play") => ({
  head: `The ${cardName(card)}?`,
  text: `Tap it again to ${deed} it.`,
});

/**
 * For buttons that make moves. One that is raised sinks again when `state` changes.
 * @param {Ask} [ask] @param {unknown} [state]
 */
export function useTwice(ask, state) {
  const [kept, keep] = useState(/** @type {{move: string, state: unknown} | null} */ (null));
  const raised = kept && kept.state === state ? kept.move : undefined;
  if (kept && !raised) keep(null);

  /** @param {string} move @param {string} label @param {(move: string) => void} make */
  function press(move, label, make) {
    const raises = onlyRaises(move, raised);
    keep(raises ? { move, state } : null);
    if (raises) ask?.({ head: `${label}?`, text: "Tap it again if you are sure." });
    else make(move);
  }

  function lower() {
    if (raised) ask?.();
    keep(null);
  }
  return { raised, press, lower };
}
