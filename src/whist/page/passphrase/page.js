/** Asks for a family's passphrase, and then goes on to the address that was wanted. */
import { Fan } from "../cards/card.js";
import { Problem, useTitle, Waiting } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { html } from "../shell/ui.js";
import { AskPassphrase, admission } from "./asking.js";

export const styles = ["passphrase/passphrase.css"];

const ACES = ["SA", "HA", "CA", "DA"];

const GREETINGS = {
  not_yet: [
    "Welcome to Whist",
    "These tables are private. Give the passphrase once, and this device will be let in from then on.",
  ],
  no_longer: [
    "The passphrase has changed",
    "Your games are safe. Give the new passphrase, and carry on where you were.",
  ],
  as_guest: [
    "That needs the passphrase",
    "You are here as a guest, and can play wherever you were invited. For other games, give the passphrase.",
  ],
};

/** Only ever an address on this server. */
function wanted() {
  const next = new URLSearchParams(location.search).get("next") ?? "";
  return `${location.origin}${next.startsWith("/") ? next : "/"}${location.hash}`;
}

const goOn = () => location.replace(wanted());

async function admittedOrOn() {
  const admitted = await admission();
  if (admitted === "fully") goOn();
  return admitted;
}

/** @param {boolean} guest */
function aboutInvitations(guest) {
  if (guest) return "Invited to another table? Follow its link, or type its code.";
  return wanted().includes("?invitation=")
    ? "Your invitation did not let you in. It may be out of date, so ask for a new one."
    : "No passphrase? An invitation's link or code will let you in as a guest.";
}

/** @param {{guest: boolean}} props */
const OtherWays = ({ guest }) => html`
  <p>${aboutInvitations(guest)}</p>
  <div class="buttons">
    <a class="button" href="/join">I have a code</a>
    ${guest && html`<a class="button" href="/">Back to my games</a>`}
  </div>`;

export function Page() {
  useTitle("Passphrase");
  const { data: admitted, error } = useLoaded(admittedOrOn);
  if (error) return html`<${Problem} title="This page did not open" message=${error} />`;
  if (!admitted || admitted === "fully") return html`<${Waiting} message="One moment…" />`;
  const [title, greeting] = GREETINGS[admitted];
  return html`
    <div class="frame threshold">
      <${Fan} class="threshold-aces" cards=${ACES} />
      <main class="content paper narrow">
        <h1>${title}</h1>
        <p id="greeting">${greeting}</p>
        <${AskPassphrase} button="Come in" onGiven=${goOn} />
        <div class="threshold-ways"><${OtherWays} guest=${admitted === "as_guest"} /></div>
      </main>
    </div>`;
}
