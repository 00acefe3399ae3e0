import { useSettings } from "../../settings/store.js";
import { Dialog } from "../../shell/dialog.js";
import { useResize } from "../../shell/hooks.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../shell/ui.js";

/** The stylesheet sets the least, which is a smaller share of larger text. */
const TYPE_SIZES = [1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64, 0.58, 0.52, 0.46, 0.43, 0.4, 0.3];
/** Only advice names a tip or runs to this many letters. It may need a dialog on a small screen. */
const LONG_TEXT = 120;

/**
 * A tip's name, linked to its place in the guide, if its game has one.
 * @param {{id: string, name: string, page?: string | null}} props
 */
export const TipLink = ({ id, name, page = "/learn/strategy" }) =>
  page ? html`<a href="${page}#${id}">${name}</a>` : html`<i>${name}</i>`;

/** Sets a long remark in smaller type, and says whether it then fits. @param {HTMLElement} box */
export const fit = (box) =>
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
  // Each state holds the text that it is about, and lapses with it.
  const [tooLong, setTooLong] = useState(/** @type {string | null} */ (null));
  const [opened, setOpened] = useState(/** @type {string | null} */ (null));

  const { textSize } = useSettings();
  const advice = Boolean(tip) || text.length >= LONG_TEXT;

  function refit() {
    const fits = !box.current || fit(box.current);
    setTooLong(fits || !advice ? null : text);
  }
  useResize(box, refit);
  // A button or a stylesheet may come later than the words, and change their room.
  useLayoutEffect(() => {
    const again = () => void (box.current && fit(box.current));
    const buttons = new MutationObserver(again);
    if (box.current) buttons.observe(box.current, { childList: true });
    document.head.addEventListener("load", again, true);
    return () => {
      buttons.disconnect();
      document.head.removeEventListener("load", again, true);
    };
  }, []);
  useLayoutEffect(() => {
    refit();
    setOpened(null);
  }, [head, text, textSize]);

  const words = () =>
    html`<p><b>${head}</b> ${tip && html`<${TipLink} ...${tip} />. `}<span>${text}</span></p>`;
  return html`
    <div ref=${box} class=${classes("status", tone, advice && "advises")} role="group" aria-label="Status" tabindex="0">
      ${words()}
      ${tooLong === text && html`<button class="button more" onClick=${() => setOpened(text)}>More</button>`}
      ${children}
    </div>
    ${opened === text && html`<${Dialog} title="Hint" onClose=${() => setOpened(null)}>${words()}<//>`}`;
}
