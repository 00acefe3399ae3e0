/** With real cards, a player's phone: where they sit, and their table's score. */
import { count } from "../../cards/names.js";
import { html } from "../../shell/ui.js";
import { Trump } from "../trump.js";
import { seatName } from "../words.js";
import { ScoreCard } from "./card.js";
import { Awaited, NextPlace } from "./next.js";
import { called, isLastHand, lineOf, opponentsOf } from "./own.js";
import { Heading, OwnAffairs, StandingsSoFar } from "./parts.js";
import { TableScore } from "./table-score.js";

/** @import { CardLine, OwnProps } from "../types.js" */

/** @param {OwnProps & {line: CardLine}} props */
function Seated({ session, view, line }) {
  const { table, seat, partner, tricks, disputed } = line;
  const dealer = view.dealer === seat ? "You deal" : `${seatName(view.dealer ?? "")} deals`;
  const settled = tricks !== null && !disputed;
  const seating = html`
    <p>Your partner is <b>${called(partner)}</b>. You play ${opponentsOf(line)}. ${dealer}.</p>
    <p class="player-trump"><${Trump} trump=${view.trump} /></p>`;
  return html`
    <${Heading} view=${view}>
      ${settled ? `Your side took ${count(tricks, "trick")}` : `Table ${table}, ${seatName(seat ?? "")}`}
    <//>
    ${tricks === null && seating}
    <${TableScore} key=${line.hand} session=${session} view=${view} line=${line} />
    ${settled && html`<${NextPlace} view=${view} /><${Awaited} session=${session} view=${view} />`}`;
}

/** Sitting out, or let in too late for this hand. @param {OwnProps & {line?: CardLine}} props */
function Unseated({ session, view, line }) {
  const credit = view.kind === "duplicate" ? "the average" : "6½ tricks";
  const latecomer = isLastHand(view) ? "The last hand is under way" : "You join at the next hand";
  return html`
    <${Heading} view=${view}>${line ? "You sit out this hand" : latecomer}<//>
    ${line && html`<p>You are credited with ${credit} for it.</p>`}
    <${NextPlace} view=${view} />
    <${Awaited} session=${session} view=${view} />`;
}

/** @param {OwnProps} props */
export function WithRealCards({ session, view }) {
  const line = lineOf(view);
  return html`
    <${line?.table ? Seated : Unseated} session=${session} view=${view} line=${line} />
    <${ScoreCard} view=${view} />
    <${StandingsSoFar} view=${view} />
    <${OwnAffairs} session=${session} view=${view} />`;
}
