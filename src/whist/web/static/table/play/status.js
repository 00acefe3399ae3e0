import { classes, html, useEffect, useLayoutEffect, useRef } from "../../shell/ui.js";

const TYPE_SIZES = [1, 0.92, 0.85, 0.78];

/** A tip's name, linked to its place in the guide. @param {{id: string, name: string}} props */
export const TipLink = ({ id, name }) => html`<a href="/learn/strategy#${id}">${name}</a>`;

/** Sets a long remark in smaller type. One that is longer still scrolls. @param {HTMLElement | null} box */
function fit(box) {
  for (const size of TYPE_SIZES) {
    box?.style.setProperty("--fit", String(size));
    if (!box || box.scrollHeight <= box.clientHeight) return;
  }
}

/**
 * The status box. It keeps its size whatever it says. The children are buttons that answer it.
 * @param {{remark: import("../commentary.js").Remark, tone: string,
 *   children?: import("../../shell/ui.js").Children}} props
 */
export function Status({ remark: { head, text, tip }, tone, children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => fit(box.current), [head, text]);
  useEffect(() => {
    const refit = () => fit(box.current);
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, []);

  return html`
    <div ref=${box} class=${classes("status", tone)} role="group" aria-label="Status" tabindex="0">
      <p><b>${head}</b> ${tip && html`<${TipLink} ...${tip} />. `}<span>${text}</span></p>
      ${children}
    </div>`;
}
