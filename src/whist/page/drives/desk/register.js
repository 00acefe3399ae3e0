/** Ticking off a list of names as people come in, and taking off those who have not. */
import { count } from "../../cards/names.js";
import { dayText } from "../../coach/words.js";
import { get, messageOf } from "../../shell/api.js";
import { Failure } from "../../shell/fields.js";
import { useLoaded } from "../../shell/hooks.js";
import { recall, remember } from "../../shell/memory.js";
import { html, useState } from "../../shell/ui.js";
import { byName } from "../words.js";
import { AsksFirst, NameButton, Opens } from "./buttons.js";
import { aFewOf, peopleWho } from "./who.js";

/**
 * @import { api } from "../../shell/types.js"
 * @import { DeskProps, DeskView } from "../types.js"
 */

/** Those who have played in the season, and are not on the list. @param {DeskProps["session"]} session @param {DeskView} view @returns {api.Regular[]} */
export function useRegulars(session, view) {
  const { data } = useLoaded(
    async () => (view.season === view.id ? null : get(`${session.path}/regulars`)),
    [view.hall.people.map(({ name }) => name).join("\n")],
  );
  return [...(data?.regulars ?? [])].sort(byName);
}

/** @param {{session: DeskProps["session"], regulars: api.Regular[], onAdded?: (name: string) => void}} props */
export function Regulars({ session, regulars, onAdded }) {
  const [tapped, setTapped] = useState(/** @type {string[]} */ ([]));
  const [error, setError] = useState("");
  // The names stay where they are, so that none slides under the next tap.
  const [shown] = useState(regulars);

  /** @param {string} name */
  async function add(name) {
    setTapped((before) => [...before, name]);
    setError("");
    try {
      await session.ask({ type: "add", names: [name] });
      onAdded?.(name);
    } catch (failure) {
      setTapped((before) => before.filter((it) => it !== name));
      setError(messageOf(failure));
    }
  }
  /** @param {api.Regular} regular */
  function line({ name, drives, last_came }) {
    const added = tapped.includes(name) || !regulars.some((it) => it.name === name);
    return html`
      <${NameButton} key=${name} name=${name} disabled=${added} onClick=${() => add(name)}
        note=${added ? "Added" : `${count(drives, "drive")}, last on ${dayText(last_came)}`} />`;
  }
  return html`
    <p>Tap whoever has come tonight.</p>
    <${Failure} message=${error} />
    <ul class="desk-names">${shown.map(line)}</ul>`;
}

/** @param {DeskView} view */
const keyOf = (view) => `ticked.${view.id}`;

/** @param {DeskView} view */
const ticksOf = (view) => recall(keyOf(view), /** @type {number[]} */ ([]));

/** Whoever has joined on a device needs no tick. @param {DeskView} view */
const toTick = (view) => peopleWho(view, "playing").filter((it) => !it.has_device);

/** Those who were passed over by a ticking that has been begun. @param {DeskView} view */
export function notTicked(view) {
  const ticks = ticksOf(view);
  return ticks.length ? toTick(view).filter(({ id }) => !ticks.includes(id)) : [];
}

/** @param {DeskProps & {close: () => void}} props */
function Ticks({ session, view, close }) {
  const [ticks, setTicks] = useState(() => ticksOf(view));
  const regulars = useRegulars(session, view);
  const listed = toTick(view);
  const missing = listed.filter(({ id }) => !ticks.includes(id));

  /** @param {number} id */
  function toggle(id) {
    setTicks((before) => {
      const after = before.includes(id) ? before.filter((it) => it !== id) : [...before, id];
      remember(keyOf(view), after);
      return after;
    });
  }
  /** @param {string} name */
  function tickNewcomer(name) {
    const added = session.view?.hall?.people.find((it) => it.name === name);
    if (added) toggle(added.id);
  }
  function takeOff() {
    for (const { id: entrant } of missing) session.send({ type: "leave", entrant });
    remember(keyOf(view), null);
    close();
  }
  return html`
    <p>Tick each name as its owner comes in. The ticks are kept if you close this.</p>
    <ul class="desk-names">
      ${listed.map(
        ({ id, name }) => html`
          <li key=${id}>
            <label class="button desk-tick">
              <input type="checkbox" checked=${ticks.includes(id)} onChange=${() => toggle(id)} />
              <bdi>${name}</bdi>
            </label>
          </li>`,
      )}
    </ul>
    ${
      regulars.length > 0 &&
      html`<h3>From earlier weeks</h3><${Regulars} session=${session} regulars=${regulars} onAdded=${tickNewcomer} />`
    }
    <div class="spread desk-beside desk-ticked">
      <p role="status"><b>${listed.length - missing.length} of ${listed.length}</b> ticked.</p>
      ${
        missing.length > 0 &&
        missing.length < listed.length &&
        html`
          <${AsksFirst} label="Take off the ${missing.length} not ticked" look="primary" onYes=${takeOff}
            title="Take off ${count(missing.length, "name")}?" yes="Yes, take them off">
            ${aFewOf(missing.map(({ name }) => name))} will not play.
          <//>`
      }
    </div>`;
}

/** @param {DeskProps} props */
export const Register = (props) =>
  toTick(props.view).length > 1 &&
  html`
    <${Opens} label="Tick off who has come" title="Who has come?" wide>
      ${(/** @type {() => void} */ close) => html`<${Ticks} ...${props} close=${close} />`}
    <//>`;
