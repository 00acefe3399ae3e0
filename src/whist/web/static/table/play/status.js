import { Dialog } from "../../shell/dialog.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../shell/ui.js";

const TYPE_SIZES = [1, 0.92, 0.85];

/** A tip's name, linked to its place in the guide. @param {{id: string, name: string}} props */
export const TipLink = ({ id, name }) => html`<a href="/learn/strategy#${id}">${name}</a>`;

/** Sets a long remark in smaller type, and says whether it then fits. @param {HTMLElement} box */
const fit = (box) =>
  TYPE_SIZES.some((size) => {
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
  // Only a hint can be too long. Each state holds the text that it is about, and lapses with it.
  const [tooLong, setTooLong] = useState(/** @type {string | null} */ (null));
  const [opened, setOpened] = useState(/** @type {string | null} */ (null));

  useLayoutEffect(() => {
    const refit = () => box.current && setTooLong(fit(box.current) || !tip ? null : text);
    refit();
    setOpened(null);
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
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
