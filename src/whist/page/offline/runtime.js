/** The page's end of the worker that runs Python. */
import { ApiError } from "../shell/api.js";
import { Watched } from "../shell/hooks.js";
import { broken, notFetched, plain, storageAway } from "./failure.js";

const RETRY_MS = 3000;

/** The page tries again whatever a server could not do just then. @param {ReturnType<typeof plain>} failure */
export const asApiError = ({ code, message, passing }) =>
  new ApiError(passing ? 503 : 409, code, message);

class Runtime extends Watched {
  /** @type {{what: "game" | "players", share: number} | null} */
  loading = { what: "game", share: 0 };
  /** Why it has not started, or "". */
  trouble = "";
  isReady = false;
  /** Whether someone has asked for a game, which will begin once it has started. */
  isAwaited = false;
  /** Why it never will. @type {ApiError | null} */
  #hopeless = null;

  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (error: Error) => void}>} */
  #unanswered = new Map();
  #asked = 0;

  /** Resolves once Python is running, however many tries that takes; never, if it cannot. */
  async start() {
    try {
      await this.ask();
      this.isReady = true;
      this.trouble = "";
      this.changed();
    } catch (error) {
      const failure = /** @type {ApiError} */ (error);
      this.trouble = failure.message;
      this.#hopeless = failure.passing ? null : failure;
      this.changed();
      await new Promise((resolve) => failure.passing && setTimeout(resolve, RETRY_MS));
      await this.start();
    }
  }

  /** Waits out a dropped line, and fails only if Python cannot run here. @returns {Promise<void>} */
  started() {
    return new Promise((resolve, reject) => {
      const look = () => {
        if (this.isReady) resolve();
        else if (this.#hopeless) reject(this.#hopeless);
        else return;
        stop();
      };
      const stop = this.watch(look);
      look();
    });
  }

  /** @param {boolean} isAwaited */
  setAwaited(isAwaited) {
    this.isAwaited = isAwaited;
    this.changed();
  }

  /** Ends whatever Python is doing, so that it stores nothing more of it. */
  restart() {
    this.#giveUp(plain(storageAway()));
    if (!this.isReady) return;
    this.isReady = false;
    this.start();
  }

  /** @param {[method: string, address: string, body: unknown]} [request] @returns {Promise<any>} */
  ask(request) {
    this.#worker ??= this.#newWorker();
    const id = ++this.#asked;
    this.#worker.postMessage({ id, request });
    return new Promise((resolve, reject) => this.#unanswered.set(id, { resolve, reject }));
  }

  #newWorker() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#hear(data);
    // An error with no message is a script that did not arrive.
    worker.onerror = ({ message }) => this.#giveUp(plain(message ? broken(message) : notFetched()));
    return worker;
  }

  /** @param {any} message */
  #hear({ id, reply, error, unstarted, loading }) {
    if (unstarted) return this.#giveUp(error);
    if (!id) {
      this.loading = loading;
      return this.changed();
    }
    const waiting = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    if (error) waiting?.reject(asApiError(error));
    else waiting?.resolve(reply);
  }

  /** A worker remembers a failed import, so the next try needs a new one. @param {ReturnType<typeof plain>} failure */
  #giveUp(failure) {
    this.#worker?.terminate();
    this.#worker = this.loading = null;
    for (const { reject } of this.#unanswered.values()) reject(asApiError(failure));
    this.#unanswered.clear();
  }
}

export const runtime = new Runtime();
