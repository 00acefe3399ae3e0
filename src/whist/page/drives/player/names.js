import { html, useId, useState } from "../../shell/ui.js";
import { byName } from "../words.js";

/** @import { Entrant } from "../types.js" */

/** More than this would push whatever follows them far out of sight. */
const MOST_AT_ONCE = 12;

/** Without case or accents. @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** A button for each name, and for a long list a field that narrows it. @param {{people: Entrant[], onPick: (person: Entrant) => void}} props */
export function NameButtons({ people, onPick }) {
  const id = useId();
  const [typed, setTyped] = useState("");
  const long = people.length > MOST_AT_ONCE;
  const found = people
    .filter(({ name }) => !long || plain(name).includes(plain(typed)))
    .sort(byName);
  const search = html`
    <div class="question">
      <label for=${id}>Type a few letters to find a name</label>
      <input id=${id} class="field" type="search" autocomplete="off" dir="auto" value=${typed}
        onInput=${(/** @type {any} */ event) => setTyped(event.target.value)} />
    </div>`;
  return html`
    ${long && search}
    <div class="player-names">
      ${found.map(
        (person) => html`
          <button key=${person.id} class="button" dir="auto" onClick=${() => onPick(person)}>${person.name}</button>`,
      )}
    </div>
    ${!found.length && html`<p role="status">No name has those letters.</p>`}`;
}
