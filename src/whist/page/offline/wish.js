/** A new table that was asked for before Python had started. */
import { here } from "../shell/edition.js";
import { Watched } from "../shell/hooks.js";
import { runtime } from "./runtime.js";

class Wish extends Watched {
  /** The request that will open it. @type {[address: string, body: any] | null} */
  request = null;
  /** The one that it was asked from. @type {HTMLDialogElement | null} */
  dialog = null;
  #over = new AbortController();

  get isWaiting() {
    return this.request !== null;
  }

  /**
   * Resolves once Python has started. It fails, with nothing to say, if the person has meanwhile
   * gone to another page, closed the dialog or asked for another game.
   * @param {string} address @param {unknown} body
   */
  async stands(address, body) {
    this.#over.abort();
    const [over, page] = [new AbortController(), here().pathname];
    const [{ signal }, withdraw] = [over, () => over.abort()];
    this.#over = over;
    this.#become([address, body], document.querySelector("dialog[open]"));
    this.dialog?.addEventListener("close", withdraw, { signal });
    addEventListener("popstate", () => here().pathname === page || withdraw(), { signal });
    await new Promise((resolve, reject) => {
      signal.onabort = () => {
        this.#become(null, null);
        reject(new Error(""));
      };
      runtime.started().then(resolve, reject);
    }).finally(withdraw);
  }

  /** @param {Wish["request"]} request @param {Wish["dialog"]} dialog */
  #become(request, dialog) {
    this.request = request;
    this.dialog = dialog;
    this.changed();
  }
}

export const wish = new Wish();
