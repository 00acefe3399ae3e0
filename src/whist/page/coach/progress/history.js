/** Past hands, game by game. */

import { capital, count } from "../../cards/names.js";
import { figure } from "../../games/shared/figures.js";
import { get } from "../../shell/api.js";
import { edition } from "../../shell/edition.js";
import { useLoaded } from "../../shell/hooks.js";
import { useKept } from "../../shell/place.js";
import { html } from "../../shell/ui.js";
import { ChallengeButton } from "../duplicate/invite.js";
import { dailyPath, ExportLink, ReviewLink } from "../links.js";
import { amount } from "../measure.js";
import { Marks, Sheet, Trump } from "../parts.js";
import { botsIn, clockText, dayText } from "../words.js";

/** @import { api } from "../../shell/types.js" */

const GAMES_AT_A_TIME = 6;
const HANDS_AT_A_TIME = 200;
const KINDS = {
  practice: "Practice",
  daily: "Deal of the day",
  challenge: "A challenge",
  drive: "A whist drive",
};

/** The newest game first, each with its oldest hand first. @param {api.PastHand[]} hands */
function intoGames(hands) {
  /** @type {Map<string, api.PastHand[]>} */
  const games = new Map();
  for (const hand of hands) games.set(hand.game, [hand, ...(games.get(hand.game) ?? [])]);
  return [...games.values()];
}

/** Fetches hands until there is a game more than wanted, which shows that the others are whole. @param {string} game @param {number} wanted */
async function fetchGames(game, wanted) {
  /** @type {api.PastHand[]} */
  const hands = [];
  for (;;) {
    const page = await get(
      `/api/me/history?game=${game}&offset=${hands.length}&limit=${HANDS_AT_A_TIME}`,
    );
    hands.push(...page.hands);
    const games = intoGames(hands);
    if (games.length > wanted || hands.length >= page.total) return games;
  }
}

/** @param {api.PastHand[]} hands */
function gameName(hands) {
  const { kind, mode, won_game, absent } = hands[hands.length - 1];
  if (kind && kind !== "game") return KINDS[kind];
  if (absent) return "Played for you by the computer";
  const outcome = won_game === null ? "Unfinished" : won_game ? "Won" : "Lost";
  if (botsIn(hands)) return `${outcome}, at a table with ${botsIn(hands)}`;
  const levels = new Intl.ListFormat("en-GB").format(
    new Set(hands.map(({ level }) => capital(level ?? "normal"))),
  );
  return `${outcome} ${mode === "friends" ? "with friends" : `against ${levels}`}`;
}

/** @param {{hand: api.PastHand, number: number}} props */
const HandLine = ({ hand: { id, trump, tricks, points, par, marks }, number }) => html`
  <li class="entry">
    <span>
      Hand ${number}: <b>${points === null ? amount(tricks, "tricks") : amount(points, "points")}</b>
      <span class="aside"><${Trump} trump=${trump} />${par !== null && ` · Hard ${points === null ? "took" : "scored"} ${figure(par)}`}</span>
      <${Marks} marks=${marks} />
    </span>
    <${ReviewLink} class="button" hand=${id} />
  </li>`;

/** @param {{hands: api.PastHand[], game: string, open: boolean}} props */
function Game({ hands, game, open }) {
  const last = hands[hands.length - 1];
  const ids = hands.flatMap(({ id }) => id ?? []);
  return html`
    <details class="fold" open=${open}>
      <summary>
        <b>${gameName(hands)}</b>
        <span class="aside">
          ${count(hands.length, "hand")} · ${dayText(last.finished)}, ${clockText(last.finished)}
        </span>
      </summary>
      <ol class="entries past-hands">
        ${hands.map((hand, at) => html`<${HandLine} hand=${hand} number=${at + 1} />`)}
      </ol>
      ${
        ids.length
          ? html`
            <div class="buttons compact">
              ${last.kind !== "practice" && !botsIn(hands) && edition.served && html`<${ChallengeButton} hands=${ids} />`}
              ${game === "whist" && html`<${ExportLink} hands=${ids} />`}
            </div>`
          : html`<p class="aside">These open for review when <a href=${dailyPath(game)}>the day ends</a>.</p>`
      }
    </details>`;
}

/** Hard's results come in late, so the list is fetched again once `settled`. @param {{game: string, settled: boolean}} props */
export function History({ game, settled }) {
  const [wanted, setWanted] = useKept("games", GAMES_AT_A_TIME);
  const { data: games = [], error } = useLoaded(
    () => fetchGames(game, wanted),
    [game, wanted, settled],
  );
  if (!games.length && !error) return null;
  const latest = games.find(([hand]) => hand.id);
  return html`
    <${Sheet} title="Your games" error=${error}>
      ${games
        .slice(0, wanted)
        .map(
          (hands) =>
            html`<${Game} key=${hands[0].game} hands=${hands} game=${game} open=${hands === latest} />`,
        )}
      ${
        games.length > wanted &&
        html`<button class="button" onClick=${() => setWanted(wanted * 2)}>Show earlier games</button>`
      }
    <//>`;
}
