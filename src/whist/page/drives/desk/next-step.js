/** Where the hand stands, and the way to the next. */
import { count } from "../../cards/names.js";
import { html } from "../../shell/ui.js";
import { useCountdown } from "../session.js";
import { Act, AsksFirst } from "./buttons.js";
import { aFewOf, enoughToPlay, namesOf, tablesNumbered } from "./who.js";

/** @import { DeskProps } from "../types.js" */

/** @param {DeskProps} props */
export function Countdown({ session, view }) {
  const seconds = useCountdown(session);
  if (seconds === null) return null;
  const what = view.hand === view.hands ? "The drive ends" : `Hand ${view.hand + 1} begins`;
  return html`
    <div class="spread desk-countdown">
      <p role="timer">${what} by itself in <b>${count(seconds, "second")}</b>.</p>
      <${Act} session=${session} action=${{ type: "hold" }}>Hold it<//>
    </div>`;
}

/** @param {DeskProps} props */
function MoveOn({ session, view }) {
  const { hand, hands, hall } = view;
  const action = /** @type {const} */ ({ type: "move_on", hand });
  const button = { look: "primary large" };
  const asking = { ...button, onYes: () => session.send(action) };
  const begin = `Begin hand ${hand + 1}`;

  if (hand === hands) {
    return html`
      <${AsksFirst} ...${asking} label="Finish, and see the prizes" title="Finish the drive?" yes="Yes, finish">
        No hands can be added afterwards. Scores can still be corrected.
      <//>`;
  }
  if (!enoughToPlay(view))
    return html`<p>Too few are left for another hand. Let someone in, or end the drive.</p>`;
  if (!hall.not_ready.length)
    return html`<${Act} ...${button} session=${session} action=${action}>${begin}<//>`;
  return html`
    <${AsksFirst} ...${asking} label=${begin} title="${begin} now?" yes="Yes, begin">
      The computer will play for ${aFewOf(namesOf(view, hall.not_ready))} until they are back.
    <//>`;
}

/** @param {DeskProps} props */
export function NextStep(props) {
  const { still_playing, hall, hand, cards, desk } = props.view;
  const disputed = desk.disputes.filter((it) => it.hand === hand);
  const notReady =
    hall.not_ready.length > 0 &&
    html`<p>Not ready yet: ${aFewOf(namesOf(props.view, hall.not_ready))}.</p>`;

  if (still_playing.length) {
    if (cards === "real") return html`<h2>Sending the scores…</h2>`;
    const finished = hall.tables.length - still_playing.length;
    return html`
      <h2>${finished} of ${count(hall.tables.length, "table")} finished</h2>
      <p>Still playing: ${tablesNumbered(still_playing)}.</p>
      ${notReady}`;
  }
  if (disputed.length) {
    return html`
      <h2>Every table has a score</h2>
      <p>Before the drive goes on, say which is right where the entries differ.</p>`;
  }
  return html`
    <h2>${cards === "real" ? "Every table has a score" : "Every table has finished"}</h2>
    ${notReady}
    <div class="desk-stack"><${MoveOn} ...${props} /></div>
    <${Countdown} ...${props} />
    ${props.view.paused && html`<p class="spread desk-countdown">Paused: the drive waits for you.</p>`}`;
}
