import { count } from "../../cards/names.js";
import { get } from "../../shell/api.js";
import { useLoaded } from "../../shell/hooks.js";
import { html } from "../../shell/ui.js";
import { Sheet } from "../parts.js";
import { dayText } from "../words.js";

/** @param {import("../../shell/types.js").api.ChallengeListed} challenge */
const Entry = ({ id, title, challenger, mine, hands, players, created }) => html`
  <li class="entry">
    <span>
      <b>${mine ? "Your challenge" : html`From <bdi>${challenger}</bdi>`}</b>
      <span class="aside">
        ${count(hands, "deal")} of ${title} · ${dayText(created)} · taken up by ${players || "nobody yet"}
      </span>
    </span>
    <a class="button" href="/challenge/${id}">Results</a>
  </li>`;

/** The challenges that the person made or took up, if any. */
export function Challenges() {
  const { data: challenges = [], error } = useLoaded(() => get("/api/me/challenges"));
  if (!challenges.length && !error) return null;
  return html`
    <${Sheet} title="Challenges" error=${error}>
      <ul class="entries">${challenges.map(Entry)}</ul>
    <//>`;
}
