/** Entering a table's score from a phone, correcting it, or disagreeing with it. */
import { otherSide, sideOf } from "../../cards/names.js";
import { get } from "../../shell/api.js";
import { useLoaded } from "../../shell/hooks.js";
import { html, useState } from "../../shell/ui.js";
import { ScoreControl } from "../score.js";
import { nameIn, tricksOf } from "../words.js";
import { called, onItsWay, opponentsOf } from "./own.js";

/**
 * @import { CardLine, DriveView, OwnProps } from "../types.js"
 * @typedef {OwnProps & {line: CardLine & {seat: string}}} Props
 */

/** Who said what. Only the hall has that, which a player fetches just for this. @param {Props} props */
function Dispute({ session, view, line }) {
  /** @type {{data?: DriveView}} */
  const { data } = useLoaded(() => get(`${session.path}?hall=true`), [view.version]);
  const hall = data?.hand === line.hand ? data.hall : null;
  const table = hall?.tables.find(({ number }) => number === line.table);
  const said = (hall && table ? [table, ...table.disputes] : []).map(({ by, north_south }) => {
    const who = hall && by !== view.me.id ? called(nameIn(hall, by)) : "You";
    return html` ${who} gave your side <b>${tricksOf(sideOf(line.seat), north_south ?? 0)}</b>.`;
  });
  return html`
    <p class="player-banner" role="alert">
      <b>The scores differ.</b>${said} Tap the right number, or leave it for the organiser to
      settle.
    </p>`;
}

/** @param {Props} props */
export function TableScore({ session, view, line }) {
  const [changing, setChanging] = useState(false);
  const { hand, table, tricks, entered_by, disputed } = line;
  const side = sideOf(line.seat);
  const stored = tricks === null ? null : tricksOf(side, tricks);
  const own = entered_by === view.me.name;
  const sent = onItsWay(session, "score");
  const sending = sent?.hand === hand && sent.table === table ? sent.north_south : null;
  const mayReplace = own || view.desk !== null;

  /** @param {number} north_south */
  function onScore(north_south) {
    const replaces = stored === null || mayReplace ? (sending ?? stored) : null;
    if (table) session.send({ type: "score", hand, table, north_south, replaces });
    setChanging(false);
  }

  if (stored !== null && sending === null && !disputed && !changing) {
    return html`
      <div class="spread player-entered">
        <p role="status">Entered by ${own ? "you" : called(entered_by)}.</p>
        <button class="button" onClick=${() => setChanging(true)}>
          ${mayReplace ? "Change it" : "That is not right"}
        </button>
      </div>`;
  }
  const names = { [side]: `you and ${called(line.partner)}`, [otherSide(side)]: opponentsOf(line) };
  const keeping = html`
    ${!mayReplace && html`<p class="aside">A different number goes to the organiser to settle.</p>`}
    <button class="button" onClick=${() => setChanging(false)}>Leave it as it is</button>`;
  return html`
    ${disputed && html`<${Dispute} session=${session} view=${view} line=${line} />`}
    <section class="player-place" aria-label="Your table's score">
      <${ScoreControl} names=${names} side=${side} onScore=${onScore}
        northSouth=${sending ?? (disputed ? null : stored)} />
      ${sending !== null && html`<p class="aside">Sending…</p>`}
      ${changing && !disputed && keeping}
    </section>`;
}
