/** What an official can do about one person. */
import { Dialog } from "../../shell/dialog.js";
import { Question } from "../../shell/fields.js";
import { isolated } from "../../shell/text.js";
import { html } from "../../shell/ui.js";
import { NameButtons } from "../player/names.js";
import { AsksFirst, Opens } from "./buttons.js";
import { Going, hasAPartNow } from "./going.js";
import { organises } from "./who.js";

/**
 * @import { DeskProps, DeskView, DriveAction, Entrant } from "../types.js"
 * @typedef {{label: string, action: DriveAction, warning?: string}} Deed One with a warning asks first.
 */

/** @param {DeskView} view @param {Entrant} person @returns {Deed | false} */
function admitting({ cards, phase }, { id: entrant, status, has_device }) {
  const label = phase === "lobby" ? "Put among the players" : "Let in from the next hand";
  const can = status !== "playing" && (has_device || cards === "real");
  return can && { label, action: { type: "admit", entrant } };
}

/** @param {DeskView} view @param {Entrant} person @returns {Deed | false} */
function goingOnWithout({ cards, hall }, { id: entrant }) {
  const seated = hall.tables.some(({ seats }) => Object.values(seats).includes(entrant));
  const can = cards === "screen" && seated && !hall.absent.includes(entrant);
  return (
    can && { label: "Let the computer play for them", action: { type: "go_on_without", entrant } }
  );
}

/** @param {DeskView} view @param {Entrant} person @returns {Deed | false} */
function leaving(view, person) {
  const { id: entrant, name, status, role } = person;
  if (hasAPartNow(view, person)) return false;
  if (status === "left" || (status === "helping" && role)) return false;
  if (role === "organiser" && !organises(view)) return false;
  const action = /** @type {const} */ ({ type: "leave", entrant });
  if (view.phase === "playing" && status === "playing") {
    const warning = `${isolated(name)} keeps their score, and has no seat from the next hand.`;
    return { label: entrant === view.me.id ? "Stop playing" : "Let them leave", action, warning };
  }
  if (role) return { label: "Help without playing", action };
  return { label: "Take off the list", action, warning: `${isolated(name)} will not play.` };
}

/** @param {DeskView} view @param {Entrant} person @returns {Deed | false} */
function freeing(view, { id: entrant, name, role, status, has_device, listed }) {
  const action = /** @type {const} */ ({ type: "free_name", entrant });
  const who = isolated(name);
  if (entrant === view.me.id) {
    const warning = `${who} stays on the list, and you keep the desk.`;
    return listed && { label: "That is not me", action, warning };
  }
  if (!has_device || status === "helping" || role === "organiser" || (role && !organises(view)))
    return false;
  const meanwhile = view.cards === "screen" ? " Until then, they are dealt no new hand." : "";
  const warning = `The device that has this name loses it. ${who} keeps the score, and can tap the name on another.${meanwhile}`;
  return { label: "Free the name", action, warning };
}

/** For a latecomer who is no latecomer, but came back under another name. @param {DeskProps & {person: Entrant, onDone: () => void}} props */
function ListedAlready({ session, view, person, onDone }) {
  const others = view.hall.people.filter((it) => it.status !== "waiting" && !it.role);
  /** @param {Entrant} name */
  function onPick({ id: entrant }) {
    session.send({ type: "give_name", entrant, to: person.id });
    onDone();
  }
  return html`
    <${Opens} label="They are on the list already" title="Who is ${isolated(person.name)}?">
      ${() => html`
        <p>Their device gets the name that you tap, with its score.</p>
        <${NameButtons} people=${others} onPick=${onPick} />`}
    <//>`;
}

/** @param {DeskView} view @param {Entrant} person @returns {Deed[]} */
function appointing(view, { id: entrant, name, role, has_device }) {
  if (!organises(view) || !has_device || role === "organiser") return [];
  const steward = role !== "steward";
  return [
    {
      label: steward ? "Make a steward" : "No longer a steward",
      action: { type: "steward", entrant, steward },
    },
    {
      label: "Hand the drive over",
      action: { type: "hand_over", entrant },
      warning: `${isolated(name)} will be the organiser, and you a steward. Only they can hand it back.`,
    },
  ];
}

/** @param {DeskView} view @param {Entrant} person */
function deedsFor(view, person) {
  const coming = view.phase === "over" ? [] : [admitting, goingOnWithout, leaving, freeing];
  const deeds = [...coming.map((deed) => deed(view, person)), ...appointing(view, person)];
  return deeds.filter((deed) => deed !== false);
}

/** @param {DeskProps & {person: Entrant, onClose: () => void}} props */
export function PersonDialog({ session, view, person, onClose }) {
  /** @param {string} name */
  const rename = (name) => session.ask({ type: "rename", entrant: person.id, name }).then(onClose);

  /** @param {Deed} deed */
  function button({ label, action, warning }) {
    function act() {
      session.send(action);
      onClose();
    }
    if (!warning) return html`<button key=${label} class="button" onClick=${act}>${label}</button>`;
    return html`
      <${AsksFirst} key=${label} label=${label} title="${label}?" yes="Yes, ${label.toLowerCase()}"
        onYes=${act}>${warning}<//>`;
  }
  const about = { session, view, person, onDone: onClose };
  const mayGo = hasAPartNow(view, person) && (person.role !== "organiser" || organises(view));
  const isLate = person.status === "waiting" && person.has_device && view.phase === "playing";
  return html`
    <${Dialog} title=${isolated(person.name)} onClose=${onClose}>
      <${Question} label="Name" button="Rename" initial=${person.name} maxlength="40" dir="auto"
        onAnswer=${rename} />
      <div class="desk-stack">
        ${mayGo && html`<${Going} ...${about} />`}
        ${deedsFor(view, person).map(button)}
        ${isLate && html`<${ListedAlready} ...${about} />`}
      </div>
    <//>`;
}
