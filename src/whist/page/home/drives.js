import { html } from "../shell/ui.js";

/** The drives to come back to, newest first. @param {{drives: import("../shell/types.js").api.DriveListed[]}} props */
export const OpenDrives = ({ drives }) => html`
  <section class="panel unfinished">
    <h2>Your ${drives.length > 1 ? "drives" : "drive"}</h2>
    <ul>
      ${drives.map(
        ({ id, name, phase }) => html`
          <li key=${id}>
            <a href="/drive/${id}">
              <span>
                <b dir="auto">${name}</b>
                <span class="aside">${phase === "lobby" ? "Waiting to start" : "Under way"}</span>
              </span>
              <span class="button">Continue</span>
            </a>
          </li>`,
      )}
    </ul>
  </section>`;
