/** The few things that a person is ever asked to type. */
import { Dialog } from "../shell/dialog.js";
import { Question } from "../shell/fields.js";
import { recall } from "../shell/memory.js";
import { html } from "../shell/ui.js";
import { openCode, startDeal, startWithFriends } from "./start.js";

/** @param {{button: string, onAnswer: (name: string) => Promise<unknown>}} props */
export const AskName = ({ button, onAnswer }) => html`
  <${Question} label="Your name" button=${button} initial=${recall("name", "")} autofocus
    autocomplete="given-name" maxlength="40" pattern=".*\\S.*" dir="auto" onAnswer=${onAnswer} />`;

/** With no `game`, it is classic Whist. @param {{game?: {name: string, title: string}, onClose: () => void}} props */
export const FriendsDialog = ({ game, onClose }) => html`
  <${Dialog} title="${game?.title ?? "Play"} with friends" onClose=${onClose}>
    <p>You get a link and a code to pass on. The computer takes any seat left empty.</p>
    <${AskName} button="Make a table"
      onAnswer=${(/** @type {string} */ name) => startWithFriends(name, game?.name)} />
  <//>`;

/** @param {{initial?: string}} props */
export const AskCode = ({ initial }) => html`
  <${Question} label="The code" button="Join" initial=${initial} autofocus
    autocapitalize="characters" spellcheck=${false} pattern=".*\\w.*" onAnswer=${openCode} />`;

/** @param {{initial?: string, autofocus?: boolean}} props */
export const AskDeal = (props) => html`
  <${Question} label="Deal number" button="Play it" inputmode="numeric" ...${props}
    onAnswer=${startDeal} />`;
