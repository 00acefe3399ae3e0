/** The page's end of a worker that runs Python. */
import { ApiError } from "../shell/api.js";
import { Watched } from "../shell/hooks.js";
import { broken, plain, storageAway } from "./failure.js";

/** The page tries again whatever a server could not do just then. @param {ReturnType<typeof plain>} failure */
export const asApiError = ({ code, message, passing }) =>
  new ApiError(passing ? 503 : 409, code, message);

export class Runtime extends Watched {
  isReady = false;
  /** Why it never will be. @type {ApiError | null} */
  failure = null;
  /** The packs that Python is waiting for, or is starting from. @type {PackName[]} */
  lacking = [];

  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, {address: string, resolve: (reply: any) => void, reject: (error: Error) => void}>} */
  #unanswered = new Map();
  #asked = 0;

  get isIdle() {
    return this.#unanswered.size === 0;
  }

  start() {
    const worker = new Worker(BOOT.file("offline/worker.js"), { type: "module" });
    worker.onmessage = ({ data }) => this.#hear(worker, data);
    worker.onerror = ({ message }) => {
      const failure = plain(broken(message));
      if (this.isReady) this.restart(failure);
      else this.#fail(failure);
    };
    worker.postMessage({ site: SITE });
    this.#worker = worker;
  }

  /** Waits out any line, and fails only if Python cannot run here. @returns {Promise<void>} */
  started() {
    return new Promise((resolve, reject) => {
      const look = () => {
        if (this.isReady) resolve();
        else if (this.failure) reject(this.failure);
        else return;
        stop();
      };
      const stop = this.watch(look);
      look();
    });
  }

  /** Ends whatever Python is doing, so that it stores nothing more of it. */
  stop(why = plain(storageAway())) {
    this.#worker?.terminate();
    this.isReady = false;
    this.lacking = [];
    for (const { reject } of this.#unanswered.values()) reject(asApiError(why));
    this.#unanswered.clear();
  }

  /** @param {ReturnType<typeof plain>} [why] */
  restart(why) {
    this.stop(why);
    this.failure = null;
    this.start();
  }

  /** @param {string} method @param {string} address @param {unknown} body @returns {Promise<any>} */
  ask(method, address, body) {
    if (this.failure) return Promise.reject(this.failure);
    // Nobody waits for a hint after making a move.
    for (const other of this.#unanswered.values()) {
      if (other.address === address.replace(/actions$/, "hint")) other.address = "";
    }
    const id = ++this.#asked;
    this.#worker?.postMessage({ id, request: [method, address, body] });
    if (this.lacking.length) this.changed();
    return new Promise((resolve, reject) => this.#unanswered.set(id, { address, resolve, reject }));
  }

  /** Whether such a request is waiting for a pack. @param {string} address */
  holdsUp(address) {
    const isAsked = [...this.#unanswered.values()].some((it) => it.address === address);
    return this.lacking.length > 0 && isAsked;
  }

  /** @param {Worker} worker @param {any} message */
  #hear(worker, { id, reply, error, lacking, isReady }) {
    if (id) {
      const waiting = this.#unanswered.get(id);
      this.#unanswered.delete(id);
      return error ? waiting?.reject(asApiError(error)) : waiting?.resolve(reply);
    }
    if (error) return this.#fail(error);
    this.lacking = lacking;
    this.isReady ||= Boolean(isReady);
    if (lacking.length) this.#supply(worker, lacking);
    this.changed();
  }

  /** @param {Worker} worker @param {PackName[]} names */
  async #supply(worker, names) {
    const packs = await Promise.all(names.map((name) => BOOT.downloader.open(name)));
    worker.postMessage({ packs });
  }

  /** @param {ReturnType<typeof plain>} failure */
  #fail(failure) {
    this.stop(failure);
    this.failure = asApiError(failure);
    this.changed();
  }
}

/** It answers the page. The coach has another. */
export const runtime = new Runtime();
