/** How far the runtime has come, over whatever page is open. */
import { useWatched } from "../shell/hooks.js";
import { html, render } from "../shell/ui.js";
import { runtime } from "./runtime.js";

const WORDS = {
  game: ["Downloading the game…", "Starting the game…"],
  players: ["Downloading the computer players…", "Starting the computer players…"],
};

function Loading() {
  useWatched(runtime);
  const { loading, trouble } = runtime;
  const promised = runtime.isAwaited && html`<b>Your table will open by itself.</b>`;
  if (trouble && !loading?.share)
    return html`<p class="edition-loading" role="alert">${trouble}${promised}</p>`;
  if (!loading) return null;
  const hasCome = loading.share === 1;
  return html`
    <label class="edition-loading">
      <span>${WORDS[loading.what][Number(hasCome)]}</span>
      <progress key=${hasCome} ...${hasCome ? {} : { value: loading.share }} />
      ${promised}
    </label>`;
}

export function showLoading() {
  const place = document.body.appendChild(document.createElement("aside"));
  render(html`<${Loading} />`, place);
}

/** @type {(session: import("../table/live/session.js").Session, scene: unknown) => string} */
export const useDelay = ({ outbox }) =>
  outbox.pending.length && !runtime.isReady
    ? "Whist is starting. Your move follows in a moment."
    : "";
