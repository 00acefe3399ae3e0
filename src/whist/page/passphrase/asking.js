/** Asking for the passphrase: on a page of its own, or in the place where a guest needs it. */
import { request } from "../shell/api.js";
import { Failure, Question } from "../shell/fields.js";
import { useLoaded } from "../shell/hooks.js";
import { html, useState } from "../shell/ui.js";

/** @returns {Promise<import("../shell/types.js").api.Admission["admitted"]>} */
export const admission = async () => (await request("GET", "/api/passphrase")).admitted;

/** It is described by the element whose id is "greeting". @param {{button: string, onGiven: () => void}} props */
export function AskPassphrase({ button, onGiven }) {
  /** @param {string} passphrase */
  async function give(passphrase) {
    await request("POST", "/api/passphrase", { passphrase });
    if ((await admission()) !== "fully") {
      throw new Error(
        "That is right, but this browser refuses cookies. Allow them, and try again.",
      );
    }
    onGiven();
  }
  return html`
    <${Question} label="Passphrase" button=${button} onAnswer=${give} autofocus maxlength="1000"
      autocapitalize="none" autocorrect="off" spellcheck=${false} dir="auto" enterkeyhint="go"
      aria-describedby="greeting leniency" />
    <p class="aside" id="leniency">Capitals, spaces and punctuation do not matter.</p>`;
}

/**
 * Something that a guest may not do. They are asked here, since a refusal would take them to the
 * passphrase's page, and away from their table.
 * @param {{deed: string, children: import("../shell/ui.js").Children}} props
 */
export function ForTheFamily({ deed, children }) {
  const [given, setGiven] = useState(false);
  const { data: admitted, error } = useLoaded(admission);
  if (given || admitted === "fully") return children;
  if (!admitted) return html`<${Failure} message=${error} />`;
  return html`
    <p id="greeting">${deed} needs the passphrase, since you are here as a guest.</p>
    <${AskPassphrase} button="Go on" onGiven=${() => setGiven(true)} />`;
}
