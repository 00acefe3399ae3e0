/** For someone who has joined, but is a latecomer, has left, or only helps. */
import { html } from "../../shell/ui.js";
import { Act } from "../desk/buttons.js";
import { PlayingToo } from "../desk/playing-too.js";
import { ScoreCard } from "./card.js";
import { Heading, OwnAffairs, StandingsSoFar } from "./parts.js";

/** @import { OwnProps } from "../types.js" */

/** @param {OwnProps} props */
const Latecomer = ({ view }) => html`
  <${Heading} view=${view}>Waiting to be let in<//>
  <p>The organiser can see that you are here. Once you are let in, you play from the next hand.</p>`;

/** @param {OwnProps} props */
const Helping = (props) => html`
  <${Heading} view=${props.view}>You are not playing<//>
  <p><${PlayingToo} ...${props} /></p>`;

/** @param {OwnProps} props */
const Gone = ({ session, view }) => html`
  <${Heading} view=${view}>You have left the drive<//>
  <p>You keep your score. The prizes will be shown here at the end.</p>
  <p><${Act} session=${session} action=${{ type: "join" }}>Join again<//></p>`;

/** @param {OwnProps} props */
export function NotPlaying({ session, view }) {
  const { status } = view.me;
  const Why = status === "waiting" ? Latecomer : status === "helping" ? Helping : Gone;
  return html`
    <${Why} session=${session} view=${view} />
    <${ScoreCard} view=${view} />
    <${StandingsSoFar} view=${view} />
    ${status === "waiting" && html`<${OwnAffairs} session=${session} view=${view} />`}`;
}
