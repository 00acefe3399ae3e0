import { html } from "../shell/ui.js";

/** A bot's reason is only quoted: nothing in it is linked or vouched for. @param {{engine: string, reason: string}} props */
export const OwnWords = ({ engine, reason }) => html`
  <span class="own-words">
    ${reason ? html`${engine} says: <q dir="auto">${reason}</q>` : `${engine} gave no reason.`}
  </span>`;

export const UNCHECKED = "A bot's reasons are its own words, and have not been checked.";
