/** The deal of the day: today's at /daily, and any day's at /daily/DAY. */
import { CardBack } from "../../cards/card.js";
import { count } from "../../cards/names.js";
import { post } from "../../shell/api.js";
import { Problem, Waiting } from "../../shell/frame.js";
import { usePolled } from "../../shell/hooks.js";
import { navigate } from "../../shell/navigation.js";
import { html } from "../../shell/ui.js";
import { Sheet, Sheets, TaskButton } from "../parts.js";
import { clockText, dayText } from "../words.js";
import { DayResults, headline } from "./day-results.js";

/** @import { api } from "../../shell/types.js" */

export const styles = ["room/invitation.css", "coach/coach.css", "coach/duplicate/duplicate.css"];

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** Soon while Hard is playing; now and then for other people's results, and for the day's end. @param {api.DailyShown} daily */
const pause = ({ pending, over }) => (pending ? 1000 : !over && MINUTE_MS);

/** @param {string} day */
const dayBefore = (day) => new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);

/** "at 1:00 AM, in about 14 hours". @param {string} ends */
function whenItEnds(ends) {
  const minutes = Math.max(1, Math.round((Date.parse(ends) - Date.now()) / MINUTE_MS));
  const left = minutes < 90 ? count(minutes, "minute") : `${Math.round(minutes / 60)} hours`;
  const end = new Date(ends);
  const time = end.getHours() || end.getMinutes() ? clockText(ends) : "midnight";
  return `at ${time} by your clock, in about ${left}`;
}

async function play() {
  const { id } = await post("/api/daily");
  navigate(`/table/${id}`);
}

/** @param {{daily: api.DailyShown}} props */
function Day({ daily }) {
  const waiting = daily.status === "new" && !daily.over;
  return html`
    <${Sheet} title=${headline(daily)} class=${waiting && "day-waiting"}>
      ${
        waiting &&
        html`
        <div class="day-packs" aria-hidden="true">${daily.deals.map(() => html`<${CardBack} />`)}</div>
        <p>Everyone gets the same cards today. Take as many tricks as you can.</p>
        <${TaskButton} class="primary large" task=${play}>Play today's deals<//>`
      }
      <${DayResults} daily=${daily} sharing />
    <//>`;
}

/** @param {{ends: string}} props */
const Terms = ({ ends }) => html`
  <section class="panel day-terms">
    <h2>How it is played</h2>
    <ul>
      <li><b>Your first try counts.</b> There is no Hint, no Why? and no taking back during a hand,
        and no second try if you give up.</li>
      <li>
        <b>It is played on honour.</b> Nobody signs in, so nothing can stop a second try under
        another name. Please play once.
      </li>
      <li>
        <b>The cards stay secret until the day ends,</b> ${whenItEnds(ends)}. Until then the deals'
        numbers, reviews, exports and challenges are withheld.
      </li>
    </ul>
  </section>`;

/** @param {{day: string}} props */
function Yesterday({ day }) {
  const { data: daily } = usePolled(`/api/daily/${day}`, pause);
  if (!daily) return null;
  return html`
    <${Sheet} title="Yesterday's deals">
      <p>${headline(daily)}. The cards are no longer secret.</p>
      <${DayResults} daily=${daily} />
    <//>`;
}

/** @param {{day?: string}} props */
export function Page({ day }) {
  const { data: daily, error } = usePolled(day ? `/api/daily/${day}` : "/api/daily", pause);
  if (!daily && !error) return html`<${Waiting} message="Fetching the deals…" />`;
  if (!daily) {
    return html`
      <${Problem} title="These deals did not open" message=${error}>
        ${day && html`<a class="button primary" href="/daily">Today's deals</a>`}
      <//>`;
  }
  const before = dayBefore(daily.day);
  return html`
    <${Sheets} title="Deal of the day" about=${dayText(daily.day)} error=${error} class="duplicate">
      <${Day} daily=${daily} />
      ${!daily.over && html`<${Terms} ends=${daily.ends} /><${Yesterday} day=${before} />`}
      <nav class="buttons" aria-label="Other days">
        ${daily.over && html`<a class="button primary" href="/daily">Today's deals</a>`}
        <a class="button" href="/daily/${daily.over ? before : dayBefore(before)}">The day before</a>
      </nav>
    <//>`;
}
