/** The box for a puzzle's words. What it cannot hold is read in a dialog. */
import { Dialog } from "../shell/dialog.js";
import { useListener } from "../shell/hooks.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../shell/ui.js";
import { fit } from "../table/play/status.js";

/** @import { Children } from "../shell/ui.js" */

/** @param {{tone?: string | null, title: string, whole: () => Children, children: Children}} props */
export function WordsBox({ tone, title, whole, children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [isOpen, setOpen] = useState(false);

  /** The button takes room from the words, so they are measured without it. */
  function refit() {
    if (!box.current || isOpen) return;
    box.current.toggleAttribute("data-too-long", false);
    box.current.toggleAttribute("data-too-long", !fit(box.current));
  }
  useLayoutEffect(refit);
  useListener(window, "resize", refit);
  useListener(document.fonts, "loadingdone", refit);

  return html`
    <div ref=${box} class=${classes("puzzle-words", tone)} role="group" aria-label="Status" tabindex="0">
      <div>${children}</div>
      <button class="button more" onClick=${() => setOpen(true)}>More</button>
    </div>
    ${isOpen && html`<${Dialog} title=${title} onClose=${() => setOpen(false)}>${whole()}<//>`}`;
}
