/** Asks an official's name. It may be on the list already, and must not make two people. */
import { AskName } from "../home/questions.js";
import { Failure } from "../shell/fields.js";
import { useTask } from "../shell/hooks.js";
import { html, useState } from "../shell/ui.js";

/** @import { DriveView, Entrant } from "./types.js" */

/** As the server compares them. @param {string} name */
const keyOf = (name) => name.trim().replace(/\s+/g, " ").replace(/’/g, "'").toLowerCase();

/**
 * `onAnswer` also gets the id of the listed name, if that is theirs.
 * @param {{view: DriveView, button: string, onAnswer: (name: string, entrant?: number) => Promise<unknown>}} props
 */
export function AskOwnName({ view, button, onAnswer }) {
  const [namesake, setNamesake] = useState(/** @type {Entrant | null} */ (null));
  const { run, error } = useTask();

  /** @param {string} name */
  async function onName(name) {
    const listed = view.hall?.people.find((it) => it.unclaimed && keyOf(it.name) === keyOf(name));
    if (listed) setNamesake(listed);
    else await onAnswer(name);
  }
  if (!namesake) return html`<${AskName} button=${button} onAnswer=${onName} />`;

  const { id, name } = namesake;
  return html`
    <p><b><bdi>${name}</bdi></b> is on the list of players already. Is that you?</p>
    <${Failure} message=${error} />
    <div class="buttons">
      <button class="button primary" onClick=${() => run(() => onAnswer(name, id))}>Yes, that is me</button>
      <button class="button" onClick=${() => run(() => onAnswer(name))}>No, someone else</button>
    </div>`;
}
