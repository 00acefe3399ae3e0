import { Frame, Problem, Waiting } from "../shell/frame.js";
import { html } from "../shell/ui.js";

/**
 * @import { Children } from "../shell/ui.js"
 * @import { DriveSession } from "./session.js"
 * @import { DriveProps, DriveView } from "./types.js"
 */

/** What shows until the session has a view. @param {{session: DriveSession}} props */
export const NotOpen = ({ session: { problem, trouble } }) =>
  problem
    ? html`<${Problem} title="This drive did not open" message=${problem} />`
    : html`<${Waiting} message=${trouble || "Opening the drive…"} />`;

/** A dropped line or a refusal, in sight however far the page has scrolled. @param {{session: DriveSession}} props */
export function Notice({ session }) {
  const { refusal, trouble } = session;
  if (!refusal && !trouble) return null;
  return html`
    <div class="drive-notice spread paper">
      <p role="alert">${refusal || trouble}</p>
      ${refusal && html`<button class="button" onClick=${() => session.dismissRefusal()}>Close</button>`}
    </div>`;
}

/** For an official who also plays, the way between the two. @param {{view: DriveView}} props */
function Sides({ view }) {
  const { id, me, desk } = view;
  const atDesk = !location.pathname.includes("/play");
  if (!desk || (atDesk && me?.status === "helping")) return null;
  return html`
    <nav class="drive-sides" aria-label="Your parts in the drive">
      <a class="button" href="/drive/${id}" aria-current=${atDesk ? "page" : null}>The desk</a>
      <a class="button" href="/drive/${id}/play" aria-current=${atDesk ? null : "page"}>My game</a>
    </nav>`;
}

/**
 * The frame of the desk and of a player's page. The children bring their own `h1`.
 * @param {DriveProps & {paper?: boolean, narrow?: boolean, children: Children}} props
 */
export const DriveFrame = ({ session, view, children, ...look }) => html`
  <${Frame} title=${view.name} ...${look}>
    <${Sides} view=${view} />
    ${children}
    <${Notice} session=${session} />
  <//>`;
