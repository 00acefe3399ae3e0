/** The page's end of the worker that runs Python. */
import { ApiError } from "../shell/api.js";
import { Watched } from "../shell/hooks.js";
import { broken, notFetched, plain } from "./failure.js";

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
      const { message, passing } = /** @type {ApiError} */ (error);
      this.trouble = message;
      this.changed();
      await new Promise((resolve) => passing && setTimeout(resolve, RETRY_MS));
      await this.start();
    }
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
