/** What is waiting for an official's word: disputes, latecomers, new devices and slow players. */
import { Failure } from "../../shell/fields.js";
import { html, useEffect, useRef, useState } from "../../shell/ui.js";
import { inAList, nameIn } from "../words.js";
import { Act, AsksFirst } from "./buttons.js";
import { lineAt, useHand } from "./sheet.js";
import { Pair } from "./tile.js";
import { peopleWho } from "./who.js";

/**
 * @import { api } from "../../shell/types.js"
 * @import { DeskProps } from "../types.js"
 * @import { Which } from "./corrections.js"
 */

/**
 * These come below the score keys, so as never to move them. That may be out of sight, so a button
 * in the window's corner then leads here.
 * @param {{title: string, summons: string, children: import("../../shell/ui.js").Children}} props
 */
function Urgent({ title, summons, children }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const [below, setBelow] = useState(false);
  useEffect(() => {
    const sight = new IntersectionObserver(
      ([it]) => setBelow(!it.isIntersecting && it.boundingClientRect.top > 0),
      { rootMargin: "0px 0px -60px" },
    );
    if (panel.current) sight.observe(panel.current);
    return () => sight.disconnect();
  }, []);
  const show = () => panel.current?.scrollIntoView({ block: "nearest" });
  return html`
    <section class="panel paper desk-urgent" ref=${panel}>
      <h2 aria-live="polite">${title}</h2>
      ${children}
    </section>
    ${below && html`<button class="button primary desk-summons" onClick=${show}>${summons} ↓</button>`}`;
}

/** @param {DeskProps & {dispute: api.Dispute, correct: (which: Which) => void}} props */
function Dispute({ dispute: { hand, table, entries }, correct, ...props }) {
  const { session, view } = props;
  const { lines, error } = useHand(props, hand);
  const replaces = entries[0].north_south;

  /** @param {number} northSouth */
  function option(northSouth) {
    const who = entries.filter((it) => it.north_south === northSouth);
    const line = { ...lineAt(lines, table), north_south: northSouth };
    const action = { type: "score", hand, table, north_south: northSouth, replaces };
    return html`
      <${Act} key=${northSouth} session=${session} action=${action} look="desk-entry">
        <${Pair} line=${line} side="NS" /> <${Pair} line=${line} side="EW" />
        <span>As entered by ${inAList(who.map(({ by }) => nameIn(view.hall, by)))}</span>
      <//>`;
  }
  return html`
    <${Urgent} title="Hand ${hand}, table ${table}: which score is right?" summons="Two scores differ">
      <${Failure} message=${error} />
      <div class="desk-stack">
        ${lines && [...new Set(entries.map((it) => it.north_south))].map(option)}
        <button class="button" onClick=${() => correct({ hand, table })}>Another score</button>
      </div>
    <//>`;
}

/** @param {DeskProps & {correct: (which: Which) => void}} props */
export const Disputes = (props) =>
  props.view.desk.disputes.map(
    (it) => html`<${Dispute} key="${it.hand} ${it.table}" ...${props} dispute=${it} />`,
  );

/** @param {DeskProps} props */
export function Latecomers({ session, view }) {
  const waiting = peopleWho(view, "waiting");
  if (!waiting.length) return null;
  const last = view.hand === view.hands;
  return html`
    <${Urgent} title="Waiting to be let in" summons="Someone has come late">
      <p>${last ? "This is the last hand, so there is none left for them." : "They play from the next hand."}</p>
      <ul class="desk-lines">
        ${waiting.map(
          ({ id: entrant, name }) => html`
            <li key=${entrant} class="spread">
              <bdi>${name}</bdi>
              <${Act} session=${session} action=${{ type: "admit", entrant }} look="primary"
                aria-label="Let in ${name}">Let in<//>
            </li>`,
        )}
      </ul>
    <//>`;
}

/** A name that is in use has probably been tapped by mistake, and on screens its cards would go too. @param {DeskProps & {wanted: api.NameWanted}} props */
function NewDevice({ session, view, wanted: { entrant: to, asks_for: entrant, in_use } }) {
  const name = html`<b><bdi>${nameIn(view.hall, entrant)}</bdi></b>`;
  const action = /** @type {const} */ ({ type: "give_name", entrant, to });
  const said = `Hand it over to number ${to}`;
  return html`
    <li class="spread">
      <span>
        <b>Number ${to}</b> asks to be ${name}${in_use && ", whose own device is still connected"}.
      </span>
      ${
        in_use
          ? html`
            <${AsksFirst} label="Hand it over" aria-label=${said} title="Is it the right name?"
              yes="Yes, hand it over" onYes=${() => session.send(action)}>
              Another device is still open as ${name}. It will lose the name${view.cards === "screen" && `, and number ${to} will see its cards`}.
              If someone has tapped the wrong name, refuse it instead.
            <//>`
          : html`<${Act} session=${session} action=${action} look="primary" aria-label=${said}>Hand it over<//>`
      }
      <${Act} session=${session} action=${{ type: "leave", entrant: to }}
        aria-label="Refuse number ${to}">Refuse<//>
    </li>`;
}

/** The number is on the device's own screen, and tells two apart that ask for one name. @param {DeskProps} props */
export function NewDevices(props) {
  const { asking } = props.view.desk;
  if (!asking.length) return null;
  return html`
    <${Urgent} title="On another phone or tablet" summons="Someone needs their name">
      <p>Look at their screen first. The name and its score go to the device that shows this number.</p>
      <ul class="desk-lines desk-asking">
        ${asking.map((it) => html`<${NewDevice} key=${it.entrant} ...${props} wanted=${it} />`)}
      </ul>
    <//>`;
}

/** @param {DeskProps} props */
export function SlowPlayers({ session, view: { hall, paused } }) {
  const slow = hall.progress.filter((it) => it.slow && it.waiting_for !== null);
  if (!slow.length || paused) return null;
  return html`
    <${Urgent} title="Holding things up" summons="A table is held up">
      <p>If you go on without someone, the computer plays for them until they are back.</p>
      <ul class="desk-lines">
        ${slow.map(
          ({ number, waiting_for: entrant }) => html`
            <li key=${entrant} class="spread">
              <span><bdi>${nameIn(hall, entrant)}</bdi>, table\u00a0${number}</span>
              <${Act} session=${session} action=${{ type: "go_on_without", entrant }}
                aria-label="Go on without ${nameIn(hall, entrant)}">Go on without<//>
            </li>`,
        )}
      </ul>
    <//>`;
}
