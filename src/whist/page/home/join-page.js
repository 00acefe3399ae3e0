import { Failure } from "../shell/fields.js";
import { Frame, Waiting } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { fromAddress } from "../shell/navigation.js";
import { html } from "../shell/ui.js";
import { AskCode } from "./questions.js";
import { openCode } from "./start.js";

/** Finds a friends' table or a drive by its short code. @param {{code?: string}} props */
export function Page({ code = "" }) {
  const typed = fromAddress(code);
  const { error } = useLoaded(async () => typed && openCode(typed, { replace: true }));
  if (typed && !error) return html`<${Waiting} message="Finding the table…" />`;
  return html`
    <${Frame} title="Join a table" paper narrow>
      <h1>Join a table or a drive</h1>
      <p>Whoever invited you can read you its code. Its link will do too.</p>
      <${Failure} message=${error} />
      <${AskCode} initial=${typed} />
    <//>`;
}
