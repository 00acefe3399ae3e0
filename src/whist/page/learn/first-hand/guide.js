import { CLASSIC } from "../../games/catalogue.js";
import { ApiError, get, messageOf } from "../../shell/api.js";
import { Watched } from "../../shell/hooks.js";
import { recall, remember } from "../../shell/memory.js";
import { keep, kept } from "../../shell/place.js";
import { Pacer } from "../../table/live/pacer.js";
import { isToWait } from "../../table/play/lying-trick.js";

/**
 * @import { GamePage } from "../../games/types.js"
 * @import { api } from "../../shell/types.js"
 * @import { Shown } from "../../table/live/steps.js"
 *
 * @typedef {api.Words} Words
 * @typedef {api.Choice} Choice
 * @typedef {api.LessonStep} Step
 * @typedef {api.FirstHand} Lesson
 * @typedef {{cards: string[], step: number}} Place The step reached, and the learner's moves. Browsers
 *   have those stored as `cards`, though some are bids.
 */

/** @type {Place} */
const START = { cards: [], step: 0 };
const DOUBLE_TAP_MS = 400;

/** @param {string} name A game's. */
const placeKey = (name) => (name === CLASSIC ? "firstHand" : `firstHand.${name}`);

/** @param {string} name @param {string[]} moves @returns {Promise<Lesson>} */
const lessonAfter = (name, moves) =>
  get(
    `/api/first-hand?${new URLSearchParams([["game", name], ...moves.map((move) => ["move", move])])}`,
  );

/**
 * Where this browser left a game's lesson. If the server no longer knows that place, the start.
 * @param {string} name
 */
export async function keptLesson(name) {
  const place = { ...START, ...recall(placeKey(name), kept("ending", START)) };
  try {
    const lesson = await lessonAfter(name, place.cards);
    if (lesson.steps[place.step]) return { lesson, place };
  } catch (error) {
    if (error instanceof ApiError && error.passing) throw error;
  }
  return { lesson: await lessonAfter(name, []), place: START };
}

/** Takes the learner from step to step, and lets the play run on between them. */
export class Guide extends Watched {
  /** Why the last move did not get through, or "". */
  trouble = "";
  /** @type {Pacer} */
  pacer = new Pacer(
    () => this.changed(),
    (shown) => this.#isDue(shown) || this.trickWaits,
  );
  #asking = false;
  #movedAt = Number.NEGATIVE_INFINITY;

  /** @param {GamePage} game @param {Lesson} lesson @param {Place} place */
  constructor(game, lesson, place) {
    super();
    this.game = game;
    this.name = lesson.view.game;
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

  /** A trick that the guide speaks of has waited already. */
  get trickWaits() {
    const { shown } = this.pacer;
    if (!shown || !isToWait(shown)) return false;
    return !this.lesson.steps.some((step) => this.#isDue(shown, step));
  }

  get finished() {
    return !this.step.choice && this.step === this.lesson.steps.at(-1);
  }

  next() {
    if (this.#tooSoon()) return;
    this.#reach({ ...this.place, step: this.place.step + 1 });
    this.pacer.hurry();
  }

  /** @param {...string} moves */
  async play(...moves) {
    const { cards, step } = this.place;
    if (!(await this.#goTo({ cards: [...cards, ...moves], step: step + 1 }))) return;
    // In this order the learner's move has its own moment, and is told like any other.
    this.pacer.hurry();
    this.pacer.receive(this.game, this.lesson.view);
  }

  /** Going back to a choice takes its moves back too. */
  async back() {
    const step = this.place.step - 1;
    const chosen = this.lesson.steps
      .slice(0, step)
      .reduce((sum, { choice }) => sum + (choice?.count ?? 0), 0);
    if (await this.#goTo({ cards: this.place.cards.slice(0, chosen), step })) this.#jump();
  }

  async startAgain() {
    if (await this.#goTo(START)) this.#jump();
  }

  /** A tap gathers a trick that waits, or hurries the pause. */
  tap() {
    if (this.#tooSoon()) return;
    if (this.trickWaits) this.pacer.step();
    else this.pacer.hurry();
  }

  /** The second half of a double tap must not skip something unread. */
  #tooSoon() {
    return performance.now() - this.#movedAt < DOUBLE_TAP_MS;
  }

  /** @param {Shown} shown */
  #isDue({ stage, told }, { moment } = this.step) {
    return stage === moment.stage && told === moment.told;
  }

  /** @param {Place} place @returns {Promise<boolean>} Whether the server answered. */
  async #goTo(place) {
    if (this.#asking) return false;
    this.#asking = true;
    try {
      this.lesson = await lessonAfter(this.name, place.cards);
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
    remember(placeKey(this.name), this.finished ? null : place);
    if (!this.finished) return;
    if (this.name === CLASSIC) remember("firstHandDone", true);
    // A reload or Back finds the ending again, and a new visit finds the start.
    keep("ending", place);
  }

  /** Lays the table as it is at this step, without playing up to it. */
  #jump() {
    const { stage, told } = this.step.moment;
    this.pacer.shown = { game: this.game, view: this.lesson.view, stage, told };
    this.changed();
  }
}
