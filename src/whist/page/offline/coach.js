/**
 * The coach has a Python of its own, since one move can take it seconds, which no table may wait.
 * That starts when there is work, and ends when there has been none for a while.
 */
import { messageOf } from "../shell/api.js";
import { Watched } from "../shell/hooks.js";
import { Runtime } from "./runtime.js";
import * as shelf from "./shelf.js";

/** @import { ApiError } from "../shell/api.js" */
/** @import { View } from "../shell/types.js" */

const IDLE_MS = 3 * 60_000;
const AFTER_FAILURE_MS = 20_000;
const INTERRUPTED = "The coach could not finish this review, and will try again in a moment.";

/** Whether it can judge a hand unasked, and cost the person neither a download nor a slow table. @param {View} view */
async function mayWorkAhead({ level }) {
  if (navigator.hardwareConcurrency < 2) return false;
  if (!(await BOOT.downloader.hasKept(["numpy", "weights"]))) return false;
  return level !== "easy" || (await shelf.under("verdict/", "", 1)).length > 0;
}

/** A job is an address that judges a move each time that it is asked, and says if there are `more`. */
class Coach extends Watched {
  /** @type {Runtime | null} */
  #python = null;
  /** The most pressing first. @type {string[]} */
  #jobs = [];
  /** Those that were hurried since their last step began, and so may have new moves. */
  #renewed = new Set();
  /** Why each job that is resting failed. @type {Map<string, string>} */
  #troubles = new Map();
  #isWorking = false;
  #idle = 0;

  /** The packs that it is waiting for. */
  get lacking() {
    return this.#python?.lacking ?? [];
  }

  /** Puts a job before all others. Says why it must wait, if it has just failed. @param {string} job */
  hurry(job) {
    this.#renewed.add(job);
    this.#take([job, ...this.#jobs]);
    return this.#troubles.get(job);
  }

  /** Judges the person's moves as the hand goes on, so that its review has little left to do. @param {View} view */
  async follow(view) {
    if (view.phase === "lobby" || !(await mayWorkAhead(view).catch(() => false))) return;
    const finished = view.phase !== "playing" && view.sheet.at(-1)?.hand_id;
    this.hurry(finished ? `/api/hands/${finished}/verdicts` : `/api/tables/${view.id}/verdicts`);
  }

  /** Drops all its work, and gives back its memory. */
  stop() {
    this.#jobs = [];
    this.#python?.stop();
    this.#python = null;
    this.changed();
  }

  /** @param {string[]} jobs */
  #take(jobs) {
    this.#jobs = [...new Set(jobs)].filter((job) => !this.#troubles.has(job));
    if (!this.#isWorking && this.#jobs.length) this.#work();
  }

  async #work() {
    clearTimeout(this.#idle);
    this.#isWorking = true;
    while (this.#jobs.length) {
      const [job] = this.#jobs;
      this.#renewed.delete(job);
      const more = await this.#step(job);
      const isOver = this.#troubles.has(job) || !(more || this.#renewed.has(job));
      if (isOver) this.#jobs = this.#jobs.filter((other) => other !== job);
    }
    this.#isWorking = false;
    this.#idle = setTimeout(() => this.stop(), IDLE_MS);
  }

  /** @param {string} job @returns {Promise<boolean>} Whether it has more to do. */
  async #step(job) {
    if (!this.#python || this.#python.failure) {
      this.#python = new Runtime();
      this.#python.watch(() => this.changed());
      this.#python.start();
    }
    try {
      return (await this.#python.ask("POST", job, {})).more;
    } catch (error) {
      const isBroken = /** @type {ApiError} */ (error).code === "broken";
      // A Python that has run out of memory never works again.
      if (isBroken) this.#python?.restart();
      this.#troubles.set(job, isBroken ? INTERRUPTED : messageOf(error));
      setTimeout(() => this.#troubles.delete(job), AFTER_FAILURE_MS);
      return false;
    }
  }
}

export const coach = new Coach();
