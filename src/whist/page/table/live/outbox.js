import { ApiError, messageOf, newId, post } from "../../shell/api.js";
import { recall, remember } from "../../shell/memory.js";

/**
 * @template View, Action
 * @typedef {object} Listener
 * @property {(view: View, action: Action) => void} onStored
 * @property {(message: string, action: Action) => void} onRefused
 * @property {(error: ApiError) => void} onDelayed
 */

export const RETRY_MS = 1500;
const DOUBLE_CLICK_MS = 500;

/**
 * Actions on their way to the server, in order. Each is remembered until it is answered, so it
 * outlives a reload, and keeps its id, so it is applied once however often it is sent.
 * @template View
 * @template {{type: string, id?: string}} Action
 */
export class Outbox {
  #key;
  #kind;
  #sending = false;
  #closed = false;
  #retry = 0;
  #last = { text: "", at: 0 };

  /**
   * @param {string} path A table's or a drive's, which ends in its id.
   * @param {Listener<View, Action>} listener
   * @param {"outbox" | "chatbox"} [kind] Chat that comes too fast is handed back; a card waits.
   */
  constructor(path, listener, kind = "outbox") {
    this.#key = `${kind}.${path.split("/").pop()}`;
    this.#kind = kind;
    this.path = `${path}/actions`;
    this.listener = listener;
    /** @type {Action[]} */
    this.pending = this.#remembered();
  }

  /**
   * Sends an action, and gives its id. The second half of a double click is not sent, and has none.
   * @param {Action} action
   */
  add(action) {
    const text = JSON.stringify(action);
    const recent = this.pending.length || performance.now() - this.#last.at < DOUBLE_CLICK_MS;
    if (text === this.#last.text && recent) return null;
    this.#last = { text, at: performance.now() };
    const identified = { ...action, id: newId() };
    this.pending.push(identified);
    remember(this.#key, [...this.#remembered(), identified]);
    this.flush();
    return identified.id;
  }

  async flush() {
    const [action] = this.pending;
    if (!action || this.#sending || this.#closed) return;
    clearTimeout(this.#retry);
    this.#sending = true;
    const answer = await post(this.path, action).catch((error) => error);
    this.#sending = false;
    if (answer instanceof ApiError && this.#worthWaiting(answer)) {
      this.#retry = setTimeout(() => this.flush(), RETRY_MS);
      this.listener.onDelayed(answer);
      return;
    }
    this.#forget(action);
    if (answer instanceof Error) this.listener.onRefused(messageOf(answer), action);
    else this.listener.onStored(answer, action);
    this.flush();
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#retry);
  }

  /** @param {ApiError} error */
  #worthWaiting(error) {
    return this.#kind === "chatbox" ? error.unreachable : error.passing;
  }

  /** Read afresh each time, since another tab may share the list. */
  #remembered() {
    return recall(this.#key, /** @type {Action[]} */ ([]));
  }

  /** @param {Action} action */
  #forget(action) {
    this.pending.shift();
    const rest = this.#remembered().filter(({ id }) => id !== action.id);
    remember(this.#key, rest.length ? rest : null);
  }
}
