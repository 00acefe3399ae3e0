import { focusIsLoose } from "../../cloth/keyboard.js";
import { settings } from "../../settings/store.js";
import { useListener } from "../../shell/hooks.js";
import { recall, remember } from "../../shell/memory.js";
import { html } from "../../shell/ui.js";
import { isInCompany } from "../company.js";
import { isLeftBehind } from "../live/steps.js";

/**
 * @import { GamePage } from "../../games/types.js"
 * @import { View } from "../../shell/types.js"
 * @import { Session } from "../live/session.js"
 * @import { Showing, Shown } from "../live/steps.js"
 */

/** How long it keeps other people waiting: a third of the time after which they may play on. */
const PATIENCE_MS = 20_000;
const KEY = "lyingTrick";

/** Whether the person wants what is shown to wait: it is a whole trick. @param {Shown} shown */
export const isToWait = ({ view, stage, told }) =>
  settings.trickWaits && stage === "playing" && view.timeline[told]?.type === "won";

/** @typedef {{onKey: () => void, onClick: () => void}} Ways */

/** A tap on the cloth or on a card does the same. @param {Ways} props */
function GoOn({ onKey, onClick }) {
  useListener(window, "keydown", (/** @type {KeyboardEvent} */ { key, repeat }) => {
    const isFree = focusIsLoose() || document.activeElement?.matches(".status");
    if (isFree && !repeat && (key === "Enter" || key === " ")) onKey();
  });
  return html`<button class="button primary" onClick=${onClick}>Go on</button>`;
}

/** What a table says and offers while a trick waits. @param {Ways} ways @param {boolean} isDue Whether others wait too. */
export const waitingPrompt = (ways, isDue = false) => ({
  words: isDue ? "You are next. Tap to go on." : "Tap to go on.",
  isDue,
  button: html`<${GoOn} ...${ways} />`,
});

/** With the setting for it, a whole trick lies on the cloth until it is tapped. The server plays on. */
export class LyingTrick {
  #session;
  #patience = 0;
  #noted = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  get waits() {
    const { pacer, latest, device, skipping } = this.#session;
    const { shown } = pacer;
    if (!shown || !isToWait(shown) || skipping || device?.covers(shown)) return false;
    // Someone who is not looking must be brought to their turn, to be told of it.
    const isAbsent = document.hidden || latest?.idle.includes(latest.me ?? -1);
    if (isAbsent && this.#holdsUpOthers) return false;
    return latest?.hand_number === shown.view.hand_number && !isLeftBehind(shown);
  }

  /** A request to take back comes before it. */
  get prompt() {
    if (!this.waits || this.#session.latest?.appeal?.outcome === "open") return null;
    const ways = { onKey: () => this.#session.tap(), onClick: () => this.gather() };
    return waitingPrompt(ways, this.#holdsUpPlay);
  }

  /** Whether people elsewhere are waiting for a move from this device. */
  get #holdsUpPlay() {
    return this.#places.some(({ moves }) => moves.length > 0);
  }

  get #holdsUpOthers() {
    const isOver = this.#session.latest?.phase !== "playing";
    return this.#holdsUpPlay || (isOver && this.#places.some(({ seat }) => seat));
  }

  /** Those of this device's people, if anyone is at another. */
  get #places() {
    const { latest } = this.#session;
    return latest && isInCompany(latest) ? [latest, ...latest.companions] : [];
  }

  /** To be called whenever the table changes. */
  keepWatch() {
    const { waits } = this;
    const { pacer, path, latest } = this.#session;
    const place = waits && pacer.shown && [path, pacer.shown.view.hand_number, pacer.shown.told];
    if (place || this.#noted) remember(KEY, place || null);
    this.#noted = waits;
    if (!waits || !this.#holdsUpOthers || latest?.leisure) this.close();
    else this.#patience ||= setTimeout(() => pacer.step(), PATIENCE_MS);
  }

  gather() {
    if (!this.waits) return;
    this.#session.pacer.step();
    // The time in which to move starts again, since the person has only now been shown their turn.
    if (this.#holdsUpPlay) this.#session.send({ type: "here" });
  }

  /**
   * The trick that lay there when the table was last left. A shared device finds its own place.
   * @param {GamePage} game @param {View} view @returns {Showing | undefined}
   */
  asLeft(game, view) {
    const [path, hand, told] = recall(KEY, /** @type {(string | number)[]} */ ([]));
    if (path !== this.#session.path || hand !== view.hand_number) return undefined;
    /** @type {Shown} */
    const shown = { game, view, stage: "playing", told: Number(told) };
    const stands = isToWait(shown) && !isLeftBehind(shown);
    return stands && !view.companions.length ? { shown, pause: 0 } : undefined;
  }

  close() {
    clearTimeout(this.#patience);
    this.#patience = 0;
  }
}
