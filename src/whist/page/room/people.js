import { AskName } from "../home/questions.js";
import { Dialog } from "../shell/dialog.js";
import { Failure } from "../shell/fields.js";
import { remember } from "../shell/memory.js";
import { html, useState } from "../shell/ui.js";
import { myself, promisedSeat } from "../table/who.js";
import { enter } from "./door.js";
import { Invitation } from "./invitation.js";
import { chairName, isOut, nextDealt } from "./seat-words.js";
import { SitHere } from "./seats.js";
import { mayStandInFor, standInFor, TAKE_OVER } from "./waiting.js";

/**
 * @import { Action, Person, View } from "../shell/types.js"
 * @import { DialogProps } from "../table/dialogs/dialogs.js"
 * @import { TableProps } from "../table/table.js"
 */

/** @param {View} view @param {Person} person */
function about(view, { id, seat, host, away, stand_in }) {
  const promised = promisedSeat(view, id);
  const absence = away ? "away" : view.idle.includes(id) && "seems to be away";
  const unseated = promised
    ? `${chairName(promised)} from ${nextDealt(view, promised)}`
    : "watching";
  return [
    id === view.me && "you",
    seat ? chairName(seat) : unseated,
    seat && isOut(view, seat) && "out",
    host && "host",
    id !== view.me && absence,
    stand_in && "the computer stands in",
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {TableProps & {person: Person}} props */
function PersonLine({ session, latest, person }) {
  const me = myself(latest);
  const other = me && person !== me;
  const [removing, setRemoving] = useState(false);
  const [renaming, setRenaming] = useState(false);
  const mayStand = person.seat ? latest.phase !== "playing" : promisedSeat(latest);

  /** @param {{label: string, action: Action}} offer */
  const button = ({ label, action }) =>
    html`<button class="button" onClick=${() => session.send(action)}>${label}</button>`;
  // Removing cannot be undone, so it takes a second tap, in another place.
  const removal = html`
    ${removing && button({ label: "Yes, remove", action: { type: "remove", person: person.id } })}
    <button class="button" onClick=${() => setRemoving(!removing)}>
      ${removing ? "Keep" : "Remove"}<span class="unseen"> ${person.name}</span>
    </button>`;

  /** @param {string} name */
  async function rename(name) {
    remember("name", name);
    session.send({ type: "join", name });
    setRenaming(false);
  }
  if (renaming) {
    return html`
      <li class="renaming">
        <${AskName} button="Save" onAnswer=${rename} />
        <button class="button" onClick=${() => setRenaming(false)}>Cancel</button>
      </li>`;
  }

  return html`
    <li>
      <span><b dir="auto">${person.name}</b> <span class="aside">${about(latest, person)}</span></span>
      ${mayStandInFor(latest, person) && button(standInFor(person))}
      ${person.host && latest.offers.take_over && latest.phase !== "lobby" && button(TAKE_OVER)}
      ${other && me.host && removal}
      ${person === me && html`<button class="button" onClick=${() => setRenaming(true)}>Rename</button>`}
      ${person === me && mayStand && button({ label: "Just watch", action: { type: "stand" } })}
    </li>`;
}

/** Everyone in the room; and for someone who only watches, a way in. @param {TableProps} props */
export function People(props) {
  const { session, latest } = props;
  return html`
    <ul class="people">
      ${latest.people.map((person) => html`<${PersonLine} key=${person.id} ...${props} person=${person} />`)}
    </ul>
    ${latest.removed && html`<p>The host has removed you from the table. You can still watch.</p>`}
    ${
      latest.me === null &&
      !latest.removed &&
      html`<${AskName} button="Join" onAnswer=${(/** @type {string} */ name) => enter(session, name)} />`
    }`;
}

/** @param {DialogProps} props */
export function PeopleDialog(props) {
  const { session, latest, open, onClose } = props;
  const unseated = latest.me !== null && !latest.seat && !promisedSeat(latest);
  return html`
    <${Dialog} title="People" onClose=${onClose}>
      <${People} ...${props} />
      <${Failure} message=${session.refusal} />
      <div class="buttons">
        ${unseated && html`<${SitHere} ...${props} />`}
        <button class="button" onClick=${() => open("invite")}>Invite a friend</button>
      </div>
    <//>`;
}

/** @param {DialogProps} props */
export const InviteDialog = ({ session, latest, onClose }) => html`
  <${Dialog} title="Invite a friend" onClose=${onClose}>
    <${Invitation} table=${latest.id} online=${!session.trouble} />
  <//>`;
