import { useKept } from "../../shell/place.js";
import { html } from "../../shell/ui.js";

/**
 * One part at a time on a sheet of paper. Back finds the same one open.
 * @param {{parts: Record<string, import("../../shell/ui.js").Children>}} props One that is false is left out.
 */
export function Tabs({ parts }) {
  const names = Object.keys(parts).filter((name) => parts[name]);
  const [chosen, choose] = useKept(`desk-${names[0]}`, names[0]);
  const shown = names.includes(chosen) ? chosen : names[0];
  return html`
    <section class="panel paper desk-wide">
      <nav class="desk-tabs" aria-label="Parts of the desk">
        ${names.map(
          (name) => html`
            <button class="button" aria-pressed=${name === shown} onClick=${() => choose(name)}>${name}</button>`,
        )}
      </nav>
      <h2 class="unseen">${shown}</h2>
      <div key=${shown}>${parts[shown]}</div>
    </section>`;
}
