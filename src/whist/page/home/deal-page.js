import { here } from "../shell/edition.js";
import { Failure } from "../shell/fields.js";
import { Frame, Waiting } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { fromAddress } from "../shell/navigation.js";
import { html } from "../shell/ui.js";
import { AskDeal } from "./questions.js";
import { startDeal } from "./start.js";

const TRUMPS = ["S", "H", "D", "C", "none"];
const NO_SUCH_TRUMP =
  "The end of this link, which names the trump, is not whole. Ask for it again.";

/** Opens the deal that a link names. @param {{number: string}} props */
export function Page({ number }) {
  const typed = fromAddress(number);
  const trump = here().searchParams.get("trump");
  const { error } = useLoaded(async () => {
    if (trump !== null && !TRUMPS.includes(trump)) throw new Error(NO_SUCH_TRUMP);
    await startDeal(typed, { replace: true, trump });
  });
  if (!error) return html`<${Waiting} message="Dealing…" />`;
  return html`
    <${Frame} title="Play a deal" paper narrow>
      <h1>Play a deal</h1>
      <${Failure} message=${error} />
      <${AskDeal} initial=${typed} />
    <//>`;
}
