/** Everyone's results in a challenge, a column a person. */
import { capital, count } from "../../cards/names.js";
import { figure } from "../../games/shared/figures.js";
import { isolated } from "../../shell/text.js";
import { classes, html } from "../../shell/ui.js";
import { ReviewLink } from "../links.js";
import { amount, gained, MEASURED, outcomeOf } from "../measure.js";
import { Ledger, Marks, Trump } from "../parts.js";

/** @import { api } from "../../shell/types.js" */

/** @param {api.Contestant} person */
const finished = ({ hands }) => hands.every(Boolean);

/** @param {api.Contestant} person */
const total = ({ hands }) => hands.reduce((sum, hand) => sum + (hand ? outcomeOf(hand) : 0), 0);

/** @param {api.Contestant} person */
const marksOf = ({ hands }) => [...new Set(hands.flatMap((hand) => hand?.marks ?? []))];

/** How the reader stands: beside the challenger, or else the best of the rest. @param {api.ChallengeShown} challenge */
export function standing({ status, mine, deals, results, measure }) {
  const you = results.find((person) => person.you);
  const played = you?.hands.filter(Boolean).length ?? 0;
  if (status === "given_up") return "You gave this challenge up";
  if (!you || !finished(you)) return `You have played ${played} of ${count(deals.length, "deal")}`;
  const challenger = !mine && results.find((person) => person.challenger);
  const rivals = challenger ? [challenger] : results.filter((it) => !it.you && finished(it));
  const [rival] = rivals.sort((one, other) => total(other) - total(one));
  if (!rival) return mine ? "Nobody has finished it yet" : `You ${gained(total(you), measure)}`;
  const lead = total(you) - total(rival);
  if (!lead) return `You are level with ${isolated(rival.name)}`;
  return `You are ${amount(Math.abs(lead), measure)} ${lead > 0 ? "ahead of" : "behind"} ${isolated(rival.name)}`;
}

/** Whether a figure is the best of several that differ. @param {number} one @param {number[]} all */
const isBest = (one, all) => one === Math.max(...all) && one > Math.min(...all);

/** @param {{of: number, among: number[]}} props */
const Figure = ({ of, among }) =>
  html`<b class=${classes("figure", isBest(of, among) && "best")}>${figure(of)}</b>`;

/** @typedef {{person: api.Contestant, people: api.Contestant[], deal: number}} Cell */

/** The server does not say whether others have played a deal until the reader has. @param {Cell} cell */
function whyNoResult({ person, people, deal }) {
  const you = people.find((each) => each.you);
  if (person.you || you?.hands[deal]) return person.given_up ? "Given up" : "Not yet";
  return you?.given_up ? "Hidden" : "Hidden until you play";
}

/** @param {Cell} props */
function Outcome({ person, people, deal }) {
  const hand = person.hands[deal];
  if (!hand) return html`<td class="aside">${whyNoResult({ person, people, deal })}</td>`;
  const all = people.flatMap(({ hands }) => hands[deal] ?? []).map(outcomeOf);
  return html`
    <td>
      <${Figure} of=${outcomeOf(hand)} among=${all} />
      <${ReviewLink} hand=${hand.hand_id} />
      <${Marks} marks=${hand.marks} />
    </td>`;
}

/** @param {{challenge: api.ChallengeShown}} props */
export function Comparison({ challenge: { deals, results, measure } }) {
  // The reader comes first, so that a narrow window shows the two who matter most.
  const people = [...results].sort((one, other) => Number(other.you) - Number(one.you));
  const totals = people.filter(finished).map(total);
  const names = people.map(({ you, name }) => (you ? "You" : html`<bdi>${name}</bdi>`));

  /** @param {api.Contestant} person */
  const totalCell = (person) =>
    finished(person)
      ? html`
        <td>
          <${Figure} of=${total(person)} among=${totals} />
          <${Marks} marks=${marksOf(person)} />
        </td>`
      : html`<td class="aside">–</td>`;

  const rows = deals.map(({ trump }, deal) => [
    html`Deal ${deal + 1} ${trump && html`<span class="aside"><${Trump} trump=${trump} /></span>`}`,
    ...people.map((person) => html`<${Outcome} person=${person} people=${people} deal=${deal} />`),
  ]);
  return html`
    <${Ledger} label=${MEASURED[measure]} head=${[`${capital(measure)} in`, ...names]} rows=${rows}
      inAll=${deals.length > 1 && people.map(totalCell)} />`;
}
