/** What is being downloaded or started, said over any page and in a table's status. */
import { useListener, useWatched } from "../shell/hooks.js";
import { classes, html, render, useState } from "../shell/ui.js";
import { coach } from "./coach.js";
import { runtime } from "./runtime.js";
import { wish } from "./wish.js";

const { downloader } = BOOT;

/** Renders again whenever what is read from the downloader changes. @template T @param {() => T} read */
export function useDownload(read) {
  const [, setRead] = useState(read);
  useListener(downloader, "change", () => setRead(read));
  return read();
}

/** The packs that keep somebody waiting. */
const lacking = () => (runtime.lacking.length ? runtime.lacking : coach.lacking);

/** Of those, in hundredths. */
const percent = () => Math.floor(100 * downloader.share(lacking()));

/** "" if nothing is lacking. The coach's start is left to a review's own bar. */
function progressWords() {
  if (!runtime.lacking.length) return percent() < 100 ? "Downloading the coach…" : "";
  const what = runtime.isReady ? "the computer players" : "the game";
  return `${percent() === 100 ? "Starting" : "Downloading"} ${what}…`;
}

/** That of the offline copy is no matter, once Python has all that it lacked. */
const troubleWords = () => (percent() < 100 ? downloader.trouble : "");

/**
 * @param {import("../table/live/session.js").Session} session
 * @param {import("../table/scene.js").Scene} scene
 */
export function useDelay({ outbox, path }, { moves, result }) {
  useWatched(runtime);
  const [words, trouble] = [useDownload(progressWords), useDownload(troubleWords)];
  const say = (/** @type {string} */ next) => words && `${words} ${trouble || next}`;
  if (outbox.pending.length && !runtime.isReady) return say("Your move will follow.");
  if (runtime.holdsUp(`${path}/hint`)) return say("Your hint will follow.");
  const isComputers = !moves.length && !result && runtime.holdsUp(`${path}/turns`);
  return isComputers ? say("Play will then go on.") : "";
}

function Loading() {
  useWatched(runtime);
  useWatched(coach);
  useWatched(wish);
  const [words, trouble] = [useDownload(progressWords), useDownload(troubleWords)];
  const share = useDownload(percent);
  if (runtime.failure) {
    return html`<p class="edition-loading" role="alert">${runtime.failure.message}</p>`;
  }
  if (!words) return null;
  const hasCome = share === 100;
  return html`
    <div class=${classes("edition-loading", !runtime.lacking.length ? "for-a-review" : runtime.isReady && "for-a-table")}>
      ${trouble ? html`<span key="trouble" role="alert">${trouble}</span>` : html`<span>${words}</span>`}
      <progress key=${hasCome} aria-label="Download" max="100" ...${hasCome ? {} : { value: share }} />
      ${wish.isWaiting && html`<b>Your table will open by itself.</b>`}
    </div>`;
}

export function showLoading() {
  const place = document.body.appendChild(document.createElement("aside"));
  render(html`<${Loading} />`, place);
  // Outside an open dialog, it would be dimmed.
  wish.watch(() => (wish.dialog ?? document.body).append(place));
}
