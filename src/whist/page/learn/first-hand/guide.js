import { game } from "../../games/whist/table.js";
import { ApiError, get, messageOf } from "../../shell/api.js";
import { Watched } from "../../shell/hooks.js";
import { recall, remember } from "../../shell/memory.js";
import { keep, kept } from "../../shell/place.js";
import { Pacer } from "../../table/live/pacer.js";

/**
 * @import { api, View } from "../../shell/types.js"
 * @import { Shown } from "../../table/live/steps.js"
 *
 * @typedef {api.Moment} Moment
 * @typedef {api.Words} Words
 * @typedef {api.Choice} Choice
 * @typedef {api.LessonStep} Step
 * @typedef {api.FirstHand} Lesson
 * @typedef {{cards: string[], step: number}} Place The learner's cards, and the step reached.
 */

/** @type {Place} */
const START = { cards: [], step: 0 };
const DOUBLE_TAP_MS = 400;

/** A classic timeline has the deal, and then a step for each card and each trick. @param {Moment} moment */
const toldBy = ({ played, gathered }) => 1 + played + gathered;

/** @param {string[]} cards @returns {Promise<Lesson>} */
const lessonAfter = (cards) =>
  get(`/api/first-hand?${new URLSearchParams(cards.map((card) => ["card", card]))}`);

/** Where this browser left the lesson. If the server no longer knows that place, the start. */
export async function keptLesson() {
  const place = { ...START, ...recall("firstHand", kept("ending", START)) };
  try {
    const lesson = await lessonAfter(place.cards);
    if (lesson.steps[place.step]) return { lesson, place };
  } catch (error) {
    if (error instanceof ApiError && error.passing) throw error;
  }
  return { lesson: await lessonAfter([]), place: START };
}

/** Takes the learner from step to step, and lets the play run on between them. */
export class Guide extends Watched {
  /** Why the last move did not get through, or "". */
  trouble = "";
  pacer = new Pacer(
    () => this.changed(),
    (shown) => this.#isDue(shown),
  );
  #asking = false;
  #movedAt = Number.NEGATIVE_INFINITY;

  /** @param {Lesson} lesson @param {Place} place */
  constructor(lesson, place) {
    super();
    this.lesson = lesson;
    this.place = place;
    this.#jump();
  }

  /** The step being taken, or the one that the play is running on to. */
  get step() {
    return this.lesson.steps[this.place.step];
  }

  /** Whether the play has stopped for this step. */
  get speaking() {
    return this.pacer.shown !== null && this.#isDue(this.pacer.shown);
  }

  get finished() {
    return !this.step.choice && this.step === this.lesson.steps.at(-1);
  }

  next() {
    if (this.#tooSoon()) return;
    this.#reach({ ...this.place, step: this.place.step + 1 });
    this.pacer.hurry();
  }

  /** @param {string} card */
  async play(card) {
    const { cards, step } = this.place;
    if (!(await this.#goTo({ cards: [...cards, card], step: step + 1 }))) return;
    this.pacer.receive(game, this.lesson.view);
    this.pacer.hurry();
  }

  /** Going back to a choice takes its card back too. */
  async back() {
    const step = this.place.step - 1;
    const chosen = this.lesson.steps.slice(0, step).filter(({ choice }) => choice).length;
    if (await this.#goTo({ cards: this.place.cards.slice(0, chosen), step })) this.#jump();
  }

  async startAgain() {
    if (await this.#goTo(START)) this.#jump();
  }

  /** A tap hurries the pause. */
  tap() {
    if (!this.#tooSoon()) this.pacer.hurry();
  }

  /** The second half of a double tap must not skip something unread. */
  #tooSoon() {
    return performance.now() - this.#movedAt < DOUBLE_TAP_MS;
  }

  /** @param {Shown} shown */
  #isDue({ stage, told }) {
    const { moment } = this.step;
    return stage === moment.stage && told === toldBy(moment);
  }

  /** @param {Place} place @returns {Promise<boolean>} Whether the server answered. */
  async #goTo(place) {
    if (this.#asking) return false;
    this.#asking = true;
    try {
      this.lesson = await lessonAfter(place.cards);
      this.#reach(place);
      return true;
    } catch (error) {
      this.trouble = messageOf(error);
      this.changed();
      return false;
    } finally {
      this.#asking = false;
    }
  }

  /** @param {Place} place */
  #reach(place) {
    this.place = place;
    this.trouble = "";
    this.#movedAt = performance.now();
    remember("firstHand", this.finished ? null : place);
    if (!this.finished) return;
    remember("firstHandDone", true);
    // A reload or Back finds the ending again, and a new visit finds the start.
    keep("ending", place);
  }

  /** Lays the table as it is at this step, without playing up to it. */
  #jump() {
    const { moment } = this.step;
    this.pacer.shown = { game, view: this.lesson.view, stage: moment.stage, told: toldBy(moment) };
    this.changed();
  }
}
