import { classes, html } from "../../shell/ui.js";

/** A tip's name, linked to its place in the guide. @param {{id: string, name: string}} props */
export const TipLink = ({ id, name }) => html`<a href="/learn/strategy#${id}">${name}</a>`;

/**
 * The status box. It keeps its size whatever it says. The children are buttons that answer it.
 * @param {{remark: import("../commentary.js").Remark, tone: string,
 *   children?: import("../../shell/ui.js").Children}} props
 */
export function Status({ remark: { head, text, tip }, tone, children }) {
  return html`
    <div class=${classes("status", tone, text.length > 85 && "wordy")} role="group"
      aria-label="Status" tabindex="0">
      <p><b>${head}</b> ${tip && html`<${TipLink} ...${tip} />. `}<span>${text}</span></p>
      ${children}
    </div>`;
}
