/** On screens, a player's page while they are at no table. */
import { count } from "../../cards/names.js";
import { focusIsLoose, focusOn } from "../../cloth/keyboard.js";
import { html, useLayoutEffect, useRef } from "../../shell/ui.js";
import { Act } from "../desk/buttons.js";
import { ScoreCard } from "./card.js";
import { Awaited, NextPlace } from "./next.js";
import { isLastHand, lineOf, onItsWay } from "./own.js";
import { Heading, OwnAffairs, StandingsSoFar } from "./parts.js";

/** @import { OwnProps } from "../types.js" */

/** @param {OwnProps} props */
function Ready({ session, view }) {
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  const ready = view.me.ready || onItsWay(session, "ready")?.hand === view.hand;
  useLayoutEffect(() => {
    if (focusIsLoose()) focusOn(button.current);
  }, []);
  const onClick = () => ready || session.send({ type: "ready", hand: view.hand });
  return html`
    <button ref=${button} class="button primary large player-go" aria-disabled=${ready} onClick=${onClick}>
      ${ready ? "You are ready" : "Ready"}
    </button>`;
}

/** Between hands, coming back is being ready too. @param {OwnProps} props */
function StoodInFor({ session, view }) {
  const inPlay = lineOf(view)?.tricks === null;
  const action = inPlay ? { type: "here" } : { type: "ready", hand: view.hand };
  return html`
    <${Heading} view=${view}>The computer is playing for you<//>
    <p>The drive went on without you. The tricks that your side takes still go on your card.</p>
    <${Act} session=${session} action=${action} look="primary large player-go">I am back<//>`;
}

/** @param {OwnProps} props */
function AfterTheHand({ session, view }) {
  const tricks = lineOf(view)?.tricks ?? null;
  const last = isLastHand(view);
  const latecomer = last ? "The last hand is under way" : "You play from the next hand";
  return html`
    <${Heading} view=${view}>
      ${tricks === null ? latecomer : `Your side took ${count(tricks, "trick")}`}
    <//>
    <${NextPlace} view=${view} />
    ${!last && html`<${Ready} session=${session} view=${view} />`}
    <${Awaited} session=${session} view=${view} />`;
}

/** @param {OwnProps & {onTable: () => void}} props */
export function Between({ onTable, ...props }) {
  const { view } = props;
  const { absent } = view.me;
  return html`
    <${absent ? StoodInFor : AfterTheHand} ...${props} />
    <${ScoreCard} view=${view} />
    ${!absent && lineOf(view) && html`<p><button class="button" onClick=${onTable}>Look at the table again</button></p>`}
    <${StandingsSoFar} view=${view} />
    <${OwnAffairs} ...${props} />`;
}
