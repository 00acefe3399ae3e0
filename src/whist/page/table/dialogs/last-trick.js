/** What a player may look back on: the last trick, and all that came before the first card. */
import { Card } from "../../cards/card.js";
import { trickWord } from "../../cloth/scene.js";
import { fullNameOf, nameOf } from "../../cloth/who.js";
import { settings } from "../../settings/store.js";
import { Dialog } from "../../shell/dialog.js";
import { classes, html } from "../../shell/ui.js";
import { beforePlay, isGamesOwn } from "../commentary.js";
import { BEFORE_PLAY, Happened, happenings } from "./happenings.js";

/**
 * @import { Scene } from "../../games/types.js"
 * @import { Step } from "../../shell/types.js"
 */

/** @param {{scene: Scene, steps: Step[]}} props */
const Listed = ({ scene, steps }) =>
  steps.length > 0 &&
  html`<ol class="reasons">${happenings(scene, steps).map((it) => html`<${Happened} ...${it} />`)}</ol>`;

/** Moves in it that were no card, such as a knock, and what it led to, such as the draws. @param {Scene} scene */
function besideTheCards(scene) {
  const { steps, taken } = scene;
  const [to, from = -1] = taken.map(({ won }) => steps.indexOf(won)).reverse();
  const opening = beforePlay(scene);
  const during = steps.slice(from + 1, to).filter((step) => step.move && !opening.includes(step));
  return [...during, ...steps.slice(to).filter((step) => step.seat && !step.move)].filter(
    isGamesOwn,
  );
}

/** @param {{view: Scene["view"], trick: Scene["taken"][number]}} props */
export const TrickLaidOut = ({ view, trick: { plays, won } }) => html`
  <ol class="last-trick">
    ${plays.map(
      ({ seat, card }) => html`
        <li class=${classes(seat === won.seat && "wins")}>
          <b dir="auto">${fullNameOf(view, seat)}</b>
          <${Card} card=${card} bold=${settings.largeCards} />
        </li>`,
    )}
  </ol>`;

/** @param {{scene: Scene}} props */
function LastTrick({ scene }) {
  const { view, taken } = scene;
  const { plays, won } = taken[taken.length - 1];
  return html`
    <${TrickLaidOut} view=${view} trick=${{ plays, won }} />
    <p>${nameOf(view, plays[0].seat)} led. ${nameOf(view, won.seat ?? "")} won the ${trickWord(scene)}.</p>
    <${Listed} scene=${scene} steps=${besideTheCards(scene)} />`;
}

/** @param {import("./dialogs.js").DialogProps} props */
export function LastTrickDialog({ scene, onClose }) {
  const word = trickWord(scene);
  const title = `The last ${word}`;
  const trick = scene.taken.length > 0 && html`<${LastTrick} scene=${scene} />`;
  const opening = beforePlay(scene);
  if (!opening.length) {
    return html`
      <${Dialog} title=${title} onClose=${onClose}>
        ${trick || html`<p>No ${word} has been taken yet.</p>`}
      <//>`;
  }
  return html`
    <${Dialog} title="Look back" onClose=${onClose}>
      ${trick && html`<h3>${title}</h3>${trick}`}
      <h3>${BEFORE_PLAY}</h3>
      <${Listed} scene=${scene} steps=${opening} />
    <//>`;
}
