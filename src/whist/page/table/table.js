import { classes, html } from "../shell/ui.js";
import { Navigation, ScoreBar, Trump } from "./bar.js";
import { commentary } from "./commentary.js";
import { Actions } from "./play/actions.js";
import { Announcer } from "./play/announcer.js";
import { Centre } from "./play/centre.js";
import { Felt } from "./play/felt.js";
import { Hand, LONG_HAND } from "./play/hand.js";
import { Status } from "./play/status.js";
import { useTurn } from "./play/turn.js";
import { NextSteps } from "./results/next-steps.js";

/**
 * @typedef {object} TableProps What every part of a table may need.
 * @property {import("./live/session.js").Session} session
 * @property {import("./scene.js").Scene} scene What has been shown.
 * @property {import("../shell/types.js").View} latest For people and chat, which need no pacing.
 * @property {(dialog: import("./dialogs/dialogs.js").DialogName | null) => void} open
 */

/**
 * @typedef {object} Additions What a room with friends adds to the table.
 * @property {string} [class]
 * @property {import("./commentary.js").Remark} [news] Said in place of the usual commentary.
 * @property {unknown} [answer] A button for the status box.
 * @property {unknown} [sidelines] In place of the hand, for someone who was dealt none.
 * @property {unknown} [seats] The main way on from a result, for someone who could sit down.
 * @property {unknown} [children]
 */

const SHORT_HAND = 7;

/** The button for a move that may be made in place of a card. @param {Pick<TableProps, "scene"> & {turn: import("./play/turn.js").Turn}} props */
function Instead({ scene, turn }) {
  const instead = scene.moves.length > 0 && scene.game.instead?.(scene);
  if (!instead) return null;
  const hinted = turn.hinted === instead.move;
  return html`
    <button class=${classes("button primary instead", hinted && "hinted")} onClick=${() => turn.onMove(instead.move)}>
      ${instead.label}${hinted && html`<span class="ribbon">Hint</span>`}
    </button>`;
}

/** In place of the hand, for someone who keeps their seat and is dealt no cards. @param {TableProps} props */
const Out = ({ session, scene: { view } }) => html`
  <p>You are out of this game.</p>
  ${view.phase !== "playing" && html`<button class="button" onClick=${() => session.pacer.skip()}>Skip to the result</button>`}`;

/** A hand in play, and its result. @param {TableProps & Additions} props */
export function Table({ class: extra, news, answer, sidelines, seats, children, ...props }) {
  const { session, scene, open } = props;
  const { game, view, result, moves, hand, dealt } = scene;
  const turn = useTurn(session, scene);

  const trouble = session.trouble ? { head: "", text: session.trouble } : null;
  const notice = trouble ?? turn.notice;
  const remark = notice ?? news ?? commentary(scene);
  const tone = trouble ? "trouble" : moves.length > 0 && "yours";

  const held =
    view.seat && dealt.length
      ? html`
        <${Hand} key=${view.hand_number} scene=${scene} hinted=${turn.hinted} raised=${turn.raised}
          picked=${turn.picked} onCard=${turn.onCard}><${Instead} scene=${scene} turn=${turn} /><//>`
      : html`<div class="watching">${view.seat && view.out.includes(view.seat) ? html`<${Out} ...${props} />` : sidelines}</div>`;
  const length =
    game.longestHand <= SHORT_HAND ? "short-hand" : hand.length > LONG_HAND && "long-hand";

  return html`
    <main class=${classes("table", view.mode, length, view.seats.length === 2 && "two-handed", extra)} data-stage=${scene.stage}>
      <${Trump} scene=${scene} />
      <${ScoreBar} scene=${scene} />
      <${Navigation} scored=${view.kind === "game"} open=${open} />
      <${Felt} scene=${scene} onTap=${() => session.tap()} onDeal=${() => open("deal")}>
        ${(game.Middle || game.picking) && html`<${Centre} scene=${scene} turn=${turn} />`}
      <//>
      <${Status} remark=${remark} tone=${tone}>${!trouble && answer}<//>
      <${Actions} ...${props} turn=${turn} />
      ${result ? html`<${NextSteps} ...${props} row=${result} seats=${seats} />` : held}
      ${children}
      <${Announcer} scene=${scene} notice=${notice ?? news} />
    </main>`;
}
