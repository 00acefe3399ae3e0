import { SuitSign } from "../../cards/card.js";
import { ExportLink, handIds, ReviewLink } from "../../coach/links.js";
import { Dialog } from "../../shell/dialog.js";
import { Fetched } from "../../shell/frame.js";
import { html, useState } from "../../shell/ui.js";
import { grouped, READABLE_DIGITS } from "../deal-number.js";
import { mayChallenge } from "../results/next-steps.js";
import { offers } from "../scene.js";

/**
 * @import { GamePage, Scene } from "../../games/types.js"
 * @import { SheetRow } from "../../shell/types.js"
 * @typedef {ReturnType<GamePage["sheet"]>["columns"]} Columns
 */

/** @param {{trump: string | null}} props */
const Trumps = ({ trump }) =>
  trump ? html`<${SuitSign} suit=${trump} />` : html`<small>None</small>`;

/** @param {{hands: NonNullable<ReturnType<GamePage["sheet"]>["toCome"]>, first: number, blanks: number}} props */
const ToCome = ({ hands, first, blanks }) => html`
  <tfoot>
    ${hands.map(
      ({ cards, turned, trump }, index) => html`
        <tr>
          <th scope="row">${first + index}</th>
          <td>${turned ? "?" : html`<${Trumps} trump=${trump} />`}</td>
          <td>${cards}</td>
          <td colspan=${blanks}></td>
          <td class="ways"></td>
        </tr>`,
    )}
  </tfoot>`;

/** A long sheet opens at its latest hand. @param {HTMLElement | null} sheet */
function showLatest(sheet) {
  const latest = sheet?.querySelector("tbody tr:last-child");
  requestAnimationFrame(() => latest?.scrollIntoView({ block: "nearest" }));
}

/** @param {{columns: Columns, row: SheetRow, number: number, onDeal: () => void}} props */
function HandLine({ columns, row, number, onDeal }) {
  const deal = row.deal_number;
  const short = deal && deal.length <= READABLE_DIGITS;
  const dealButton = html`
    <button class="link" onClick=${onDeal}>
      Deal<span class="number">${short && ` ${grouped(deal)}`}</span>
    </button>`;
  const byNumber = html`
    <button class="link by-number" aria-label="Hand ${number}" onClick=${onDeal}>${number}</button>`;
  return html`
    <tr>
      <th scope="row">
        <span class="hand-number">${number}</span>
        ${byNumber}
      </th>
      <td><${Trumps} trump=${row.trump} /></td>
      ${columns.map((column) => html`<td>${column.of(row)}</td>`)}
      <td class="ways">
        ${deal && dealButton}<${ReviewLink} class="link" hand=${row.hand_id} />
      </td>
    </tr>`;
}

/** @param {{scene: Scene, row: SheetRow, number: number, onClose: () => void}} props */
function PastDeal({ scene, row, number, onClose }) {
  const trumps = { trump: row.trump, turned: scene.view.rules.trump === "turned" ? "yes" : null };
  return html`
    <${Dialog} title="The deal of hand ${number}" onClose=${onClose}>
      <${Fetched} load=${() => import("./deal.js")} part="DealFacts" scene=${scene} number=${row.deal_number} hash=${row.deal_hash} trumps=${trumps} />
      <${ReviewLink} hand=${row.hand_id} />
    <//>`;
}

/** @param {import("./dialogs.js").DialogProps} props */
export function SheetDialog({ scene, latest, open, onClose }) {
  const { sheet } = scene;
  const [asked, setAsked] = useState(/** @type {{row: SheetRow, number: number} | null} */ (null));
  if (asked)
    return html`<${PastDeal} scene=${scene} ...${asked} onClose=${() => setAsked(null)} />`;

  const { columns, toCome = [], key, goal, more } = scene.game.sheet(scene);
  const heads = ["Hand", "Trumps", ...columns.map(({ label }) => label)];
  const wide = columns.length > 3;
  const table = html`
    <table class="ledger score-sheet">
      <thead><tr>${heads.map((head) => html`<th scope="col"><bdi>${head}</bdi></th>`)}<td class="ways"></td></tr></thead>
      <tbody>
        ${sheet.map((row, index) => {
          const hand = { row, number: index + 1 };
          return html`<${HandLine} columns=${columns} ...${hand} onDeal=${() => setAsked(hand)} />`;
        })}
      </tbody>
      ${toCome.length > 0 && html`<${ToCome} hands=${toCome} first=${sheet.length + 1} blanks=${columns.length - 1} />`}
    </table>`;
  const lines = wide
    ? html`<div class="wide-sheet" ref=${showLatest} role="group" aria-label="The hands" tabindex="0">${table}</div>`
    : table;
  const hands = html`
    ${lines}
    <p class="aside">${key} ${goal} <span class="by-number">Tap a hand’s number for more about it.</span></p>
    <p class="buttons">
      ${mayChallenge(scene) && html`<button class="button" onClick=${() => open("challenge")}>Challenge a friend</button>`}
      ${offers(scene, "pbn") && html`<${ExportLink} hands=${handIds(sheet)} />`}
    </p>`;
  return html`
    <${Dialog} title="Score sheet" wide=${wide} onClose=${onClose}>
      ${sheet.length ? hands : html`<p>No hand is finished yet. ${goal}</p>${toCome.length > 0 && lines}`}
      ${more}
      ${latest.mode === "friends" && html`<${Fetched} load=${() => import("../../room/tally.js")} part="Tally" view=${latest} />`}
    <//>`;
}
