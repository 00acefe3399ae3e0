/** Everyone's tricks in a challenge, a column a person. */
import { count } from "../../cards/names.js";
import { isolated } from "../../shell/text.js";
import { classes, html } from "../../shell/ui.js";
import { ReviewLink } from "../links.js";
import { Ledger, Marks, Trump } from "../parts.js";

/** @import { api } from "../../shell/types.js" */

/** @param {api.Contestant} person */
const finished = ({ hands }) => hands.every(Boolean);

/** @param {api.Contestant} person */
const total = ({ hands }) => hands.reduce((sum, hand) => sum + (hand?.tricks ?? 0), 0);

/** @param {api.Contestant} person */
const marksOf = ({ hands }) => [...new Set(hands.flatMap((hand) => hand?.marks ?? []))];

/** How the reader stands: beside the challenger, or else the best of the rest. @param {api.ChallengeShown} challenge */
export function standing({ status, mine, deals, results }) {
  const you = results.find((person) => person.you);
  const played = you?.hands.filter(Boolean).length ?? 0;
  if (status === "given_up") return "You gave this challenge up";
  if (!you || !finished(you)) return `You have played ${played} of ${count(deals.length, "deal")}`;
  const challenger = !mine && results.find((person) => person.challenger);
  const rivals = challenger ? [challenger] : results.filter((it) => !it.you && finished(it));
  const [rival] = rivals.sort((one, other) => total(other) - total(one));
  if (!rival) return mine ? "Nobody has finished it yet" : `You took ${count(total(you), "trick")}`;
  const lead = total(you) - total(rival);
  if (!lead) return `You are level with ${isolated(rival.name)}`;
  return `You are ${count(Math.abs(lead), "trick")} ${lead > 0 ? "ahead of" : "behind"} ${isolated(rival.name)}`;
}

/** Whether a figure is the best of several that differ. @param {number} figure @param {number[]} all */
const isBest = (figure, all) => figure === Math.max(...all) && figure > Math.min(...all);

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
  const all = people.flatMap(({ hands }) => hands[deal]?.tricks ?? []);
  return html`
    <td>
      <b class=${classes("figure", isBest(hand.tricks, all) && "best")}>${hand.tricks}</b>
      <${ReviewLink} hand=${hand.hand_id} />
      <${Marks} marks=${hand.marks} />
    </td>`;
}

/** @param {{challenge: api.ChallengeShown}} props */
export function Comparison({ challenge: { deals, results } }) {
  // The reader comes first, so that a narrow window shows the two who matter most.
  const people = [...results].sort((one, other) => Number(other.you) - Number(one.you));
  const totals = people.filter(finished).map(total);
  const names = people.map(({ you, name }) => (you ? "You" : html`<bdi>${name}</bdi>`));

  /** @param {api.Contestant} person */
  const totalCell = (person) =>
    finished(person)
      ? html`
        <td>
          <b class=${classes("figure", isBest(total(person), totals) && "best")}>${total(person)}</b>
          <${Marks} marks=${marksOf(person)} />
        </td>`
      : html`<td class="aside">–</td>`;

  const rows = deals.map(({ trump }, deal) => [
    html`Deal ${deal + 1} <span class="aside"><${Trump} trump=${trump} /></span>`,
    ...people.map((person) => html`<${Outcome} person=${person} people=${people} deal=${deal} />`),
  ]);
  return html`
    <${Ledger} label="Tricks taken" head=${["Tricks in", ...names]} rows=${rows}
      inAll=${deals.length > 1 && people.map(totalCell)} />`;
}
