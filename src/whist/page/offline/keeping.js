/** The offline copy: whether all of it is kept, and whether there is a newer. */
import { Watched } from "../shell/hooks.js";

const RETRY_MS = [2000, 4000, 8000, 30_000, 60_000];
const SILENCE_MS = 12_000;

const workers = navigator.serviceWorker;
const { downloader } = BOOT;

class Keeping extends Watched {
  /** @type {"unknown" | "fetching" | "full" | "delayed" | "kept" | "impossible"} */
  state = "unknown";
  /** The first copy to be kept is of a later build than this page's. */
  isOvertaken = false;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  /** Another tab has taken an update, and this one runs on with its old packs. */
  #isBehind = false;
  #isLooking = false;
  #failures = 0;
  #retry = 0;

  get hasUpdate() {
    return this.#isBehind || Boolean(this.#registration?.active && this.#registration.waiting);
  }

  async start() {
    if (!workers || !(await downloader.cache())) return this.#become("impossible");
    let keepers = 0;
    function introduce() {
      keepers += 1;
      workers.controller?.postMessage({ running: SITE.build });
    }
    const isFirstVisit = !workers.controller;
    if (!isFirstVisit) introduce();
    workers.addEventListener("controllerchange", introduce);
    // It answers only if its build is another.
    workers.onmessage = () => {
      this.#isBehind = true;
      this.isOvertaken = isFirstVisit && keepers === 1;
      this.changed();
    };
    // An installed page may stay open for weeks.
    addEventListener("online", () => this.#look());
    document.addEventListener("visibilitychange", () => document.hidden || this.#look());
    this.#look();
  }

  /** No other tab is reloaded, so none loses its place in a hand. */
  update() {
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    waiting.onstatechange = () => waiting.state === "activated" && location.reload();
    waiting.postMessage({ takeOver: true });
  }

  /** The packs come first, so that the service worker finds them and fetches nothing. */
  async #look() {
    if (this.#isLooking) return;
    this.#isLooking = true;
    if (this.state === "unknown" || this.state === "full") this.#become("fetching");
    if (await downloader.keepAll()) await this.#register();
    else this.#become("full");
    this.#isLooking = false;
  }

  /** The browser fetches this one script itself, and only the browser can break off a stall. */
  async #register() {
    const found = await workers.getRegistration().catch(() => undefined);
    // It may be that of a site further up.
    const known = found?.scope === downloader.folder.href ? found : undefined;
    if (known?.active) {
      this.#follow(known);
      return void (await known.update().catch(() => {}));
    }
    const slow = setTimeout(() => this.#become("delayed"), SILENCE_MS);
    const script = new URL("service-worker.js", downloader.folder);
    const made = await workers.register(script).catch(() => undefined);
    clearTimeout(slow);
    this.#follow(made);
  }

  /** @param {ServiceWorkerRegistration | undefined} registration */
  #follow(registration) {
    this.#registration = registration;
    const again = () => this.#follow(registration);
    if (registration) registration.onupdatefound = again;
    const coming = registration?.installing ?? registration?.waiting;
    coming?.addEventListener("statechange", () => setTimeout(again), { once: true });
    this.#become(registration?.active ? "kept" : coming ? "fetching" : "delayed");
  }

  /** @param {Keeping["state"]} state */
  #become(state) {
    this.state = state;
    clearTimeout(this.#retry);
    if (state === "full" || state === "delayed") {
      const wait = RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1);
      this.#retry = setTimeout(() => this.#look(), wait);
    }
    this.changed();
  }
}

export const keeping = new Keeping();
