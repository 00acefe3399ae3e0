/** The short way to a table for several people who have one device between them. */

import { allGames, tableSizes } from "../games/catalogue.js";
import { chosenRules } from "../settings/house-rules.js";
import { settle } from "../settings/settling.js";
import { newId, post } from "../shell/api.js";
import { Dialog } from "../shell/dialog.js";
import { edition } from "../shell/edition.js";
import { Failure } from "../shell/fields.js";
import { useLoaded, useTask } from "../shell/hooks.js";
import { recall, remember } from "../shell/memory.js";
import { navigate } from "../shell/navigation.js";
import { html, useLayoutEffect, useRef, useState } from "../shell/ui.js";
import { NAME_FIELD } from "./questions.js";
import { friendsTable } from "./start.js";

/** @import { Game } from "../games/catalogue.js" */

export const styles = ["home/sharing.css"];

const ORDINALS = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh"];

/** The person's usual number, or more if there are more names. @param {Game} game @param {string[]} names */
const seatsFor = (game, names) =>
  Math.max(names.length, Number(chosenRules(game).players ?? tableSizes(game)[0]));

/** @param {Game} game @param {string[]} names @param {boolean} start Or else it waits in the lobby. */
async function sitDown(game, names, start) {
  const [owner, ...companions] = names;
  const table = await friendsTable(owner, game.name);
  /** @param {object} action */
  const act = (action) => post(`/api/tables/${table}/actions`, { id: newId(), ...action });
  if (tableSizes(game).length > 1) {
    const { rules } = await settle(game, chosenRules(game), { players: seatsFor(game, names) });
    await act({ type: "configure", rules });
  }
  for (const name of companions) await act({ type: "add_companion", name });
  if (start) await act({ type: "start" });
  remember("companions", companions);
  navigate(`/table/${table}`);
}

/** @param {Game} game @param {string[]} names */
function seating(game, names) {
  const empty = seatsFor(game, names) - names.length;
  const computer = `The computer takes ${empty > 1 ? `the other ${empty} seats` : "the other seat"}.`;
  return [game.partnership && "The first two are partners.", empty && computer]
    .filter(Boolean)
    .join(" ");
}

/** The names of last time, and room for at least two. @param {number} most */
function usualNames(most) {
  const [second = "", ...others] = recall("companions", /** @type {string[]} */ ([]));
  return [recall("name", ""), second, ...others].slice(0, most);
}

/** @param {{game: Game}} props */
function Names({ game }) {
  const most = Math.max(...tableSizes(game));
  const [typed, setTyped] = useState(usualNames(most));
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const { run, error } = useTask();
  const names = typed.map((name) => name.trim()).filter((name, at) => name || at < 2);

  useLayoutEffect(() => {
    [...(form.current?.querySelectorAll("input") ?? [])].find(({ value }) => !value)?.focus();
  }, [typed.length]);

  /** @param {boolean} start @returns {(event: Event) => void} */
  const submit = (start) => (event) => {
    event.preventDefault();
    if (form.current?.reportValidity()) run(() => sitDown(game, names, start));
  };
  /** @param {string} name @param {number} at */
  const field = (name, at) => html`
    <label>
      ${ORDINALS[at]} player
      <input class="field" ...${NAME_FIELD} autocomplete="off" required=${at < 2} value=${name}
        onInput=${(/** @type {any} */ event) =>
          setTyped(typed.map((old, place) => (place === at ? event.target.value : old)))} />
    </label>`;
  return html`
    <form ref=${form} class="sharing" onSubmit=${submit(true)}>
      <div class="sharing-names">
        ${typed.map(field)}
        ${typed.length < most && html`<button type="button" class="button" onClick=${() => setTyped([...typed, ""])}>Add a player</button>`}
      </div>
      <p class="aside">${seating(game, names)}</p>
      <${Failure} message=${error} />
      <div class="buttons">
        <button class="button primary">Start the game</button>
        <button type="button" class="button" onClick=${submit(false)}>${edition.served ? "Seats, rules and invitations" : "Seats and rules"}</button>
      </div>
    </form>`;
}

/** @param {{game: {name: string, title: string}, onClose: () => void}} props */
export function SharingDialog({ game, onClose }) {
  const { data: games, error } = useLoaded(allGames);
  const chosen = games?.find(({ name }) => name === game.name);
  return html`
    <${Dialog} title="${game.title} on one device" onClose=${onClose}>
      <p>You pass it between you. Each hand stays hidden until its owner taps.</p>
      ${chosen ? html`<${Names} game=${chosen} />` : html`<${Failure} message=${error} />`}
    <//>`;
}
