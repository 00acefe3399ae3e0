import { keep } from "./place.js";
import { html, useEffect, useState } from "./ui.js";

export const styles = ["css/restored.css"];

/** Long enough to read twice. Nobody is there to close it on a hall's display. */
const SHOWN_MS = 30_000;

export function Restored() {
  const [shown, setShown] = useState(true);
  useEffect(() => {
    keep("restored", false);
    setTimeout(() => setShown(false), SHOWN_MS);
  }, []);
  return (
    shown &&
    html`
      <aside class="restored spread paper" aria-label="A backup">
        <p role="status">A backup has been restored, so the games have gone back to it.</p>
        <button class="button" onClick=${() => setShown(false)}>Close</button>
      </aside>`
  );
}
