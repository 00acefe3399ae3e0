/** The few things that a person is ever asked to type. */
import { Dialog } from "../shell/dialog.js";
import { Question } from "../shell/fields.js";
import { Fetched } from "../shell/frame.js";
import { recall } from "../shell/memory.js";
import { navigate } from "../shell/navigation.js";
import { html, useState } from "../shell/ui.js";
import { friendsTable, openCode, startDeal } from "./start.js";

export const NAME_FIELD = { maxlength: 40, pattern: ".*\\S.*", dir: "auto" };

/** @param {object} props Those of a `Question`. */
export const NameQuestion = (props) => html`<${Question} autofocus ...${NAME_FIELD} ...${props} />`;

/** @param {{button: string, onAnswer: (name: string) => Promise<unknown>}} props */
export const AskName = (props) => html`
  <${NameQuestion} label="Your name" initial=${recall("name", "")} autocomplete="given-name" ...${props} />`;

/** @param {object} props */
export const SharingDialog = (props) =>
  html`<${Fetched} load=${() => import("./sharing.js")} part="SharingDialog" ...${props} />`;

/** @param {{game: {name: string, title: string}, onClose: () => void}} props */
export function FriendsDialog({ game, onClose }) {
  const [sharing, setSharing] = useState(false);
  if (sharing) return html`<${SharingDialog} game=${game} onClose=${onClose} />`;
  /** @param {string} name */
  const start = async (name) => navigate(`/table/${await friendsTable(name, game.name)}`);
  return html`
    <${Dialog} title="${game.title} with friends" onClose=${onClose}>
      <p>You get a link and a code to pass on. Play now, or at leisure over days. The computer takes any seat left empty.</p>
      <${AskName} button="Make a table" onAnswer=${start} />
      <button class="button" onClick=${() => setSharing(true)}>Share this device instead</button>
    <//>`;
}

/** @param {{initial?: string}} props */
export const AskCode = ({ initial }) => html`
  <${Question} label="The code" button="Join" initial=${initial} autofocus
    autocapitalize="characters" spellcheck=${false} pattern=".*\\w.*" onAnswer=${openCode} />`;

/** @param {{initial?: string, autofocus?: boolean}} props */
export const AskDeal = (props) => html`
  <${Question} label="Deal number" button="Play it" inputmode="numeric" ...${props}
    onAnswer=${startDeal} />`;
