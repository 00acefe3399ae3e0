/** One day's tricks, beside Hard's and other people's. */
import { count } from "../../cards/names.js";
import { classes, html } from "../../shell/ui.js";
import { ExportLink } from "../links.js";
import { Ledger } from "../parts.js";
import { ShareLink } from "../share.js";
import { ChallengeButton } from "./invite.js";

/** @import { api } from "../../shell/types.js" */

/** @param {api.DailyShown} daily */
export function headline({ status, total, deals, over }) {
  if (status === "new") return over ? "You did not play these deals" : "Four deals are waiting";
  if (status === "given_up") return "You gave these deals up";
  const played = deals.filter(({ tricks }) => tricks !== null).length;
  if (!total) return `You have played ${played} of ${deals.length} deals`;
  const took = `You took ${count(total.tricks ?? 0, "trick")}`;
  if (total.hard === null) return took;
  const lead = (total.tricks ?? 0) - total.hard;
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
function figures({ tricks, hard, others }) {
  if (tricks === null) return html`<td colspan="4" class="aside">Not played</td>`;
  return html`
    <td><b class=${classes("figure", hard !== null && tricks > hard && "best")}>${tricks}</b></td>
    <td>${hard ?? "…"}</td>
    <td>${others?.mean?.toFixed(1) ?? "–"}</td>
    <td>${others?.best ?? "–"}</td>`;
}

/** @param {{daily: api.DailyShown}} props */
const TricksTaken = ({ daily: { day, deals, total, pending, over } }) => html`
  <${Ledger} label="Tricks taken on ${day}"
    head=${["Tricks in", "You", "Hard", "Others' average", "Others' best"]}
    rows=${deals.map((deal, at) => [`Deal\u00a0${at + 1}`, figures(deal)])}
    inAll=${total && [figures(total)]} />
  ${total && html`<p>${placing(total, over)}</p>`}
  <p class="aside">
      ${pending ? "Hard is still playing your cards…" : "Hard, the strongest computer player, had your seat and your cards."}
  </p>`;

/**
 * Once the day is over: a review of each deal that was played, and a game of any other, unless it
 * still waits at the day's own table.
 * @param {{daily: api.DailyShown}} props
 */
function OpenDeals({ daily: { deals, status } }) {
  const hands = deals.flatMap(({ hand_id }) => hand_id ?? []);
  return html`
    <div class="buttons compact">
      ${deals.map(({ hand_id, deal_number }, at) =>
        hand_id
          ? html`<a class="button" href="/review/${hand_id}">Review deal ${at + 1}</a>`
          : status !== "playing" &&
            html`<a class="button" href="/deal/${deal_number}">Play deal ${at + 1}</a>`,
      )}
      ${hands.length > 0 && html`<${ChallengeButton} hands=${hands} /><${ExportLink} hands=${hands} />`}
    </div>`;
}

/** @param {{daily: api.DailyShown, sharing?: boolean}} props */
export const DayResults = ({ daily, sharing = false }) => html`
  ${daily.deals[0].tricks !== null && html`<${TricksTaken} daily=${daily} />`}
  ${
    sharing &&
    daily.share &&
    html`<${ShareLink} label="Share your result (it spoils nothing)" message=${daily.share}
      path="/daily" />`
  }
  ${
    daily.status === "playing" &&
    html`<p class="day-onward"><a class="button primary" href="/table/${daily.table}">Continue</a></p>`
  }
  ${daily.over && html`<${OpenDeals} daily=${daily} />`}`;
