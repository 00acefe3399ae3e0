import { classes, html } from "../shell/ui.js";
import { Navigation, ScoreBar, Trump } from "./bar.js";
import { commentary } from "./commentary.js";
import { Actions } from "./play/actions.js";
import { Announcer } from "./play/announcer.js";
import { Felt } from "./play/felt.js";
import { Hand } from "./play/hand.js";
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

/** A hand in play, and its result. @param {TableProps & Additions} props */
export function Table({ class: extra, news, answer, sidelines, seats, children, ...props }) {
  const { session, scene, open } = props;
  const { view, result, legal } = scene;
  const turn = useTurn(session, scene);

  const trouble = session.trouble ? { head: "", text: session.trouble } : null;
  const notice = trouble ?? turn.notice;
  const remark = notice ?? news ?? commentary(scene);
  const tone = trouble ? "trouble" : legal.length > 0 && "yours";

  const held = view.seat
    ? html`<${Hand} key=${view.hand_number} scene=${scene} hinted=${turn.hinted}
        raised=${turn.raised} onCard=${turn.onCard} />`
    : html`<div class="watching">${sidelines}</div>`;

  return html`
    <main class=${classes("table", view.mode, extra)} data-stage=${scene.stage}>
      <${Trump} trump=${view.trump} />
      <${ScoreBar} scene=${scene} />
      <${Navigation} scored=${view.kind === "game"} open=${open} />
      <${Felt} scene=${scene} onTap=${() => session.tap()} onDeal=${() => open("deal")} />
      <${Status} remark=${remark} tone=${tone}>${!trouble && answer}<//>
      <${Actions} ...${props} turn=${turn} />
      ${result ? html`<${NextSteps} ...${props} row=${result} seats=${seats} />` : held}
      ${children}
      <${Announcer} scene=${scene} notice=${notice ?? news} />
    </main>`;
}
