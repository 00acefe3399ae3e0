/** Typing or pasting the players' names. */
import { count } from "../../cards/names.js";
import { Failure } from "../../shell/fields.js";
import { useTask } from "../../shell/hooks.js";
import { recall, remember } from "../../shell/memory.js";
import { html, useState } from "../../shell/ui.js";
import { Opens } from "./buttons.js";
import { Checklist, readList } from "./checklist.js";
import { Regulars, useRegulars } from "./register.js";

/**
 * @import { List } from "./checklist.js"
 * @import { DeskProps } from "../types.js"
 */

/** @param {{id: string}} drive */
export const hasDraft = ({ id }) => recall(`names.${id}`, "").trim() !== "";

/**
 * What outlives a reload, or a look at another part of the desk.
 * @template T
 * @param {string} key @param {T} empty @returns {[T, (draft: T | null) => void]}
 */
function useDraft(key, empty) {
  const [draft, setDraft] = useState(() => recall(key, empty));
  /** @param {T | null} changed */
  function change(changed) {
    remember(key, changed || null);
    setDraft(changed ?? empty);
  }
  return [draft, change];
}

/** @param {DeskProps & {onAdded?: () => void}} props */
export function AddNames({ session, view, onAdded }) {
  const [text, setText] = useDraft(`names.${view.id}`, "");
  const [list, setList] = useDraft(`checklist.${view.id}`, /** @type {Partial<List>} */ ({}));
  const [checking, setChecking] = useState(false);
  const [done, setDone] = useState("");
  const { run, error } = useTask();
  const regulars = useRegulars(session, view);

  /** @param {string[]} names @param {[number, number][]} [pairs] */
  async function add(names, pairs = []) {
    await session.ask({ type: "add", names, pairs });
    setText(null);
    setList(null);
    setChecking(false);
    setDone(`Added ${count(names.length, "name")}.`);
    onAdded?.();
  }

  /** One name that was typed by itself, and is like no other, has nothing to be checked. */
  async function read() {
    setDone("");
    if (list.text === text) return setChecking(true);
    const found = await readList(session, view, text);
    const [first] = found.rows;
    if (!first) return setDone("There is no name in that.");
    if (found.rows.length === 1 && first.ticked && !first.toLookAt && first.name === first.text) {
      return add([first.name]);
    }
    setList(found);
    setChecking(true);
  }
  return html`
    <label class="drive-field">
      <b>Type or paste the names, one to a line</b>
      <textarea class="field" rows="4" dir="auto" spellcheck=${false} autocapitalize="words" value=${text}
        onInput=${(/** @type {any} */ event) => setText(event.target.value)} />
    </label>
    <${Failure} message=${error} />
    <div class="buttons">
      <button class="button primary" disabled=${!text.trim()} onClick=${() => run(read)}>Add the names</button>
      ${
        regulars.length > 0 &&
        html`
          <${Opens} label="From earlier weeks (${regulars.length})" title="From earlier weeks" wide>
            ${() => html`<${Regulars} session=${session} regulars=${regulars} onAdded=${onAdded} />`}
          <//>`
      }
    </div>
    <p class="desk-row" role="status">${done}</p>
    ${
      checking &&
      html`
        <${Checklist} session=${session} view=${view} list=${list} onChange=${setList} onAdd=${add}
          onClose=${() => setChecking(false)} />`
    }`;
}
