/** Typing or pasting the players' names. */
import { Failure } from "../../shell/fields.js";
import { useTask } from "../../shell/hooks.js";
import { recall, remember } from "../../shell/memory.js";
import { html, useState } from "../../shell/ui.js";

/** @param {{id: string}} drive */
const keyOf = ({ id }) => `names.${id}`;

/** @param {{id: string}} drive */
export const hasDraft = (drive) => recall(keyOf(drive), "").trim() !== "";

/** Text that outlives a reload, or a look at another part of the desk. @param {string} key @returns {[string, (text: string) => void]} */
function useDraft(key) {
  const [text, setText] = useState(() => recall(key, ""));
  /** @param {string} typed */
  function change(typed) {
    remember(key, typed || null);
    setText(typed);
  }
  return [text, change];
}

/** @param {import("../types.js").DeskProps & {onAdded?: () => void}} props */
export function AddNames({ session, view, onAdded }) {
  const [text, setText] = useDraft(keyOf(view));
  const { run, error } = useTask();

  async function add() {
    const names = text.split("\n").filter((line) => line.trim());
    await session.ask({ type: "add", names });
    setText("");
    onAdded?.();
  }
  return html`
    <label class="drive-field">
      <b>Type or paste the names, one to a line</b>
      <textarea class="field" rows="4" dir="auto" spellcheck=${false} autocapitalize="words" value=${text}
        onInput=${(/** @type {any} */ event) => setText(event.target.value)} />
    </label>
    <${Failure} message=${error} />
    <button class="button primary" disabled=${!text.trim()} onClick=${() => run(add)}>Add the names</button>`;
}
