/** Bringing in hands from a PBN file: picked, dropped or pasted. */

import { Failure } from "../../shell/fields.js";
import { Frame } from "../../shell/frame.js";
import { useListener } from "../../shell/hooks.js";
import { classes, html, useEffect, useId, useRef, useState } from "../../shell/ui.js";
import { Heading } from "../parts.js";
import { Contents } from "./contents.js";
import { Kept } from "./kept.js";
import { MAX_MEGABYTES, useReading } from "./reading.js";

export const styles = ["coach/coach.css", "coach/import/import.css"];

/**
 * Takes a file dropped or pasted anywhere on the page, and text pasted outside the box.
 * @param {(bytes: Blob) => void} open @returns {boolean} Whether a file is held over the page.
 */
function useDropAndPaste(open) {
  const [held, setHeld] = useState(false);
  /** @param {Event} event @param {DataTransfer | null} given */
  function take(event, given) {
    setHeld(false);
    const text = !(event.target instanceof HTMLTextAreaElement) && given?.getData("text");
    const bytes = given?.files[0] ?? (text && new Blob([text]));
    if (!bytes) return;
    event.preventDefault();
    open(bytes);
  }
  /** @param {DragEvent} event */
  function hover(event) {
    event.preventDefault();
    setHeld(event.type === "dragover");
  }
  useListener(window, "dragover", hover);
  useListener(window, "dragleave", hover);
  useListener(window, "drop", (event) => take(event, event.dataTransfer));
  useListener(document, "paste", (event) => take(event, event.clipboardData));
  return held;
}

/** @param {{open: (bytes: Blob) => void}} props */
function Ways({ open }) {
  const id = useId();
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const held = useDropAndPaste(open);

  /** @param {Event & {target: HTMLInputElement}} event */
  function onPick({ target }) {
    if (target.files?.[0]) open(target.files[0]);
    // So that the same file can be picked again, once it is mended.
    target.value = "";
  }
  /** @param {Event & {target: HTMLFormElement}} event */
  function onSubmit(event) {
    event.preventDefault();
    open(new Blob([event.target.pbn.value]));
  }
  return html`
    <div class="panel paper side-by-side">
      <div class=${classes("drop-zone", held && "file-held")}>
        <button class="button primary large" onClick=${() => picker.current?.click()}>Choose a file</button>
        <input ref=${picker} type="file" hidden onChange=${onPick} />
        <p>or drop it here <span class="aside">(up to ${MAX_MEGABYTES} MB)</span></p>
      </div>
      <form class="paste" onSubmit=${onSubmit}>
        <label for=${id}>Or paste its text</label>
        <textarea id=${id} name="pbn" class="field" rows="4" required spellcheck=${false}></textarea>
        <button class="button">Read the text</button>
      </form>
    </div>`;
}

export function Page() {
  const { reading, open, chooseTrump } = useReading();
  const busy = reading && !reading.file && !reading.error;
  const outcome = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (reading && !reading.file) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [reading]);
  return html`
    <${Frame} title="Import hands">
      <${Heading} title="Import hands">
        Review or play hands from a PBN file, the kind that bridge programs save and Whist exports.
      <//>
      <${Ways} open=${open} />
      <div class="file-outcome" ref=${outcome}>
        <div role="status">${busy && `Reading ${reading.name}…`}</div>
        <${Failure} message=${reading?.error} />
        ${reading?.file && html`<${Contents} ...${reading} onTrump=${chooseTrump} />`}
      </div>
      ${!reading?.file?.records.length && html`<${Kept} />`}
    <//>`;
}
