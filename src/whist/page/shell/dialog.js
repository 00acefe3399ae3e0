import { Failure } from "./fields.js";
import { useTask } from "./hooks.js";
import { classes, html, useId, useLayoutEffect, useRef } from "./ui.js";

/**
 * A modal sheet of paper, open for as long as it is rendered.
 * @param {{title: import("./ui.js").Children, wide?: boolean, onClose: () => void,
 *   children: import("./ui.js").Children}} props
 */
export function Dialog({ title, wide = false, onClose, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const heading = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it properly hands the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);

  /** @param {Event} event */
  const onCancel = (event) => {
    event.preventDefault();
    onClose();
  };
  /** The second half of a double click on the opener lands here too. @param {MouseEvent} event */
  const onBackdrop = (event) => event.target === ref.current && event.detail < 2 && onClose();

  return html`
    <dialog ref=${ref} class=${classes("dialog paper", wide && "wide")} aria-labelledby=${heading}
      onCancel=${onCancel} onMouseDown=${onBackdrop}>
      <div class="dialog-head spread">
        <h2 id=${heading}>${title}</h2>
        <button class="button" onClick=${onClose}>Close</button>
      </div>
      <div class="dialog-body" tabindex="0" role="group" aria-labelledby=${heading}>
        ${children}
      </div>
    </dialog>`;
}

/**
 * Asks before a deed, and says why if that fails. The children say what will happen.
 * @param {{title: string, yes: string, no?: string, deed: () => unknown, onClose: () => void,
 *   children: import("./ui.js").Children}} props
 */
export function Confirm({ title, yes, no = "No, go back", deed, onClose, children }) {
  const { run, error } = useTask();
  return html`
    <${Dialog} title=${title} onClose=${onClose}>
      ${children}
      <${Failure} message=${error} />
      <div class="buttons">
        <button class="button primary" onClick=${() => run(async () => deed())}>${yes}</button>
        <button class="button" onClick=${onClose}>${no}</button>
      </div>
    <//>`;
}
