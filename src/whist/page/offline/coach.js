/**
 * The coach has a Python of its own, since one move can take it seconds, which no table may wait.
 * That starts when there is work, and ends when there has been none for a while.
 */
import { messageOf } from "../shell/api.js";
import { here } from "../shell/edition.js";
import { Watched } from "../shell/hooks.js";
import { Runtime } from "./runtime.js";
import * as shelf from "./shelf.js";

/** @import { ApiError } from "../shell/api.js" */
/** @import { View } from "../shell/types.js" */

const IDLE_MS = 3 * 60_000;
const AFTER_FAILURE_MS = 20_000;
const INTERRUPTED = "The coach could not finish this review, and will try again in a moment.";

const hasSpareCore = () => navigator.hardwareConcurrency > 1;

/** Whether it can judge a hand unasked, and cost the person neither a download nor a slow table. @param {View} view */
async function mayWorkAhead({ level }) {
  if (!hasSpareCore()) return false;
  if (!(await BOOT.downloader.hasKept(["numpy", "weights"]))) return false;
  return level !== "easy" || (await shelf.under("verdict/", "", 1)).length > 0;
}

/** A job is an address that judges a move each time that it is asked, and says if there are `more`. */
class Coach extends Watched {
  /** @type {Runtime | null} */
  #python = null;
  /** The most pressing first. @type {string[]} */
  #jobs = [];
  /** Past hands, for when there is no other job. @type {string[]} */
  #backlog = [];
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
    this.#jobs = this.#fit([job, ...this.#jobs]);
    this.#work();
    return this.#troubles.get(job);
  }

  /** Takes these hands when it has nothing else to do. @param {string[]} hands */
  catchUp(hands) {
    const jobs = hands.map((hand) => `/api/hands/${hand}/verdicts`);
    this.#backlog = this.#fit([...this.#backlog, ...jobs]);
    this.#work();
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
    this.#backlog = [];
    this.#python?.stop();
    this.#python = null;
    this.changed();
  }

  /** Each once, and none that is resting. @param {string[]} jobs */
  #fit(jobs) {
    return [...new Set(jobs)].filter((job) => !this.#troubles.has(job));
  }

  /** With one core, past hands would slow a table, so they get time only while Progress is open. */
  #next() {
    const mayCatchUp = hasSpareCore() || here().pathname === "/progress";
    return this.#jobs.at(0) ?? (mayCatchUp ? this.#backlog.at(0) : undefined);
  }

  async #work() {
    if (this.#isWorking) return;
    this.#isWorking = true;
    clearTimeout(this.#idle);
    for (let job = this.#next(); job; job = this.#next()) {
      this.#renewed.delete(job);
      const goesOn = (await this.#step(job)) || this.#renewed.has(job);
      const isKept = (/** @type {string} */ other) => goesOn || other !== job;
      this.#jobs = this.#fit(this.#jobs.filter(isKept));
      this.#backlog = this.#fit(this.#backlog.filter(isKept));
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
      // The rest might all fail alike. Progress asks for them again, while it is open.
      this.#backlog = [];
      this.#troubles.set(job, isBroken ? INTERRUPTED : messageOf(error));
      setTimeout(() => this.#troubles.delete(job), AFTER_FAILURE_MS);
      return false;
    }
  }
}

export const coach = new Coach();
