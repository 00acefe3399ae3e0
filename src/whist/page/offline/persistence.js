/** Asking the browser not to clear what is stored, once there is something to lose. */
import { listen } from "./shelf.js";

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

let hasAsked = false;

/** Firefox puts it to the person, so it is asked once a visit at most, and never as a greeting. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export function persistAfterAHand() {
  if (isInstalled()) return askToPersist();
  listen().onmessage = (/** @type {MessageEvent<string[]>} */ { data: keys }) => {
    if (keys.some((key) => /^(hand|pad)\//.test(key))) askToPersist();
  };
}
