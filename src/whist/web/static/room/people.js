import { SEAT_NAMES } from "../cards/names.js";
import { AskName } from "../home/questions.js";
import { Dialog } from "../shell/dialog.js";
import { Failure } from "../shell/fields.js";
import { remember } from "../shell/memory.js";
import { html, useState } from "../shell/ui.js";
import { myself } from "../table/who.js";
import { enter, freeSeats } from "./door.js";
import { Invitation } from "./invitation.js";

/**
 * @import { Person } from "../shell/types.js"
 * @import { DialogProps } from "../table/dialogs/dialogs.js"
 * @import { TableProps } from "../table/table.js"
 */

/** @param {Person} person @param {boolean} isMe */
const about = ({ seat, host, away, stand_in }, isMe) =>
  [
    isMe && "you",
    seat ? SEAT_NAMES[seat] : "watching",
    host && "host",
    away && !isMe && "away",
    stand_in && "the computer stands in",
  ]
    .filter(Boolean)
    .join(", ");

/** @param {TableProps & {person: Person}} props */
function PersonLine({ session, latest, person }) {
  const me = myself(latest);
  const other = me && person !== me;
  const [removing, setRemoving] = useState(false);
  const [renaming, setRenaming] = useState(false);
  const inPlay = latest.phase !== "lobby";

  /** @param {string} label @param {import("../shell/types.js").Action} action */
  const button = (label, action) =>
    html`<button class="button" onClick=${() => session.send(action)}>${label}</button>`;
  const mayStandIn = other && me.seat && inPlay && person.seat && person.away && !person.stand_in;
  // Removing cannot be undone, so it takes a second tap, in another place.
  const removal = html`
    ${removing && button("Yes, remove", { type: "remove", person: person.id })}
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
      <span><b dir="auto">${person.name}</b> <span class="aside">${about(person, !other && !!me)}</span></span>
      ${mayStandIn && button("Let the computer stand in", { type: "stand_in", seat: person.seat })}
      ${other && person.host && person.away && button("Take over as host", { type: "take_over" })}
      ${other && me.host && removal}
      ${person === me && html`<button class="button" onClick=${() => setRenaming(true)}>Rename</button>`}
      ${person === me && me.seat && latest.phase !== "playing" && button("Just watch", { type: "stand" })}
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
  const seats = latest.seat || latest.me === null || latest.removed ? [] : freeSeats(latest);
  const between = latest.phase !== "playing";

  /** @param {import("../shell/types.js").Seat} seat */
  const sit = (seat) => html`
    <button class="button primary" onClick=${() => session.send({ type: "sit", seat })}>
      Sit ${SEAT_NAMES[seat]}
    </button>`;
  return html`
    <${Dialog} title="People" onClose=${onClose}>
      <${People} ...${props} />
      ${seats.length > 0 && !between && html`<p>You can take a seat when this hand is over.</p>`}
      <${Failure} message=${session.refusal} />
      <div class="buttons">
        ${between && seats.map(sit)}
        <button class="button" onClick=${() => open("invite")}>Invite a friend</button>
      </div>
    <//>`;
}

/** @param {DialogProps} props */
export const InviteDialog = ({ session, latest, onClose }) => html`
  <${Dialog} title="Invite a friend" onClose=${onClose}>
    <${Invitation} table=${latest.id} online=${!session.trouble} />
  <//>`;
