/** The ways to the hall display, the sheets to print and the results. */
import { html } from "../../shell/ui.js";
import { csvAddress, seasonAddress, sheetAddress, sheetsFor, travellerAddress } from "../links.js";

/** In a tab of its own, to be dragged to the projector. @param {{view: {id: string}}} props */
export const ToDisplay = ({ view }) =>
  html`<a class="button" href="/drive/${view.id}/hall" target="_blank">Hall display</a>`;

/** @param {import("../types.js").DeskProps} props */
export function Papers({ view }) {
  const [csv, season] = [csvAddress(view), seasonAddress(view)];
  const finished = view.hand - (view.still_playing.length ? 1 : 0);
  return html`
    <h3>For a projector</h3>
    <div class="desk-stack"><${ToDisplay} view=${view} /></div>
    <h3>To print</h3>
    <div class="desk-stack">
      ${sheetsFor(view).map(({ sheet, title }) => html`<a class="button" href=${sheetAddress(view, sheet)}>${title}</a>`)}
    </div>
    ${
      (csv || season) &&
      html`
        <h3>Results</h3>
        <div class="desk-stack">
          ${finished > 0 && html`<a class="button" href=${travellerAddress(view, finished)}>Hand by hand, at every table</a>`}
          ${csv && html`<a class="button" href=${csv} download>Save for a spreadsheet</a>`}
          ${season && html`<a class="button" href=${season}>The season</a>`}
        </div>`
    }`;
}
