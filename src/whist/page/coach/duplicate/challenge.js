/** A challenge: taking it up, and the results side by side. */
import { capital, count } from "../../cards/names.js";
import { AskName } from "../../home/questions.js";
import { rulesPage } from "../../learn/links.js";
import { post } from "../../shell/api.js";
import { Problem, Waiting } from "../../shell/frame.js";
import { usePolled } from "../../shell/hooks.js";
import { remember } from "../../shell/memory.js";
import { navigate } from "../../shell/navigation.js";
import { html } from "../../shell/ui.js";
import { Sheet, Sheets } from "../parts.js";
import { Comparison, standing } from "./comparison.js";
import { ChallengeInvitation } from "./invite.js";

/** @import { api } from "../../shell/types.js" */

export const styles = ["room/invitation.css", "coach/coach.css", "coach/duplicate/duplicate.css"];

const POLL_MS = 15_000;

/** For the middle of a sentence. @param {api.ChallengeShown} challenge */
const challengerOf = ({ challenger }) => (challenger === "A friend" ? "a friend" : challenger);

/** @param {{challenge: api.ChallengeShown}} props */
function TakeUp({ challenge }) {
  const { id, deals, game, title, measure, rules, line } = challenge;
  const levels = [...new Set(deals.map(({ level }) => capital(level ?? "normal")))].join(" and ");

  /** @param {string} name */
  async function takeUp(name) {
    const table = await post(`/api/challenges/${id}/table`, { name });
    remember("name", name);
    navigate(`/table/${table.id}`);
  }
  return html`
    <${Sheet} title=${measure === "points" ? "Can you score more points?" : "Can you take more tricks?"}>
      <p>
        You get the very cards that <bdi>${challengerOf(challenge)}</bdi> had, in ${count(deals.length, "deal")} of ${title}.
        The computer plays the other ${rules.players === 2 ? "seat" : "seats"}, at the ${levels} level. Your first try counts.
      </p>
      ${measure === "points" && html`<p class="aside">${line} The computer plays to the score as it stood then.</p>`}
      <${AskName} button="Play" onAnswer=${takeUp} />
      <p class="aside">New to ${title}? <a href=${rulesPage(game, rules)}>The rules take five minutes.</a></p>
    <//>`;
}

/** @param {{challenge: api.ChallengeShown}} props */
function Results({ challenge }) {
  const { status, table, deals, results } = challenge;
  const played = results.some(({ hands }) => hands.some(Boolean));
  const withdrawn = !results.some(({ challenger }) => challenger);
  return html`
    <${Sheet} title=${standing(challenge)}>
      ${played && html`<${Comparison} challenge=${challenge} />`}
      ${withdrawn && html`<p class="aside">The challenger has deleted their data, and their result with it.</p>`}
      ${
        played &&
        deals.some(({ mode }) => mode === "friends") &&
        html`<p class="aside">
          The challenger played with friends, and everyone else plays with the computer.
        </p>`
      }
      ${status === "playing" && html`<a class="button primary" href="/table/${table}">Continue</a>`}
    <//>`;
}

/** @param {{id: string}} props */
export function Page({ id }) {
  const { data: challenge, error } = usePolled(
    `/api/challenges/${id}`,
    (/** @type {api.ChallengeShown} */ { status }) => status === "finished" && POLL_MS,
  );
  if (!challenge) {
    return error
      ? html`<${Problem} title="This challenge did not open" message=${error} />`
      : html`<${Waiting} message="Opening the challenge…" />`;
  }
  const title = challenge.mine ? "Your challenge" : `A challenge from ${challengerOf(challenge)}`;
  return html`
    <${Sheets} title=${title} about="${challenge.title}, with the same cards for everyone, so only the play differs."
      error=${error} class="duplicate">
      <${challenge.status === "new" ? TakeUp : Results} challenge=${challenge} />
      ${
        challenge.status === "finished" &&
        html`
        <${Sheet} title=${challenge.mine ? "Invite your friends" : "Pass it on"}>
          <${ChallengeInvitation} invitation=${challenge} />
        <//>`
      }
    <//>`;
}
