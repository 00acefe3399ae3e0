/** Asks someone's name. It may be on the list already, and must not make two people. */
import { AskName } from "../home/questions.js";
import { Failure } from "../shell/fields.js";
import { useTask } from "../shell/hooks.js";
import { html, useState } from "../shell/ui.js";
import { Opens } from "./desk/buttons.js";

/** @import { DeskProps, DriveView, Entrant } from "./types.js" */

/** As the server compares them. @param {string} name */
const keyOf = (name) => name.trim().replace(/\s+/g, " ").replace(/’/g, "'").toLowerCase();

/**
 * `onAnswer` also gets the person on the list, if that is who they are.
 * @param {{view: DriveView, button: string, onAnswer: (name: string, listed?: Entrant) => Promise<unknown>}} props
 */
export function AskOwnName({ view, button, onAnswer }) {
  const [namesake, setNamesake] = useState(/** @type {Entrant | null} */ (null));
  const [taken, setTaken] = useState("");
  const { run, error } = useTask();

  /** @param {string} name */
  async function onName(name) {
    const listed = view.hall?.people.find(
      (it) => it.id !== view.me?.id && keyOf(it.name) === keyOf(name),
    );
    if (listed) setNamesake(listed);
    else await onAnswer(name);
  }
  if (!namesake) {
    return html`
      ${taken && html`<p role="status">Then add your surname, or something else, so that nobody muddles the two of you.</p>`}
      <${AskName} button=${button} onAnswer=${onName} ...${taken ? { initial: taken } : {}} />`;
  }
  const { name } = namesake;
  function someoneElse() {
    setTaken(name);
    setNamesake(null);
  }
  return html`
    <p><b><bdi>${name}</bdi></b> is on the list already. Is that you?</p>
    <${Failure} message=${error} />
    <div class="buttons">
      <button class="button primary" onClick=${() => run(() => onAnswer(name, namesake))}>Yes, that is me</button>
      <button class="button" onClick=${someoneElse}>No, someone else</button>
    </div>`;
}

/** For an official who has only helped so far. @param {DeskProps} props */
export function PlayingToo({ session, view }) {
  /** @param {() => void} close */
  function question(close) {
    /** @param {string} name @param {Entrant} [listed] */
    async function join(name, listed) {
      if (listed && !listed.unclaimed)
        await session.ask({ type: "give_name", entrant: listed.id, to: view.me.id });
      else await session.ask({ type: "join", ...(listed ? { entrant: listed.id } : { name }) });
      close();
    }
    return html`<${AskOwnName} view=${view} button="Play" onAnswer=${join} />`;
  }
  return (
    view.me.status === "helping" &&
    html`<${Opens} label="I am playing too" title="I am playing too">${question}<//>`
  );
}
