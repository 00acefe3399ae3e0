/** Typing or pasting the players' names. */
import { count } from "../../cards/names.js";
import { messageOf, post } from "../../shell/api.js";
import { Failure } from "../../shell/fields.js";
import { useTask } from "../../shell/hooks.js";
import { recall, remember } from "../../shell/memory.js";
import { html, useState } from "../../shell/ui.js";
import { NameQuestion } from "./name-question.js";
import { aFewOf } from "./who.js";

/**
 * @import { api } from "../../shell/types.js"
 * @typedef {{question: api.ListQuestion, answers: Record<string, string>}} Asking
 */

/** @param {api.NameList} list */
function whatWasDone({ names, left_out }) {
  const added = names.length ? `Added ${count(names.length, "name")}.` : "No name was added.";
  return left_out.length ? `${added} Left out: ${aFewOf(left_out)}.` : added;
}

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
  const [asking, setAsking] = useState(/** @type {Asking | null} */ (null));
  const [done, setDone] = useState("");

  /** @param {Record<string, string>} answers To the questions that the list has raised so far. */
  async function add(answers) {
    const listed = view.hall.people.filter((it) => it.status !== "helping").map((it) => it.name);
    setDone("");
    /** @type {api.NameList} */
    const list = await post("/api/drives/names", { text, answers, listed });
    if (list.question) return setAsking({ question: list.question, answers });
    if (list.names.length) {
      await session.ask({ type: "add", names: list.names });
      setText("");
      if (!list.left_out.length) onAdded?.();
    }
    setDone(whatWasDone(list));
  }

  /** @param {string} answer */
  function onAnswer(answer) {
    if (!asking) return;
    setAsking(null);
    // Not by `run`, which would drop an answer that came quickly after the last.
    add({ ...asking.answers, [asking.question.about]: answer }).catch((failure) =>
      setDone(messageOf(failure)),
    );
  }
  return html`
    <label class="drive-field">
      <b>Type or paste the names, one to a line</b>
      <textarea class="field" rows="4" dir="auto" spellcheck=${false} autocapitalize="words" value=${text}
        onInput=${(/** @type {any} */ event) => setText(event.target.value)} />
    </label>
    <${Failure} message=${error} />
    <button class="button primary" disabled=${!text.trim()} onClick=${() => run(() => add({}))}>Add the names</button>
    <p class="desk-row" role="status">${done}</p>
    ${asking && html`<${NameQuestion} question=${asking.question} onAnswer=${onAnswer} onClose=${() => setAsking(null)} />`}`;
}
