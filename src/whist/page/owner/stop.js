import { Confirm } from "../shell/dialog.js";
import { html, useState } from "../shell/ui.js";
import { stop } from "./session.js";

export function StopButton() {
  const [asking, setAsking] = useState(false);
  return html`
    <button class="button" onClick=${() => setAsking(true)}>Stop Whist</button>
    ${
      asking &&
      html`
        <${Confirm} title="Stop Whist?" yes="Yes, stop" deed=${stop} onClose=${() => setAsking(false)}>
          <p>
            Play stops here, and on any other device. Every game is kept, and carries on when you
            start Whist again.
          </p>
        <//>`
    }`;
}
