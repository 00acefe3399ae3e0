/** One line of the list of people: who they are, and what can be done for them from this device. */
import { capital } from "../cards/names.js";
import { inSentence } from "../cloth/who.js";
import { NameQuestion } from "../home/questions.js";
import { remember } from "../shell/memory.js";
import { html, useState } from "../shell/ui.js";
import { myself, personAt, promisedSeat } from "../table/company.js";
import { aboutTurn, isWaiting, mayWaitForATurn } from "./cutting-in.js";
import { onDevice } from "./device/sharers.js";
import { chairName, isOut, nextDealt, toSit } from "./seat-words.js";
import { sitting } from "./seats.js";
import { mayStandInFor, standInFor, TAKE_OVER } from "./waiting.js";

/**
 * @import { Action, Person, View } from "../shell/types.js"
 * @import { TableProps } from "../table/table.js"
 * @typedef {{label: string, action: Action}} Offer
 */

/** @param {View} view @param {Person} person */
function whoseDevice(view, person) {
  if (onDevice(view).includes(person)) return view.companions.length ? "this device" : "you";
  const owner = view.people.find(({ id }) => id === person.shares_with);
  return owner && `on ${inSentence(owner.name)}’s device`;
}

/** @param {View} view @param {Person} person */
function about(view, person) {
  const { id, seat, host, away, stand_in } = person;
  const promised = promisedSeat(view, id);
  const absence = away ? "away" : view.idle.includes(id) && "seems to be away";
  const unseated = promised
    ? `${chairName(promised)} from ${nextDealt(view, promised)}`
    : aboutTurn(view, person);
  return [
    whoseDevice(view, person),
    seat ? chairName(seat) : unseated,
    seat && isOut(view, seat) && "out",
    host && "host",
    !onDevice(view).includes(person) && absence,
    stand_in && "the computer stands in",
  ]
    .filter(Boolean)
    .join(", ");
}

/** The free seats, and those of others on this device. @param {View} view @param {Person} person @returns {Offer[]} */
function seatsFor(view, person) {
  if (person.seat && view.phase === "playing") return [];
  return view.seats.flatMap((seat) => {
    const other = personAt(view, seat);
    const action = sitting(seat);
    if (view.open_seats.includes(seat)) return [{ label: capital(toSit(seat)), action }];
    const swaps = person.seat && other && other !== person && onDevice(view).includes(other);
    return swaps ? [{ label: `Swap with ${inSentence(other.name)}`, action }] : [];
  });
}

/** @param {View} view @param {Person} person @returns {Offer[]} */
function watchOrPlay(view, person) {
  if (mayWaitForATurn(view, person.id))
    return [{ label: "Wait for a turn", action: { type: "cut_in" } }];
  const mayStand = person.seat
    ? view.phase !== "playing"
    : promisedSeat(view, person.id) || isWaiting(view, person);
  return mayStand ? [{ label: "Just watch", action: { type: "stand" } }] : [];
}

/** @param {TableProps & {person: Person}} props */
export function PersonLine({ session, latest, person }) {
  const me = myself(latest);
  const own = onDevice(latest).includes(person);
  const companion = own && person !== me;
  const as = companion ? person.id : undefined;
  const seats = companion ? seatsFor(latest, person) : [];
  const [doing, setDoing] = useState(/** @type {"remove" | "rename" | "reseat" | null} */ (null));

  /** @param {Action} action */
  function send(action) {
    session.send({ ...action, as });
    setDoing(null);
  }
  /** @param {Offer} offer */
  const button = ({ label, action }) =>
    html`<button class="button" onClick=${() => send(action)}>${label}</button>`;
  /** @param {string} label @param {typeof doing} task */
  const opener = (label, task) => html`
    <button class="button" onClick=${() => setDoing(task)}>
      ${label}${person !== me && html`<span class="unseen"> ${person.name}</span>`}
    </button>`;
  const cancel = html`<button class="button" onClick=${() => setDoing(null)}>Cancel</button>`;

  /** @param {string} name */
  async function rename(name) {
    if (!companion) remember("name", name);
    send({ type: "join", name });
  }
  if (doing === "rename") {
    return html`
      <li class="renaming">
        <${NameQuestion} label=${companion ? "Their name" : "Your name"} initial=${person.name}
          button="Save" onAnswer=${rename} />
        ${cancel}
      </li>`;
  }
  const who = html`<span><b dir="auto">${person.name}</b> <span class="aside">${about(latest, person)}</span></span>`;
  if (doing === "reseat") return html`<li>${who}${seats.map(button)}${cancel}</li>`;

  /** @type {Action} */
  const removal = companion ? { type: "leave" } : { type: "remove", person: person.id };
  // Removing cannot be undone, so it takes a second tap, in another place.
  const remove = html`
    ${doing === "remove" && button({ label: "Yes, remove", action: removal })}
    ${doing === "remove" ? opener("Keep", null) : opener("Remove", "remove")}`;
  return html`
    <li>
      ${who}
      ${mayStandInFor(latest, person) && button(standInFor(person))}
      ${person.host && latest.offers.take_over && latest.phase !== "lobby" && button(TAKE_OVER)}
      ${own && opener("Rename", "rename")}
      ${seats.length > 0 && opener("Move", "reseat")}
      ${own && watchOrPlay(latest, person).map(button)}
      ${(companion || (me?.host && !own)) && remove}
    </li>`;
}
