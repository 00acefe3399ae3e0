import { Dialog } from "../../shell/dialog.js";
import { useResize } from "../../shell/hooks.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../shell/ui.js";

/** The stylesheet sets the least, which is a smaller share of larger text. */
const TYPE_SIZES = [1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64, 0.58, 0.52, 0.46, 0.4];
/** Advice that would be any smaller is better read in a dialog. */
const LEAST_FOR_ADVICE = 0.52;
/** Only advice runs to this many letters, and may need a dialog on the smallest screens. */
const LONG_TEXT = 120;

/**
 * A tip's name, linked to its place in the guide, if its game has one.
 * @param {{id: string, name: string, page?: string | null}} props
 */
export const TipLink = ({ id, name, page = "/learn/strategy" }) =>
  page ? html`<a href="${page}#${id}">${name}</a>` : html`<i>${name}</i>`;

/** Sets a long remark in smaller type, and says whether it then fits. @param {HTMLElement} box @param {number} least */
const fit = (box, least) =>
  TYPE_SIZES.filter((size) => size >= least).some((size) => {
    box.style.setProperty("--fit", String(size));
    return box.scrollHeight <= box.clientHeight;
  });

/**
 * The status box. It keeps its size whatever it says. The children are buttons that answer it.
 * @param {{remark: import("../commentary.js").Remark, tone: string,
 *   children?: import("../../shell/ui.js").Children}} props
 */
export function Status({ remark: { head, text, tip }, tone, children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  // Each state holds the text that it is about, and lapses with it.
  const [tooLong, setTooLong] = useState(/** @type {string | null} */ (null));
  const [opened, setOpened] = useState(/** @type {string | null} */ (null));

  function refit() {
    const long = text.length >= LONG_TEXT;
    const fits = !box.current || fit(box.current, long ? LEAST_FOR_ADVICE : 0);
    setTooLong(fits || !long ? null : text);
  }
  useResize(box, refit);
  useLayoutEffect(() => {
    refit();
    setOpened(null);
  }, [head, text]);

  const words = () =>
    html`<p><b>${head}</b> ${tip && html`<${TipLink} ...${tip} />. `}<span>${text}</span></p>`;
  return html`
    <div ref=${box} class=${classes("status", tone)} role="group" aria-label="Status" tabindex="0">
      ${words()}
      ${tooLong === text && html`<button class="button more" onClick=${() => setOpened(text)}>More</button>`}
      ${children}
    </div>
    ${opened === text && html`<${Dialog} title="Hint" onClose=${() => setOpened(null)}>${words()}<//>`}`;
}
