/** The few things that a person is ever asked to type. */
import { Question } from "../shell/fields.js";
import { recall } from "../shell/memory.js";
import { html } from "../shell/ui.js";
import { openCode, startDeal } from "./start.js";

/** @param {{button: string, onAnswer: (name: string) => Promise<unknown>}} props */
export const AskName = ({ button, onAnswer }) => html`
  <${Question} label="Your name" button=${button} initial=${recall("name", "")} autofocus
    autocomplete="given-name" maxlength="40" pattern=".*\\S.*" dir="auto" onAnswer=${onAnswer} />`;

/** @param {{initial?: string}} props */
export const AskCode = ({ initial }) => html`
  <${Question} label="The table's code" button="Join" initial=${initial} autofocus
    autocapitalize="characters" spellcheck=${false} pattern=".*\\w.*" onAnswer=${openCode} />`;

/** @param {{initial?: string, autofocus?: boolean}} props */
export const AskDeal = (props) => html`
  <${Question} label="Deal number" button="Play it" inputmode="numeric" ...${props}
    onAnswer=${startDeal} />`;
