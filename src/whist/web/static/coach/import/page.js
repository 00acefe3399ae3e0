/** Bringing in hands from a PBN file: picked, dropped or pasted. */
import { messageOf, post } from "../../shell/api.js";
import { Failure } from "../../shell/fields.js";
import { Frame } from "../../shell/frame.js";
import { classes, html, useEffect, useId, useRef, useState } from "../../shell/ui.js";
import { Heading } from "../parts.js";
import { Contents } from "./contents.js";

/** @typedef {{name: string, file?: import("../types.js").PbnFile, error?: string}} Reading */

export const styles = ["coach/coach.css", "coach/import/import.css"];

/** As in docs/pbn.md. */
const MAX_MEGABYTES = 2;

/** Outlives the page, so that coming back from a review finds the list again. @type {Reading | null} */
let lastReading = null;

/** The bytes go as they are, since the server works out their encoding. @param {Blob} bytes */
async function read(bytes) {
  if (bytes.size > MAX_MEGABYTES * 1e6) {
    const size = Math.ceil(bytes.size / 1e5) / 10;
    throw new Error(`That is too large: it is ${size} MB, and the limit is ${MAX_MEGABYTES} MB.`);
  }
  const contents = await bytes.arrayBuffer().catch(() => {
    throw new Error("That could not be read. Is it a folder, or a file that has been moved?");
  });
  return post("/api/pbn", new Blob([contents]));
}

function useReading() {
  const [reading, setReading] = useState(lastReading);

  /** @param {Blob} bytes */
  async function open(bytes) {
    const begun = { name: bytes instanceof File ? bytes.name : "the pasted text" };
    lastReading = begun;
    setReading(begun);
    const outcome = await read(bytes).then(
      (file) => ({ file }),
      (error) => ({ error: messageOf(error) }),
    );
    if (lastReading !== begun) return;
    lastReading = { ...begun, ...outcome };
    setReading(lastReading);
  }
  useEffect(
    () => () => {
      if (!lastReading?.file) lastReading = null;
    },
    [],
  );
  return { reading, open };
}

/**
 * Takes a file dropped or pasted anywhere on the page, and text pasted outside the box.
 * @param {(bytes: Blob) => void} open @returns {boolean} Whether a file is held over the page.
 */
function useDropAndPaste(open) {
  const [held, setHeld] = useState(false);
  useEffect(() => {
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
    const listening = new AbortController();
    addEventListener("dragover", hover, listening);
    addEventListener("dragleave", hover, listening);
    addEventListener("drop", (event) => take(event, event.dataTransfer), listening);
    document.addEventListener("paste", (event) => take(event, event.clipboardData), listening);
    return () => listening.abort();
  }, []);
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
  const { reading, open } = useReading();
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
        ${reading?.file && html`<${Contents} name=${reading.name} file=${reading.file} />`}
      </div>
    <//>`;
}
