/** Form controls, large enough for a finger. */
import { useTask } from "./hooks.js";
import { classes, html, useId, useLayoutEffect, useRef, useState } from "./ui.js";

/**
 * One of a few options, side by side. `loose` ones may be any number and length, and wrap.
 * @template T
 * @param {{label: string, about?: string, value: T, options: [T, import("./ui.js").Children][], disabled?: boolean,
 *   loose?: boolean, onChange: (value: T) => void}} props
 */
export function Choice({
  label,
  about,
  value,
  options,
  disabled = false,
  loose = false,
  onChange,
}) {
  const id = useId();
  return html`
    <div class=${classes("setting", options.length > 4 && "many", loose && "loose")} role="radiogroup" aria-labelledby=${id}>
      <span class="setting-name" id=${id}>${label}${about && html`<small>${about}</small>`}</span>
      <span class="segments">
        ${options.map(
          ([option, name]) => html`
            <label>
              <input type="radio" name=${id} checked=${option === value} disabled=${disabled}
                onChange=${() => onChange(option)} />
              <span>${name}</span>
            </label>`,
        )}
      </span>
    </div>`;
}

/**
 * @param {{label: string, about?: string, value: boolean, disabled?: boolean,
 *   onChange: (value: boolean) => void}} props
 */
export const Switch = ({ label, about, value, disabled = false, onChange }) => html`
  <label class="setting">
    <span class="setting-name">${label}${about && html`<small>${about}</small>`}</span>
    <span class="switch">
      <input type="checkbox" role="switch" checked=${value} disabled=${disabled}
        onChange=${() => onChange(!value)} />
      <span aria-hidden="true">${value ? "On" : "Off"}</span>
    </span>
  </label>`;

/** @param {{message?: string}} props */
export const Failure = ({ message }) =>
  message ? html`<p class="failure" role="alert">${message}</p>` : null;

/**
 * Asks for one line of text. If `onAnswer` fails, the text stays and the reason is shown.
 * Other props go to the input.
 * @param {{label: string, button: string, initial?: string, autofocus?: boolean,
 *   onAnswer: (text: string) => Promise<unknown>}} props
 */
export function Question({ label, button, initial = "", onAnswer, ...input }) {
  const id = useId();
  const [text, setText] = useState(initial);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { run, error } = useTask();

  // Browsers heed `autofocus` only once in a document. What is selected is replaced by typing.
  useLayoutEffect(() => {
    if (!input.autofocus) return;
    field.current?.focus();
    field.current?.select();
  }, []);

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    run(() => onAnswer(text.trim()));
  }
  /** A key that is held down would give a wrong code again and again. @param {KeyboardEvent} event */
  const onKeyDown = (event) => event.repeat && event.key === "Enter" && event.preventDefault();
  return html`
    <form class="question" onSubmit=${onSubmit} onKeyDown=${onKeyDown}>
      <label for=${id}>${label}</label>
      <div class="field-row">
        <input id=${id} ref=${field} class="field" required autocomplete="off" value=${text}
          ...${input} onInput=${(/** @type {any} */ event) => setText(event.target.value)} />
        <button class="button primary">${button}</button>
      </div>
      <${Failure} message=${error} />
    </form>`;
}

/** Text to pass on, with a button that copies it. @param {{label: string, text: string}} props */
export function Copyable({ label, text }) {
  const id = useId();
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [outcome, setOutcome] = useState("");
  const lines = text.split("\n").length;

  // The clipboard API is withheld over plain HTTP. Copying a selection works everywhere.
  function copy() {
    field.current?.select();
    setOutcome(document.execCommand("copy") ? "Copied." : "Selected: now choose Copy.");
  }
  return html`
    <div class="question">
      <label for=${id}>${label}</label> <span class="aside" role="status">${outcome}</span>
      <div class="field-row">
        <${lines > 1 ? "textarea" : "input"} id=${id} ref=${field} class="field" readonly
          rows=${lines > 1 ? lines : null} value=${text} />
        <button class="button" onClick=${copy}>Copy</button>
      </div>
    </div>`;
}
