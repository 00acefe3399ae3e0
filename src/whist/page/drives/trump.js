import { SuitSign } from "../cards/card.js";
import { html } from "../shell/ui.js";
import { trumpWords } from "./words.js";

/** "♥ Hearts are trumps". The sign has its own patch of ivory, so it shows on baize too. @param {{trump: string | null}} props */
export const Trump = ({ trump }) => html`
  <span class="drive-trump">
    ${trump && html`<span class="drive-trump-sign" aria-hidden="true"><${SuitSign} suit=${trump} /></span>`}
    ${trumpWords(trump)}
  </span>`;
