import { settings } from "../../settings/store.js";
import { fromTheDeal, nextStep, onArrival, sameHand, updated } from "./steps.js";

/**
 * @import { View } from "../../shell/types.js"
 * @import { Pause, Shown, Step } from "./steps.js"
 */

/** In milliseconds, at normal speed. @type {Record<Pause, number>} */
const PAUSES = {
  none: 0,
  turning: 2200,
  card: 750,
  trick: 1500,
  gathering: 480,
  lead: 350,
  // Only someone who did not ask for the next hand, such as a spectator, waits this out.
  result: 6000,
};
const CUT_ROUND_MS = 3000;
const SPEEDS = { slow: 1.7, normal: 1, fast: 0.5 };
const FAR_BEHIND = 8;

/** How long something lasts at the person's speed. @param {number} milliseconds */
export const paced = (milliseconds) => milliseconds * SPEEDS[settings.speed];

/** The server plays at once; this lets its cards be seen one by one, at the person's pace. */
export class Pacer {
  /** @type {Shown | null} */
  shown = null;
  /** A view of a later hand, waiting for this one to be shown to its end. @type {View | null} */
  #upcoming = null;
  #pause = 0;
  #held = false;

  /**
   * @param {() => void} onStep
   * @param {(shown: Shown) => boolean} [restsAt] Whether the play waits there for the person.
   */
  constructor(onStep, restsAt = () => false) {
    this.onStep = onStep;
    this.restsAt = restsAt;
  }

  /** @param {View} view */
  receive(view) {
    if (!this.shown) this.#take(onArrival(view));
    else if (!sameHand(this.shown.view, view)) this.#upcoming = view;
    else {
      const cut = view.cut?.id === this.shown.view.cut?.id ? null : view.cut;
      if (cut) this.#wait(cut.draws.length * CUT_ROUND_MS);
      this.shown = updated(this.shown, view);
    }
    this.#advance();
  }

  /** Ends the present pause. */
  hurry() {
    this.#wait(0);
    this.#advance();
  }

  /** Stops the play while the person reads something, or lets it go on. @param {boolean} held */
  hold(held) {
    this.#held = held;
    this.#advance();
  }

  #advance() {
    while (this.shown && !this.#pause && !this.#held && !this.restsAt(this.shown)) {
      const step = nextStep(this.shown) ?? this.#nextHand();
      if (!step) break;
      this.#take(step);
    }
    this.onStep();
  }

  #nextHand() {
    const view = this.#upcoming;
    this.#upcoming = null;
    return view && fromTheDeal(view);
  }

  /** @param {Step} step */
  #take({ shown, pause }) {
    this.shown = shown;
    const behind = shown.stage === "playing" && shown.view.plays.length - shown.played > FAR_BEHIND;
    this.#wait(paced(PAUSES[pause]) * (behind ? 0.5 : 1));
  }

  /** @param {number} milliseconds */
  #wait(milliseconds) {
    clearTimeout(this.#pause);
    // A hidden tab's timers can be a minute late, and its title must say when the turn comes.
    const skip = !milliseconds || document.hidden;
    this.#pause = skip ? 0 : setTimeout(() => this.hurry(), milliseconds);
  }
}
