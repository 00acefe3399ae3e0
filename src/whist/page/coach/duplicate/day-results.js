/** One day's results, beside Hard's and other people's. */
import { capital } from "../../cards/names.js";
import { figure } from "../../games/shared/figures.js";
import { post } from "../../shell/api.js";
import { navigate } from "../../shell/navigation.js";
import { classes, html } from "../../shell/ui.js";
import { dailyPath, ExportLink } from "../links.js";
import { average, gained, MEASURED, outcomeOf } from "../measure.js";
import { Ledger, TaskButton } from "../parts.js";
import { ShareLink } from "../share.js";
import { ChallengeButton } from "./invite.js";

/** @import { api } from "../../shell/types.js" */

/** @param {api.DailyShown} daily */
export function headline({ status, total, deals, over, measure }) {
  if (status === "new") return over ? "You did not play these deals" : "Four deals are waiting";
  if (status === "given_up") return "You gave these deals up";
  const played = deals.filter(({ tricks }) => tricks !== null).length;
  if (!total) return `You have played ${played} of ${deals.length} deals`;
  const took = `You ${gained(outcomeOf(total), measure)}`;
  if (total.hard === null) return took;
  const lead = outcomeOf(total) - total.hard;
  if (!lead) return `${took}, as many as Hard`;
  return `${took}, ${Math.abs(lead)} ${lead > 0 ? "more" : "fewer"} than Hard`;
}

/** @param {NonNullable<api.DailyShown["total"]>} total @param {boolean} over */
function placing({ rank, others }, over) {
  if (rank === null) return "You finished after the day ended, so you have no place in its order.";
  if (!others?.players)
    return over ? "Nobody else finished." : "You are the first to finish today.";
  return `Your place${over ? "" : " so far"}: ${rank} of ${others.players + 1} players.`;
}

/** @param {api.DailyDeal | api.DailyTotal} result */
function figures(result) {
  const { tricks, hard, others } = result;
  if (tricks === null) return html`<td colspan="4" class="aside">Not played</td>`;
  const [own, best] = [outcomeOf(result), others?.best ?? null];
  return html`
    <td><b class=${classes("figure", hard !== null && own > hard && "best")}>${figure(own)}</b></td>
    <td>${hard === null ? "…" : figure(hard)}</td>
    <td>${average(others?.mean)}</td>
    <td>${best === null ? "–" : figure(best)}</td>`;
}

/** @param {{daily: api.DailyShown}} props */
const Outcomes = ({ daily: { day, deals, total, pending, over, measure } }) => html`
  <${Ledger} label="${MEASURED[measure]} on ${day}"
    head=${[`${capital(measure)} in`, "You", "Hard", "Others' average", "Others' best"]}
    rows=${deals.map((deal, at) => [`Deal\u00a0${at + 1}`, figures(deal)])}
    inAll=${total && [figures(total)]} />
  ${total && html`<p>${placing(total, over)}</p>`}
  <p class="aside">
      ${pending ? "Hard is still playing your cards…" : "Hard, the strongest computer player, had your seat and your cards."}
  </p>`;

/** Under the usual rules, or the number would give other cards. @param {string} game @param {string | null} deal */
async function playDeal(game, deal) {
  const { id } = await post("/api/tables", { mode: "solo", game, deal, level: "hard" });
  navigate(`/table/${id}`);
}

/**
 * Once the day is over: a review of each deal that was played, and a game of any other, unless it
 * still waits at the day's own table.
 * @param {{daily: api.DailyShown}} props
 */
function OpenDeals({ daily: { game, deals, status } }) {
  const hands = deals.flatMap(({ hand_id }) => hand_id ?? []);
  return html`
    <div class="buttons compact">
      ${deals.map(({ hand_id, deal_number }, at) =>
        hand_id
          ? html`<a class="button" href="/review/${hand_id}">Review deal ${at + 1}</a>`
          : status !== "playing" &&
            html`<${TaskButton} task=${() => playDeal(game, deal_number)}>Play deal ${at + 1}<//>`,
      )}
      ${hands.length > 0 && html`<${ChallengeButton} hands=${hands} />`}
      ${hands.length > 0 && game === "whist" && html`<${ExportLink} hands=${hands} />`}
    </div>`;
}

/** @param {{daily: api.DailyShown, sharing?: boolean}} props */
export const DayResults = ({ daily, sharing = false }) => html`
  ${daily.deals[0].tricks !== null && html`<${Outcomes} daily=${daily} />`}
  ${
    sharing &&
    daily.share &&
    html`<${ShareLink} label="Share your result (it spoils nothing)" message=${daily.share}
      path=${dailyPath(daily.game)} />`
  }
  ${
    daily.status === "playing" &&
    html`<p class="day-onward"><a class="button primary" href="/table/${daily.table}">Continue</a></p>`
  }
  ${daily.over && html`<${OpenDeals} daily=${daily} />`}`;
