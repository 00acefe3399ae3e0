/** The desk while the drive is under way. */
import { useRedraw } from "../../shell/hooks.js";
import { html, useRef } from "../../shell/ui.js";
import { PlayingToo } from "../own-name.js";
import { HeldSwitch } from "../setup/terms.js";
import { Standings } from "../standings.js";
import { Trump } from "../trump.js";
import { KINDS, seatName } from "../words.js";
import { Disputes, Latecomers, NewDevices, SlowPlayers } from "./attention.js";
import { Act, NameButton, Opens } from "./buttons.js";
import { Corrections } from "./corrections.js";
import { Invitation } from "./invitation.js";
import { More } from "./more.js";
import { AddNames } from "./names.js";
import { NextStep } from "./next-step.js";
import { nextToScore, Pad } from "./pad.js";
import { Pairs } from "./pairs.js";
import { People } from "./people.js";
import { lineAt, scoreInWords, thisHand } from "./sheet.js";
import { NextSeats, RealTables, ScreenTables } from "./tables.js";
import { Tabs } from "./tabs.js";
import { organises, peopleWho, tablesNumbered } from "./who.js";

/**
 * @import { DeskProps } from "../types.js"
 * @import { Line } from "./sheet.js"
 * @typedef {DeskProps & {correct: (which: import("./corrections.js").Which) => void}} Props
 */

/** @param {DeskProps} props */
const ThisHand = ({ session, view: { hand, hands, trump, dealer, paused } }) => html`
  <section class="panel spread desk-start" aria-label="This hand">
    <p class="desk-headline" role="status">
      <span>Hand ${hand} of ${hands}</span> <${Trump} trump=${trump} />
      <span class="aside">${paused ? "Paused: no new hand will begin" : `${seatName(dealer ?? "N")} deals`}</span>
    </p>
    <${Act} session=${session} action=${{ type: paused ? "resume" : "pause" }} look=${paused && "primary"}>
      ${paused ? "Carry on" : "Pause for tea"}
    <//>
  </section>`;

/** @param {DeskProps} props */
function OwnTable({ view: { id, me, hall, cards } }) {
  const own = hall.tables.find(({ seats }) => Object.values(seats).includes(me.id));
  if (cards === "real" || me.status !== "playing" || !own || me.ready) return null;
  return html`
    <a class="button primary large" href="/drive/${id}/play">
      ${own.finished ? "Go to my game, to say I am ready" : `Play my hand at table ${own.number}`}
    </a>`;
}

/** @param {DeskProps & {close: () => void}} props */
function Latecomer({ close, ...props }) {
  const gone = peopleWho(props.view, "left");
  /** @param {import("../types.js").Entrant} person */
  function back({ id: entrant, name }) {
    function onClick() {
      props.session.send({ type: "admit", entrant });
      close();
    }
    return html`<${NameButton} key=${entrant} name=${name} onClick=${onClick} />`;
  }
  return html`
    <p>They play from the next hand. To put them into this one, use <b>Change the seats</b>.</p>
    <${AddNames} ...${props} onAdded=${close} />
    ${gone.length > 0 && html`<h3>Or tap someone who has come back</h3><ul class="desk-names">${gone.map(back)}</ul>`}`;
}

/** @param {DeskProps} props */
const Company = (props) => html`
  <div class="buttons desk-row">
    ${
      props.view.cards === "real" &&
      html`
        <${Opens} label="Add a latecomer" title="Add a latecomer">
          ${(/** @type {() => void} */ close) => html`<${Latecomer} ...${props} close=${close} />`}
        <//>`
    }
    <${Opens} label="Show the code" title="Join this drive">${() => html`<${Invitation} ...${props} />`}<//>
    <${PlayingToo} ...${props} />
  </div>
  <${People} ...${props} />`;

/** @param {DeskProps} props */
const Scores = ({ session, view }) => html`
  <${HeldSwitch} value=${view.standings_held} disabled=${!organises(view)}
    onChange=${(/** @type {boolean} */ held) => session.send({ type: "configure", standings_held: held })} />
  <${Standings} view=${view} />`;

/** @param {{line?: Line, onChange: () => void}} props */
const JustEntered = ({ line, onChange }) =>
  line &&
  line.north_south !== null &&
  html`
    <div class="spread desk-entered">
      <p role="status"><b>Table ${line.table}:</b> ${scoreInWords(line, line.north_south)}.</p>
      <button class="button" onClick=${onChange}>Change</button>
    </div>`;

/** Which table the pad is at, and which it last entered. Each hand, or set of tables, starts afresh. @param {number} hand @param {Line[]} lines */
function usePad(hand, lines) {
  const redraw = useRedraw();
  const pad = useRef({ of: "", table: 1, entered: 0 });
  const of = `${hand}: ${lines.map(({ table }) => table)}`;
  if (pad.current.of !== of)
    pad.current = { of, table: nextToScore(lines, 0) || lines[0].table, entered: 0 };
  /** @param {{table?: number, entered?: number}} change */
  function move(change) {
    Object.assign(pad.current, change);
    redraw();
  }
  return { ...pad.current, move };
}

/** @param {Props} props */
export function Running({ correct, ...props }) {
  const { view } = props;
  const { hand } = view;
  const real = view.cards === "real";
  const lines = thisHand(props);
  const { table, entered, move } = usePad(hand, lines);
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const lacking = lines.filter((line) => line.north_south === null).map((line) => line.table);
  const scoring = real && lacking.length > 0;

  /** @param {Line} line */
  function onTap(line) {
    if (line.north_south !== null) return correct({ hand, table: line.table });
    move({ table: line.table });
    panel.current?.scrollIntoView({ block: "nearest" });
  }
  const tables = real
    ? html`<${NextSeats} view=${view} /><${RealTables} ...${props} lines=${lines} atPad=${table} onTap=${onTap} />`
    : html`<${ScreenTables} view=${view} lines=${lines} />`;
  const parts = {
    Tables: tables,
    People: html`<${Company} ...${props} />`,
    Partners: KINDS[view.kind].fixedPairs && html`<${Pairs} ...${props} />`,
    Standings: html`<${Scores} ...${props} />`,
    Corrections: real && html`<${Corrections} ...${props} correct=${correct} />`,
    More: html`<${More} ...${props} />`,
  };
  return html`
    <${ThisHand} ...${props} />
    <div class="desk-columns">
      <div class="desk-now">
        <${OwnTable} ...${props} />
        <section class="panel paper" ref=${panel} aria-label="What to do next">
          ${
            scoring
              ? html`<${Pad} key=${hand} ...${props} lines=${lines} table=${table}
                  onTable=${(/** @type {number} */ table) => move({ table })}
                  onEntered=${(/** @type {number} */ entered) => move({ entered })} />`
              : html`<${NextStep} key=${hand} ...${props} />`
          }
          ${scoring && html`<p class="spread desk-entered">No score yet: ${tablesNumbered(lacking)}.</p>`}
          ${entered > 0 && html`<${JustEntered} line=${lineAt(lines, entered)} onChange=${() => correct({ hand, table: entered })} />`}
        </section>
        <${Disputes} ...${props} correct=${correct} />
        <${SlowPlayers} ...${props} />
        <${NewDevices} ...${props} />
        <${Latecomers} ...${props} />
      </div>
      <${Tabs} parts=${parts} />
    </div>`;
}
