import { coach } from "./coach.js";
import { storedView } from "./request.js";
import { runtime } from "./runtime.js";
import { listen } from "./shelf.js";

/** @import { View } from "../shell/types.js" */

const LOOK_MS = 2000;

/**
 * A table's socket, where there is no server. It shows each view as it is stored, by this tab or
 * another, and has the computer take its turns. It also looks now and then, since the tab that was
 * to take them may have closed, and a full disk may have room again.
 */
export class TableWatch {
  #id;
  #listener;
  /** @type {BroadcastChannel | null} */
  #changes = null;
  #timer = 0;
  #playing = false;
  #again = false;
  /** The version last told; none after trouble, which only a view clears. @type {number | null} */
  #told = null;

  /** @param {string} path @param {import("../table/live/socket.js").Listener<View>} listener */
  constructor(path, listener) {
    this.#id = path.split("/")[3];
    this.#listener = listener;
  }

  open() {
    this.#changes = listen();
    this.#changes.onmessage = async ({ data: keys }) => {
      if (!keys.includes(`view/${this.#id}`)) return;
      this.#show(await storedView(this.#id).catch(() => null));
      this.#playTurns();
    };
    this.#timer = setInterval(() => document.hidden || this.#playTurns(), LOOK_MS);
    this.#playTurns();
  }

  close() {
    clearInterval(this.#timer);
    this.#changes?.close();
    this.#changes = null;
  }

  /** @param {View | null} view */
  #show(view) {
    if (!view || !this.#changes || view.version === this.#told) return;
    this.#told = view.version;
    this.#listener.onView(view);
    coach.follow(view);
  }

  async #playTurns() {
    this.#again = this.#playing;
    if (this.#playing || !this.#changes) return;
    this.#playing = true;
    try {
      this.#show(await runtime.ask("POST", `/api/tables/${this.#id}/turns`, {}));
    } catch (error) {
      const failure = /** @type {import("../shell/api.js").ApiError} */ (error);
      this.#told = null;
      this.#again = false;
      if (!failure.passing) this.close();
      this.#listener.onTrouble(failure);
    }
    this.#playing = false;
    if (this.#again) this.#playTurns();
  }
}
