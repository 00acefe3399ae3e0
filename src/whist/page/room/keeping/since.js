/** What someone missed, briefly. It names only cards that the whole table has seen. */
import { CardRow } from "../../cards/card.js";
import { capital, count } from "../../cards/names.js";
import { trickWord } from "../../cloth/scene.js";
import { inSentence, nameOf } from "../../cloth/who.js";
import { Dialog } from "../../shell/dialog.js";
import { html } from "../../shell/ui.js";
import { happenings } from "../../table/dialogs/happenings.js";
import { TrickLaidOut } from "../../table/dialogs/last-trick.js";
import { sceneOf } from "../../table/scene.js";
import { inWords } from "../news.js";
import { retold } from "../taking-back.js";

/**
 * @import { Scene } from "../../table/scene.js"
 * @import { DialogProps } from "../../table/dialogs/dialogs.js"
 * @typedef {NonNullable<ReturnType<typeof import("./missed.js").missedAt>>} Missed
 * @typedef {{scene: Scene, missed: Missed}} Props
 */

export const styles = ["table/css/dialogs.css", "room/keeping/since.css"];

const MOST = { hands: 3, tricks: 3, messages: 5 };

/** @param {{of: number, most: number, what: string}} props */
const Earlier = ({ of, most, what }) =>
  of > most && html`<p class="aside">After ${count(of - most, `earlier ${what}`)}:</p>`;

/** As the game's own score sheet has them. @param {Props} props */
function Hands({ scene, missed: { hands, gameEnded } }) {
  if (!gameEnded && !hands.length) return null;
  const { columns, key } = scene.game.sheet(scene);
  /** @param {Missed["hands"][number]} hand */
  const line = ({ row, number }) => html`
    <tr><th scope="row">${number}</th>${columns.map((column) => html`<td>${column.of(row)}</td>`)}</tr>`;
  const lines = html`
    <h3>${capital(count(hands.length, "hand"))} ended</h3>
    <div class="wide-sheet" role="group" aria-label="The hands" tabindex="0">
      <table class="ledger score-sheet">
        <thead>
          <tr>${["Hand", ...columns.map(({ label }) => label)].map((head) => html`<th scope="col">${head}</th>`)}</tr>
        </thead>
        <tbody>${hands.slice(-MOST.hands).map(line)}</tbody>
      </table>
    </div>
    <p class="aside">${key} The Score sheet has every hand.</p>`;
  return html`
    ${gameEnded && html`<p>A game has ended, and another begun. People has the tally.</p>`}
    ${hands.length > 0 && lines}`;
}

/** @param {Props} props */
const Calls = ({ scene, missed: { calls } }) =>
  calls.length > 0 &&
  html`
    <ol class="reasons">
      ${happenings(scene, calls).map(
        ({ head, steps: [{ cards }] }) =>
          html`<li><p><b>${head}</b></p>${cards && html`<${CardRow} cards=${cards} bold />`}</li>`,
      )}
    </ol>`;

/** @param {Props} props */
function Tricks({ scene, missed: { tricks } }) {
  const shown = tricks ? scene.taken.slice(-Math.min(tricks, MOST.tricks)) : [];
  const word = trickWord(scene);
  return html`
    <${Earlier} of=${tricks} most=${MOST.tricks} what=${word} />
    ${shown.map(
      (trick) => html`
        <h3>${nameOf(scene.view, trick.won.seat ?? "")} won ${word} ${scene.taken.indexOf(trick) + 1}</h3>
        <${TrickLaidOut} view=${scene.view} trick=${trick} />`,
    )}`;
}

/** @param {Props} props */
const Messages = ({ missed: { said } }) =>
  said.length > 0 &&
  html`
    <h3>In the chat</h3>
    <${Earlier} of=${said.length} most=${MOST.messages} what="message" />
    ${said.slice(-MOST.messages).map(({ name, text }) => html`<p dir="auto"><b>${inSentence(name)}:</b> ${text}</p>`)}`;

/** Whether the person had seen the move that was asked about, so that it comes before all they missed. @param {Scene["view"]} view @param {Missed["appeals"][number]} appeal */
const isOldMove = ({ looked, hand_number }, { moves_made, outcome }) =>
  looked?.hand_number === hand_number &&
  moves_made < looked.moves_made + Number(outcome === "agreed");

/** @param {DialogProps & {missed: Missed}} props */
export function SinceDialog({ scene: { game }, latest, missed, onClose }) {
  // Several may be looking at a shared device, so there it is told as to a spectator.
  const view = latest.companions.length ? { ...latest, me: null } : latest;
  const scene = sceneOf({ game, view, stage: "playing", told: view.timeline.length });
  const props = { scene, missed };
  /** @param {boolean} early */
  const requests = (early) =>
    missed.appeals
      .filter((appeal) => isOldMove(latest, appeal) === early)
      .map((appeal) => html`<p>${retold(latest, appeal)}</p>`);
  const hasEnded = latest.phase !== "playing" && missed.tricks > 0;
  return html`
    <${Dialog} title="Since you last looked" onClose=${onClose}>
      <div class="since">
        ${missed.news.map((news) => html`<p>${inWords(latest, news)}</p>`)}
        <${Hands} ...${props} />
        ${requests(true)}
        <${Calls} ...${props} />
        <${Tricks} ...${props} />
        ${requests(false)}
        <${Messages} ...${props} />
      </div>
      <div class="buttons">
        <button class="button primary" onClick=${onClose}>
          ${hasEnded ? "See how the hand ended" : "To the table"}
        </button>
      </div>
    <//>`;
}
