/** Tap twice to play: the first tap on a card or a button only raises it. */
import { cardName } from "../cards/names.js";
import { settings } from "../settings/store.js";
import { useState } from "../shell/ui.js";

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
 * @param {unknown} [state]
 */
export function useTwice(state) {
  const [kept, keep] = useState(/** @type {{move: string, state: unknown} | null} */ (null));
  const raised = kept && kept.state === state ? kept.move : undefined;
  if (kept && !raised) keep(null);

  /** @param {string} move @param {(move: string) => void} make */
  function press(move, make) {
    const raises = onlyRaises(move, raised);
    keep(raises ? { move, state } : null);
    if (!raises) make(move);
  }
  return { raised, press, lower: () => keep(null) };
}
