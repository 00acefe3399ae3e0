import { paced } from "../../cloth/motion.js";
import {
  fromTheDeal,
  isFarBehind,
  isLeftBehind,
  nextShowing,
  onArrival,
  sameHand,
  updated,
  upToDate,
} from "./steps.js";

/**
 * @import { GamePage } from "../../games/types.js"
 * @import { View } from "../../shell/types.js"
 * @import { Showing, Shown } from "./steps.js"
 */

const CUT_ROUND_MS = 3000;
/** The server plays at once; this lets its steps be seen one by one, at the person's pace. */
export class Pacer {
  /** @type {Shown | null} */
  shown = null;
  /** With spoken play, the voice that sets the pace. @type {typeof import("../../shell/speech.js") | undefined} */
  speech;
  /** A later hand, waiting for this one to be shown to its end. @type {Showing | null} */
  #upcoming = null;
  #pause = 0;
  #held = false;

  /**
   * @param {() => void} onStep
   * @param {(shown: Shown) => boolean} restsAt Whether the play waits there for the person.
   */
  constructor(onStep, restsAt) {
    this.onStep = onStep;
    this.restsAt = restsAt;
  }

  /** @param {GamePage} game @param {View} view */
  receive(game, view) {
    if (!this.shown) this.#take(onArrival(game, view));
    else if (!sameHand(this.shown.view, view)) this.#upcoming = fromTheDeal(game, view);
    else {
      const cut = view.cut?.id === this.shown.view.cut?.id ? null : view.cut;
      const { shown, pause } = updated(this.shown, game, view);
      this.shown = shown;
      if (cut) this.#wait(cut.draws.length * CUT_ROUND_MS);
      else if (pause !== undefined) this.#take({ shown, pause });
    }
    this.#advance();
  }

  /** Shows something else instead; or nothing, until a view comes. @param {Showing} [showing] */
  restart(showing) {
    this.shown = this.#upcoming = null;
    if (showing) this.#take(showing);
  }

  /** Leaves out whatever of this hand is still to be shown. */
  skip() {
    if (this.shown) this.#take(upToDate(this.shown.game, this.shown.view));
    this.#advance();
  }

  /** Ends the present pause, and whatever is being said. */
  hurry() {
    this.#wait(0);
    this.speech?.hush();
    this.#advance();
  }

  /** Takes the next step, though the play rests here. */
  step() {
    const next = this.shown && nextShowing(this.shown);
    if (next) this.#take(next);
    this.speech?.hush();
    this.#advance();
  }

  /** Stops the play while the person reads something, or lets it go on. @param {boolean} held */
  hold(held) {
    this.#held = held;
    this.#advance();
  }

  #advance = () => {
    while (this.shown && !this.#pause && !this.#held && !this.restsAt(this.shown)) {
      if (this.speech?.isSpeaking() && !document.hidden && !isLeftBehind(this.shown)) {
        this.speech.afterSpeech(this.#advance);
        break;
      }
      const next = nextShowing(this.shown) ?? this.#nextHand();
      if (!next) break;
      this.#take(next);
    }
    this.onStep();
  };

  #nextHand() {
    const next = this.#upcoming;
    this.#upcoming = null;
    return next;
  }

  /** @param {Showing} showing */
  #take({ shown, pause }) {
    this.shown = shown;
    this.#wait(paced(pause) * (isFarBehind(shown) ? 0.5 : 1));
  }

  /** @param {number} milliseconds */
  #wait(milliseconds) {
    clearTimeout(this.#pause);
    // A hidden tab's timers can be a minute late, and its title must say when the turn comes.
    const skip = !milliseconds || document.hidden;
    this.#pause = skip ? 0 : setTimeout(this.#endPause, milliseconds);
  }

  #endPause = () => {
    this.#pause = 0;
    this.#advance();
  };
}
