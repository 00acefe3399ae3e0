/** On a borrowed device: who it is now, and the way to hand it back. */
import { html, useState } from "../shell/ui.js";
import { HandBack } from "./devices.js";

/** @param {{name: string | null, lender: string | null}} props */
export function Borrowed({ name, lender }) {
  const [asking, setAsking] = useState(false);
  return html`
    <section class="panel borrowed" aria-label="A borrowed device">
      <p>
        ${name ? html`<bdi>${name}</bdi>` : "Someone"} has borrowed this device${
          lender && html`${" "}from <bdi>${lender}</bdi>`
        }.
      </p>
      <button class="button" onClick=${() => setAsking(true)}>Hand it back</button>
      ${asking && html`<${HandBack} lender=${lender} onClose=${() => setAsking(false)} />`}
    </section>`;
}
