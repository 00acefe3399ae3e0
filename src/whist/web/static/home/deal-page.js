import { Failure } from "../shell/fields.js";
import { Frame, Waiting } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { fromAddress } from "../shell/navigation.js";
import { html } from "../shell/ui.js";
import { AskDeal } from "./questions.js";
import { startDeal } from "./start.js";

/** Opens the deal that a link names. @param {{number: string}} props */
export function Page({ number }) {
  const typed = fromAddress(number);
  const { error } = useLoaded(() => startDeal(typed, { replace: true }));
  if (!error) return html`<${Waiting} message="Dealing…" />`;
  return html`
    <${Frame} title="Play a deal" paper narrow>
      <h1>Play a deal</h1>
      <${Failure} message=${error} />
      <${AskDeal} initial=${typed} />
    <//>`;
}
