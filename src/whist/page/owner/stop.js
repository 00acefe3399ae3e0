import { Confirm } from "../shell/dialog.js";
import { html, useState } from "../shell/ui.js";
import { useOpenness } from "./network.js";
import { stop } from "./session.js";

function WhatFollows() {
  const isOpen = useOpenness()?.state === "open";
  return html`
    <p>
      Play stops here, and on any other device. Every game is kept, and carries on when you start
      Whist again.
    </p>
    ${isOpen && html`<p>Other devices will then wait until you press <b>Let them in again</b>.</p>`}`;
}

/** @param {{damaged?: boolean}} props With no games in play, there is nothing to ask about. */
export function StopButton({ damaged }) {
  const [asking, setAsking] = useState(false);
  return html`
    <button class="button" onClick=${() => (damaged ? stop() : setAsking(true))}>Stop Whist</button>
    ${
      asking &&
      html`
        <${Confirm} title="Stop Whist?" yes="Yes, stop" deed=${stop} onClose=${() => setAsking(false)}>
          <${WhatFollows} />
        <//>`
    }`;
}
