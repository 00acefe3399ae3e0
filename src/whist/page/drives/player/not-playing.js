/** For someone who is a latecomer, has left, only helps, or has asked the desk for their name. */
import { html } from "../../shell/ui.js";
import { Act } from "../desk/buttons.js";
import { PlayingToo } from "../own-name.js";
import { nameIn } from "../words.js";
import { ScoreCard } from "./card.js";
import { Heading, NotMe, OwnAffairs, StandingsSoFar } from "./parts.js";

/** @import { OwnProps } from "../types.js" */

/** @param {OwnProps} props */
const Latecomer = ({ view }) => html`
  <${Heading} view=${view}>Waiting to be let in<//>
  <p>The organiser can see that you are here. Once you are let in, you play from the next hand.</p>`;

/** @param {OwnProps} props */
const Asking = ({ session, view }) => html`
  <${Heading} view=${view}>Show this to the desk<//>
  <section class="player-place">
    <p class="player-large">Number ${view.me.id}</p>
    <p>This device asks to be <b><bdi>${view.hall && nameIn(view.hall, view.me.asks_for)}</bdi></b>.</p>
  </section>
  <p>Once the desk hands the name over, you carry on here, with your score.</p>
  <p><${Act} session=${session} action=${{ type: "leave" }}>That is not me<//></p>`;

/** @param {OwnProps} props */
const Helping = (props) => html`
  <${Heading} view=${props.view}>You are not playing<//>
  <p><${PlayingToo} ...${props} /></p>`;

/** @param {OwnProps} props */
const Gone = ({ session, view }) => html`
  <${Heading} view=${view}>You have left the drive<//>
  <p>You keep your score. The prizes will be shown here at the end.</p>
  <p><${Act} session=${session} action=${{ type: "join" }}>Join again<//></p>`;

/** @type {Record<string, typeof Gone>} */
const WHY = { waiting: Latecomer, asking: Asking, helping: Helping };

/** @param {OwnProps} props */
export function NotPlaying({ session, view }) {
  const { status, listed } = view.me;
  const Why = WHY[status] ?? Gone;
  return html`
    <${Why} session=${session} view=${view} />
    <${ScoreCard} view=${view} />
    <${StandingsSoFar} view=${view} />
    ${status === "waiting" && html`<${OwnAffairs} session=${session} view=${view} />`}
    ${status === "left" && listed && html`<${NotMe} session=${session} view=${view} />`}`;
}
