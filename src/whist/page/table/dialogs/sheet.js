import { SuitSign } from "../../cards/card.js";
import { count } from "../../cards/names.js";
import { ExportLink, handIds, ReviewLink } from "../../coach/links.js";
import { Dialog } from "../../shell/dialog.js";
import { html, useState } from "../../shell/ui.js";
import { grouped, READABLE_DIGITS } from "../deal-number.js";
import { pairOf, sideName, sidesOf } from "../who.js";
import { mayChallenge } from "./challenge.js";
import { DealFacts } from "./deal.js";

/** @import { Rubber, SheetRow, Tally, View } from "../../shell/types.js" */

/** "8–5", the person's own side first. @param {View} view @param {Tally} tally */
const both = (view, tally) =>
  sidesOf(view)
    .map((side) => tally[side])
    .join("–");

/** @param {{view: View, row: SheetRow, number: number, onDeal: () => void}} props */
function HandLine({ view, row, number, onDeal }) {
  const deal = row.deal_number;
  const short = deal && deal.length <= READABLE_DIGITS;
  const dealButton = html`
    <button class="link" onClick=${onDeal}>
      Deal<span class="number">${short && ` ${grouped(deal)}`}</span>
    </button>`;
  return html`
    <tr>
      <th scope="row">${number}</th>
      <td>${row.trump ? html`<${SuitSign} suit=${row.trump} />` : "None"}</td>
      <td>${both(view, row.tricks)}</td>
      ${view.rules.honours && html`<td>${both(view, row.honours.points)}</td>`}
      <td><b>${both(view, row.after)}</b></td>
      <td class="ways">${deal && dealButton}<${ReviewLink} class="link" hand=${row.hand_id} /></td>
    </tr>`;
}

/** @param {{view: View, row: SheetRow, number: number, onClose: () => void}} props */
function PastDeal({ view, row, number, onClose }) {
  const trumps = { trump: row.trump, turned: view.rules.trump === "turned" ? "yes" : null };
  return html`
    <${Dialog} title="The deal of hand ${number}" onClose=${onClose}>
      <${DealFacts} number=${row.deal_number} hash=${row.deal_hash} trumps=${trumps} />
    <//>`;
}

/** @param {{view: View, rubber: Rubber}} props */
const RubberLines = ({ view, rubber: { games, winner, points } }) => html`
  <h3>The rubber</h3>
  ${games.map(
    (game, index) => html`
      <p>
        Game ${index + 1}: ${pairOf(view, game.winner)} won, ${both(view, game.score)}. Worth ${game.worth}.
      </p>`,
  )}
  <p>
    ${
      winner
        ? `${pairOf(view, winner)} win a rubber of ${count(points ?? 0, "point")}.`
        : "The first side to win two games wins the rubber."
    }
  </p>`;

/** @param {import("./dialogs.js").DialogProps} props */
export function SheetDialog({ scene, open, onClose }) {
  const { view, sheet, rubber } = scene;
  const [asked, setAsked] = useState(/** @type {{row: SheetRow, number: number} | null} */ (null));
  if (asked) return html`<${PastDeal} view=${view} ...${asked} onClose=${() => setAsked(null)} />`;

  const heads = ["Hand", "Trumps", "Tricks", view.rules.honours && "Honours", "Score"];
  const [ours, theirs] = sidesOf(view).map((side) => sideName(view, side));
  const hands = html`
    <table class="ledger score-sheet">
      <thead><tr>${heads.map((head) => head && html`<th scope="col">${head}</th>`)}<td></td></tr></thead>
      <tbody>
        ${sheet.map((row, index) => {
          const hand = { row, number: index + 1 };
          return html`<${HandLine} view=${view} ...${hand} onDeal=${() => setAsked(hand)} />`;
        })}
      </tbody>
    </table>
    <p class="aside">Figures are for ${ours}, then ${theirs}. Game is ${view.rules.target} points.</p>
    <p class="buttons">
      ${mayChallenge(scene) && html`<button class="button" onClick=${() => open("challenge")}>Challenge a friend</button>`}
      <${ExportLink} hands=${handIds(sheet)} />
    </p>`;
  return html`
    <${Dialog} title="Score sheet" onClose=${onClose}>
      ${sheet.length ? hands : html`<p>No hand is finished yet. Game is ${view.rules.target} points.</p>`}
      ${rubber && html`<${RubberLines} view=${view} rubber=${rubber} />`}
    <//>`;
}
