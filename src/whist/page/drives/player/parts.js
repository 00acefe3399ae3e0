/** What several of a player's screens have. */
import { AskName } from "../../home/questions.js";
import { remember } from "../../shell/memory.js";
import { html } from "../../shell/ui.js";
import { AsksFirst, Opens } from "../desk/buttons.js";
import { Standings } from "../standings.js";
import { pauseWords } from "../words.js";
import { lineOf } from "./own.js";

/** @import { DriveView, OwnProps } from "../types.js" */

/** The drive and the hand in small type, over what matters now. @param {{view: DriveView, children: unknown}} props */
export const Heading = ({ view, children }) => html`
  <p class="player-context">
    <bdi>${view.name}</bdi>${view.phase === "playing" && html` · <b>Hand ${view.hand} of ${view.hands}</b>`}
  </p>
  <h1 aria-live="polite">${children}</h1>
  <div role="status">
    ${
      view.paused &&
      view.phase === "playing" &&
      html`<p class="player-banner"><b>${pauseWords(view)}.</b> No new hand begins until the organiser says so.</p>`
    }
  </div>`;

/** @param {{view: DriveView}} props */
export function StandingsSoFar({ view }) {
  if (view.standings_held || view.prizes_held)
    return html`<p class="aside">The standings are held back until the end.</p>`;
  if (!view.standings.some(({ hands }) => hands)) return null;
  return html`
    <details class="player-fold"><summary>The standings</summary><${Standings} view=${view} /></details>`;
}

/** @param {OwnProps} props */
function Rename({ session, view }) {
  /** @param {() => void} close */
  function form(close) {
    /** @param {string} name */
    async function onAnswer(name) {
      await session.ask({ type: "rename", entrant: view.me.id, name });
      remember("name", name);
      close();
    }
    return html`<${AskName} button="Save" onAnswer=${onAnswer} />`;
  }
  return html`<${Opens} label="Change my name" title="Change my name">${form}<//>`;
}

/** @param {DriveView} view */
export function costOfLeaving(view) {
  if (!view.me?.card.length) return "You will not be given a seat. You can join again.";
  const inPlay = view.cards === "screen" && lineOf(view)?.tricks === null;
  const hand = inPlay ? "The computer finishes this hand for you. " : "";
  return `${hand}You keep your score, and play no more hands unless you are let in again.`;
}

/** For a name that was tapped on the list. @param {OwnProps} props */
export function NotMe({ session, view: { me } }) {
  function giveBack() {
    session.send({ type: "free_name", entrant: me.id });
    remember("name", null);
  }
  return html`
    <${AsksFirst} label="That is not me" title="Give the name back?" yes="Yes, give it back" onYes=${giveBack}>
      <bdi>${me.name}</bdi> stays on the list, with any score. You can then choose your own name.
    <//>`;
}

/** The foot of the page. A name from the list may be someone else's, so it is the desk's to change. @param {OwnProps} props */
export function OwnAffairs({ session, view }) {
  const { name, listed } = view.me;
  const mayLeave = !listed || view.cards === "screen" || view.desk !== null;
  return html`
    <div class="player-affairs">
      <p class="aside">
        You have joined as <b><bdi>${name}</bdi></b>. ${!mayLeave && "If you go home early, tell the desk."}
      </p>
      <div class="buttons">
        <${listed ? NotMe : Rename} session=${session} view=${view} />
        ${
          mayLeave &&
          html`
            <${AsksFirst} label="Leave the drive" title="Leave the drive?" yes="Yes, leave"
              onYes=${() => session.send({ type: "leave" })}>${costOfLeaving(view)}<//>`
        }
      </div>
    </div>`;
}
