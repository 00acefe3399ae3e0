import { html } from "../../shell/ui.js";
import { DriveFrame } from "../frame.js";
import { termsOf } from "../words.js";

/** @param {import("../types.js").DriveProps} props */
export const Desk = ({ session, view }) => html`
  <${DriveFrame} session=${session} view=${view}>
    <h1 dir="auto">${view.name}</h1>
    <p>${termsOf(view)}.</p>
  <//>`;
