/** One sentence for each game that the person has played. */
import { count } from "../../cards/names.js";
import { html } from "../../shell/ui.js";
import { Sheet } from "../parts.js";

/** @import { api } from "../../shell/types.js" */

/** A sentence on part of the hands might change as the rest come in. @param {api.GameImproving} game */
const Said = ({ game, title, reading, sentence, pending }) => html`
  <div key=${game}>
    <dt>${title}</dt>
    ${
      pending
        ? html`<dd class="aside">The coach is going through ${count(pending, "hand")}…</dd>`
        : html`<dd class=${reading}>${sentence}</dd>`
    }
  </div>`;

/** @param {{games: api.GameImproving[]}} props */
export const Improving = ({ games }) => html`
  <${Sheet} title="Am I getting better?">
    <dl class="improving">${games.map(Said)}</dl>
    <p class="aside">
      The coach weighs each choice by what you could know, so good cards earn you nothing. It counts
      new hands that you played unaided, with your usual rules and number of players.
    </p>
  <//>`;
