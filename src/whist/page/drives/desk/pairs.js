/** Before the start of a drive with fixed pairs: who plays with whom. */
import { html, useState } from "../../shell/ui.js";
import { inAList, nameIn } from "../words.js";
import { Act } from "./buttons.js";
import { partnerOf, peopleWho } from "./who.js";

/** @import { DeskProps, Entrant } from "../types.js" */

/** @param {DeskProps} props */
export function Pairs({ session, view }) {
  const [chosen, choose] = useState(/** @type {number | null} */ (null));
  const playing = peopleWho(view, "playing");
  const single = playing.filter((it) => !partnerOf(view, it));
  const paired = playing.filter((it) => it.id < (partnerOf(view, it)?.id ?? 0));
  const first = single.find(({ id }) => id === chosen);

  /** @param {number} id */
  function onTap(id) {
    if (first && first.id !== id) session.send({ type: "partner", entrant: first.id, partner: id });
    choose(first ? null : id);
  }
  /** @param {Entrant} person */
  const alone = ({ id, name, partner }) => html`
    <li key=${id}>
      <button class="button" aria-pressed=${id === chosen} onClick=${() => onTap(id)}>
        <bdi>${name}</bdi> ${partner !== null && html`<small>asks for ${nameIn(view.hall, partner)}</small>`}
      </button>
    </li>`;

  /** @param {Entrant} person */
  function together({ id, name, partner }) {
    const both = inAList([name, nameIn(view.hall, partner)]);
    return html`
      <li key=${id}>
        <span>${both}</span>
        <${Act} session=${session} action=${{ type: "partner", entrant: id, partner: null }}
          aria-label="Part ${both}">Part<//>
      </li>`;
  }
  return html`
    <p>Tap two names to make them partners. Anyone left over is paired at the start.</p>
    ${single.length > 0 && html`<ul class="desk-names">${single.map(alone)}</ul>`}
    ${paired.length > 0 && html`<h3>Pairs (${paired.length})</h3><ul class="desk-lines">${paired.map(together)}</ul>`}`;
}
