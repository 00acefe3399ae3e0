import { AskName } from "../../home/questions.js";
import { html } from "../../shell/ui.js";
import { DriveFrame } from "../frame.js";
import { termsOf } from "../words.js";

/** @param {import("../types.js").DriveProps} props */
export function Player({ session, view }) {
  const join = (/** @type {string} */ name) => session.ask({ type: "join", name });
  return html`
    <${DriveFrame} session=${session} view=${view} paper narrow>
      <h1 dir="auto">${view.name}</h1>
      <p>${termsOf(view)}.</p>
      ${view.me ? html`<p>You have joined.</p>` : html`<${AskName} button="Join" onAnswer=${join} />`}
    <//>`;
}
