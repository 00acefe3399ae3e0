import { reopenAsAnother } from "../../settings/person.js";
import { ApiError, askForPassphrase, heard, noAnswer } from "../../shell/api.js";
import { reopenAsRestored } from "../../shell/restoring.js";

const PING_MS = 5000;
const LONGEST_WAIT_MS = 3000;

/**
 * @template View
 * @typedef {object} Listener
 * @property {(view: View) => void} onView
 * @property {(error: ApiError) => void} onTrouble A refusal, or a second failure in a row.
 */

/**
 * A table's or a drive's socket. It connects again by itself, and notices a line that has died.
 * @template {{version: number}} View
 */
export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #heard = true;
  #heardAt = 0;
  #version = 0;
  #retry = 0;
  #pinger = 0;
  #listening = new AbortController();

  /** @param {string} path @param {Listener<View>} listener */
  constructor(path, listener) {
    this.url = `${location.origin.replace("http", "ws")}${path}`;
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
    let refusal = noAnswer();
    this.#heard = true;
    this.#pinger = setInterval(() => this.#ping(), PING_MS);
    this.#socket = new WebSocket(this.url);
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#heard = true;
      this.#heardAt = Date.now();
      if (message.type === "error") refusal = message.error;
      if (message.type !== "view") return;
      // A backup was restored while this device was away, so all that it shows is too new.
      if (message.view.version < this.#version) return reopenAsRestored();
      this.#version = message.view.version;
      this.#failures = 0;
      heard(null);
      this.listener.onView(message.view);
    };
    this.#socket.onclose = ({ code }) => {
      const error = new ApiError(Math.max(0, code - 4000), refusal.code, refusal.message);
      heard(error);
      if (error.code === "restoring") return reopenAsRestored();
      if (error.passing) return this.#tryAgain(error);
      this.close();
      if (error.code === "device_changed") reopenAsAnother();
      else if (!askForPassphrase(error)) this.listener.onTrouble(error);
    };
  }

  #ping() {
    if (!this.#heard) return this.#tryAgain(noAnswer());
    this.#heard = false;
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send('{"type":"ping"}');
  }

  /** @param {ApiError} error */
  #tryAgain(error) {
    this.#drop();
    if (this.#failures) this.listener.onTrouble(error);
    // The scatter keeps a restarted server from meeting all its clients at one instant.
    const wait = Math.min(250 * 2 ** this.#failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#connect(), wait);
  }
}
