/** The deal of the day: today's at /daily, and any day's at /daily/DAY. */
import { CardBack } from "../../cards/card.js";
import { count } from "../../cards/names.js";
import { get, post } from "../../shell/api.js";
import { Problem, Waiting } from "../../shell/frame.js";
import { useLoaded, usePolled } from "../../shell/hooks.js";
import { navigate } from "../../shell/navigation.js";
import { html } from "../../shell/ui.js";
import { GameChoice, useChosenGame } from "../game-choice.js";
import { dailyPath } from "../links.js";
import { Sheet, Sheets, TaskButton } from "../parts.js";
import { clockText, dayText } from "../words.js";
import { DayResults, headline } from "./day-results.js";

/** @import { api } from "../../shell/types.js" */

export const styles = ["room/invitation.css", "coach/coach.css", "coach/duplicate/duplicate.css"];

const FETCHING = "Fetching the deals…";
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

const AIMS = {
  tricks: "Take as many tricks as you can.",
  points: "Score as many points as you can.",
};

/** @param {string} game */
async function play(game) {
  const { id } = await post(`/api/daily?game=${game}`);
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
        <p>Everyone gets the same cards today. ${AIMS[daily.measure]}</p>
        <${TaskButton} class="primary large" task=${() => play(daily.game)}>Play today's deals<//>`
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

/** @param {{game: string, day: string}} props */
function Yesterday({ game, day }) {
  const { data: daily } = usePolled(`/api${dailyPath(game, day)}`, pause);
  if (!daily) return null;
  return html`
    <${Sheet} title="Yesterday's deals">
      <p>${headline(daily)}. The cards are no longer secret.</p>
      <${DayResults} daily=${daily} />
    <//>`;
}

/** @param {{daily: api.DailyShown}} props */
function Days({ daily }) {
  const { game, over } = daily;
  const before = dayBefore(daily.day);
  return html`
    <${Day} daily=${daily} />
    ${!over && html`<${Terms} ends=${daily.ends} /><${Yesterday} game=${game} day=${before} />`}
    <nav class="buttons" aria-label="Other days">
      ${over && html`<a class="button primary" href=${dailyPath(game)}>Today's deals</a>`}
      <a class="button" href=${dailyPath(game, over ? before : dayBefore(before))}>The day before</a>
    </nav>`;
}

async function gamesOffered() {
  /** @type {api.GamesOffered} */
  const { games } = await get("/api/games?sets=false");
  return games.map(({ name, title }) => ({ game: name, title }));
}

/** @param {{games: {game: string, title: string}[], day?: string}} props */
function AnyGame({ games, day }) {
  const [chosen, choose] = useChosenGame();
  const { game } = games.find((each) => each.game === chosen) ?? games[0];
  const { data: daily, error } = usePolled(`/api${dailyPath(game, day)}`, pause);
  if (error && !daily) return html`<${NotOpened} error=${error} day=${day} />`;
  return html`
    <${Sheets} title="Deal of the day" about=${daily ? dayText(daily.day) : FETCHING} error=${error}
      class="duplicate">
      <${GameChoice} games=${games} game=${game} onChange=${choose} />
      ${daily && html`<${Days} key=${game} daily=${daily} />`}
    <//>`;
}

/** @param {{error: string, day?: string}} props */
const NotOpened = ({ error, day }) => html`
  <${Problem} title="These deals did not open" message=${error}>
    ${day && html`<a class="button primary" href="/daily">Today's deals</a>`}
  <//>`;

/** @param {{day?: string}} props */
export function Page({ day }) {
  const { data: games, error } = useLoaded(gamesOffered);
  if (games) return html`<${AnyGame} games=${games} day=${day} />`;
  return error ? html`<${NotOpened} error=${error} />` : html`<${Waiting} message=${FETCHING} />`;
}
