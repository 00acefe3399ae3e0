import { ApiError } from "../../shell/api.js";

const PING_MS = 5000;
const LONGEST_WAIT_MS = 3000;

/**
 * @typedef {object} Listener
 * @property {(view: import("../../shell/types.js").View) => void} onView
 * @property {() => void} onAway A second try in a row has failed.
 * @property {(error: ApiError) => void} onRefused The server will not have this caller.
 */

/** A table's socket. It connects again by itself, and notices when the line has gone dead. */
export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #heard = true;
  #heardAt = 0;
  #retry = 0;
  #pinger = 0;
  #listening = new AbortController();

  /** @param {string} table @param {Listener} listener */
  constructor(table, listener) {
    this.url = `${location.origin.replace("http", "ws")}/api/tables/${table}/live`;
    this.listener = listener;
  }

  open() {
    const { signal } = this.#listening;
    // After sleep or a change of network, a socket can look open and be dead.
    const wake = () => !document.hidden && Date.now() - this.#heardAt > PING_MS && this.#connect();
    addEventListener("online", () => this.#connect(), { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    this.#connect();
  }

  close() {
    this.#listening.abort();
    this.#drop();
  }

  #drop() {
    clearTimeout(this.#retry);
    clearInterval(this.#pinger);
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #connect() {
    this.#drop();
    let refusal = { code: "refused", message: "The server closed this table." };
    this.#heard = true;
    this.#pinger = setInterval(() => this.#ping(), PING_MS);
    this.#socket = new WebSocket(this.url);
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#heard = true;
      this.#heardAt = Date.now();
      if (message.type === "error") refusal = message.error;
      if (message.type !== "view") return;
      this.#failures = 0;
      this.listener.onView(message.view);
    };
    this.#socket.onclose = ({ code }) => {
      const error = new ApiError(Math.max(0, code - 4000), refusal.code, refusal.message);
      if (error.passing) return this.#tryAgain();
      this.close();
      this.listener.onRefused(error);
    };
  }

  #ping() {
    if (!this.#heard) return this.#tryAgain();
    this.#heard = false;
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send('{"type":"ping"}');
  }

  #tryAgain() {
    this.#drop();
    if (this.#failures) this.listener.onAway();
    // The scatter keeps a restarted server from meeting all its clients at one instant.
    const wait = Math.min(250 * 2 ** this.#failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#connect(), wait);
  }
}
