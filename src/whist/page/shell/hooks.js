import { ApiError, get, messageOf } from "./api.js";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "./ui.js";

const RETRY_MS = 2000;

/**
 * Loads something when a component appears, and again when `inputs` change. While the server
 * cannot be reached it keeps trying, and says so by `retrying`.
 * @template T
 * @param {() => Promise<T>} load @param {unknown[]} [inputs]
 * @param {(data: T) => number | false} [pause] How many milliseconds until it is loaded again, if any.
 * @returns {{data?: T, error?: string, retrying?: boolean}}
 */
export function useLoaded(load, inputs = [], pause) {
  const [result, setResult] = useState({});
  useEffect(() => {
    let wanted = true;
    let timer = 0;

    /** @param {object} outcome @param {number | false} [wait] */
    function adopt(outcome, wait) {
      setResult(outcome);
      if (wait) timer = setTimeout(attempt, wait);
    }
    /** What is polled may have been asked for too often. @param {unknown} error */
    function fail(error) {
      const retrying = error instanceof ApiError && (pause ? error.passing : error.unreachable);
      adopt({ error: messageOf(error), retrying }, retrying && RETRY_MS);
    }
    const attempt = () =>
      load().then(
        (data) => wanted && adopt({ data }, pause?.(data)),
        (error) => wanted && fail(error),
      );

    attempt();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  return result;
}

/**
 * Fetches `path`, and again for as long as the answer may still change. While the server is away,
 * the last answer stays beside the error.
 * @template T @param {string} path @param {(data: T) => number | false} pause
 */
export function usePolled(path, pause) {
  const last = useMemo(() => /** @type {{data?: T}} */ ({}), [path]);
  const { error } = useLoaded(async () => (last.data = await get(path)), [path], pause);
  return { data: last.data, error };
}

const DOUBLE_CLICK_MS = 500;

/** Runs one task at a time, so that a double click acts once, and keeps its failure to show. */
export function useTask() {
  const busyUntil = useRef(0);
  const [error, setError] = useState("");

  /** @param {() => Promise<unknown>} task */
  async function run(task) {
    if (performance.now() < busyUntil.current) return;
    busyUntil.current = Number.POSITIVE_INFINITY;
    setError("");
    try {
      await task();
      busyUntil.current = performance.now() + DOUBLE_CLICK_MS;
    } catch (failure) {
      busyUntil.current = 0;
      setError(messageOf(failure));
    }
  }
  return { run, error };
}

/** Calls `onResize` whenever an element's box changes. @param {{current: Element | null}} element @param {() => void} onResize */
export function useResize(element, onResize) {
  const latest = useRef(onResize);
  latest.current = onResize;
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(() => latest.current());
    if (element.current) sizes.observe(element.current, { box: "border-box" });
    return () => sizes.disconnect();
  }, []);
}

/** Listens while the component shows. @param {EventTarget} target @param {string} type @param {(event: any) => unknown} listener */
export function useListener(target, type, listener) {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listening = new AbortController();
    target.addEventListener(type, (event) => latest.current(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** A value that lives outside the components, and tells them when it changes. */
export class Watched {
  /** @type {Set<() => void>} */
  #watchers = new Set();

  /** @param {() => void} watcher @returns {() => void} Stops watching. */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  changed() {
    for (const watcher of this.#watchers) watcher();
  }
}

/** Gives a function that renders the component again. */
export function useRedraw() {
  const [, set] = useState({});
  return () => set({});
}

/** Renders again whenever `watched` changes. @param {Watched} watched */
export function useWatched(watched) {
  const redraw = useRedraw();
  useLayoutEffect(() => watched.watch(redraw), [watched]);
}
