/** The page's end of the service worker: whether all is kept for good, and whether there is newer. */
import { Watched } from "../shell/hooks.js";
import { build } from "./build.js";
import { SITE } from "./packs.js";

class Keeping extends Watched {
  /** @type {"unknown" | "fetching" | "kept" | "failed" | "impossible"} */
  state = "unknown";
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  /** Another tab has taken an update, and this one runs on with its old files. */
  #isBehind = false;

  get hasUpdate() {
    return this.#isBehind || Boolean(this.#registration?.active && this.#registration.waiting);
  }

  start() {
    const workers = navigator.serviceWorker;
    if (!workers) return this.#become("impossible");
    let before = workers.controller;
    workers.addEventListener("controllerchange", () => {
      this.#isBehind ||= before !== null;
      before = workers.controller;
      this.changed();
    });
    workers.controller?.postMessage({ running: build.name });
    // An installed page may stay open for weeks.
    addEventListener("online", () => this.#look());
    document.addEventListener("visibilitychange", () => document.hidden || this.#look());
    this.#look();
    // Elsewhere a browser may put a question, which is no way to greet a visitor.
    if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
  }

  /** No other tab is reloaded, so none loses its place in a hand. */
  update() {
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    waiting.onstatechange = () => waiting.state === "activated" && location.reload();
    waiting.postMessage({ takeOver: true });
  }

  async #look() {
    const workers = navigator.serviceWorker;
    try {
      this.#follow(await workers.register(new URL("service-worker.js", SITE)));
      await this.#registration?.update();
    } catch {
      this.#follow(await workers.getRegistration().catch(() => undefined));
    }
  }

  /** @param {ServiceWorkerRegistration | undefined} found It may be that of a site further up. */
  #follow(found) {
    const registration = found?.scope === SITE.href ? found : undefined;
    this.#registration = registration;
    const again = () => this.#follow(registration);
    if (registration) registration.onupdatefound = again;
    const coming = registration?.installing ?? registration?.waiting;
    coming?.addEventListener("statechange", () => setTimeout(again), { once: true });
    this.#become(registration?.active ? "kept" : coming ? "fetching" : "failed");
  }

  /** @param {Keeping["state"]} state */
  #become(state) {
    this.state = state;
    this.changed();
  }
}

export const keeping = new Keeping();
