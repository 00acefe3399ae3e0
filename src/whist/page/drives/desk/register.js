/** Ticking off a list of names as people come in, and taking off those who have not. */
import { count } from "../../cards/names.js";
import { recall, remember } from "../../shell/memory.js";
import { html, useState } from "../../shell/ui.js";
import { AsksFirst, Opens } from "./buttons.js";
import { aFewOf, peopleWho } from "./who.js";

/** @import { DeskProps, DeskView } from "../types.js" */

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
  const listed = toTick(view);
  const missing = listed.filter(({ id }) => !ticks.includes(id));

  /** @param {number} id */
  function toggle(id) {
    const after = ticks.includes(id) ? ticks.filter((it) => it !== id) : [...ticks, id];
    remember(keyOf(view), after);
    setTicks(after);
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
    <div class="desk-beside desk-ticked">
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
