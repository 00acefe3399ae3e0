/** Everyone at the drive, in groups. A name opens what can be done about that person. */
import { html, useState } from "../../shell/ui.js";
import { placesIn, seatingOf } from "../words.js";
import { NameButton } from "./buttons.js";
import { PersonDialog } from "./person.js";
import { peopleWho } from "./who.js";

/** @import { DeskProps, DeskView, Entrant } from "../types.js" */

/** A list longer than this can be searched. */
const AT_A_GLANCE = 30;

/** @type {[Entrant["status"], string][]} */
const GROUPS = [
  ["waiting", "Waiting to be let in"],
  ["playing", "Playing"],
  ["expected", "Expected, but not on a device yet"],
  ["left", "Have left"],
  ["helping", "Not playing"],
];

/** Where each person is in this hand. @param {DeskView} view */
function whereabouts({ hall, phase }) {
  const places = phase === "playing" ? [...placesIn(seatingOf(hall))] : [];
  return new Map(places.map(([id, at]) => [id, at ? `table ${at.table}` : "sitting out"]));
}

/** @param {DeskView} view @param {Entrant} person @param {string} [place] */
function notesOn(view, { id, role, has_device, status }, place) {
  const ownDevice = view.cards === "real" && has_device && !role && "has a device";
  const away = view.cards === "screen" && status === "playing" && view.hall.absent.includes(id);
  return [id === view.me.id && "you", role, place, ownDevice, away && "away"]
    .filter(Boolean)
    .join(", ");
}

/** @param {DeskProps} props */
export function People({ session, view }) {
  const [opened, open] = useState(/** @type {number | null} */ (null));
  const [sought, seek] = useState("");
  const { people } = view.hall;
  const person = people.find(({ id }) => id === opened);
  const places = whereabouts(view);
  const searchable = people.length > AT_A_GLANCE || sought !== "";
  /** @param {Entrant} it */
  const fits = (it) => it.name.toLowerCase().includes(sought.trim().toLowerCase());

  /** @param {Entrant} it */
  const line = (it) => html`
    <${NameButton} key=${it.id} name=${it.name} note=${notesOn(view, it, places.get(it.id))}
      onClick=${() => open(it.id)} />`;

  /** @param {(typeof GROUPS)[number]} group */
  function group([status, title]) {
    const found = peopleWho(view, status).filter(fits);
    if (!found.length) return null;
    return html`<h3>${title} (${found.length})</h3><ul class="desk-names">${found.map(line)}</ul>`;
  }
  return html`
    ${
      searchable &&
      html`
        <label class="drive-field">
          <b>Find a name</b>
          <input class="field" type="search" value=${sought}
            onInput=${(/** @type {any} */ event) => seek(event.target.value)} />
        </label>`
    }
    ${GROUPS.map(group)}
    <p class="aside">
      ${people.some(fits) ? "Tap a name to change it, or for anything else about that person." : "Nobody here has that name."}
    </p>
    ${person && html`<${PersonDialog} session=${session} view=${view} person=${person} onClose=${() => open(null)} />`}`;
}
