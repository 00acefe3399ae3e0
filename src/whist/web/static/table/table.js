import { Chat } from "../room/chat.js";
import { StandIn, waitingRemark } from "../room/waiting.js";
import { classes, html, useState } from "../shell/ui.js";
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

/** A hand in play, and its result. @param {TableProps} props */
export function Table(props) {
  const { session, scene, latest, open } = props;
  const { view, result, legal } = scene;
  const turn = useTurn(session, scene);
  const [chatting, setChatting] = useState(false);
  const friends = view.mode === "friends";

  const trouble = session.trouble ? { head: "", text: session.trouble } : null;
  const notice = trouble ?? turn.notice;
  const remark = notice ?? waitingRemark(scene, latest) ?? commentary(scene);
  const tone = trouble ? "trouble" : legal.length > 0 && "yours";

  const held = view.seat
    ? html`<${Hand} key=${view.hand_number} scene=${scene} hinted=${turn.hinted}
        raised=${turn.raised} onCard=${turn.onCard} />`
    : html`<p class="watching">All four hands are shown when the hand is over.</p>`;

  return html`
    <main class=${classes("table", view.mode, chatting && "chatting")} data-stage=${scene.stage}>
      <${Trump} trump=${view.trump} />
      <${ScoreBar} scene=${scene} />
      <${Navigation} scored=${view.kind === "game"} open=${open} />
      <${Felt} scene=${scene} onTap=${() => session.tap()} onDeal=${() => open("deal")} />
      <${Status} remark=${remark} tone=${tone}>${!trouble && html`<${StandIn} ...${props} />`}<//>
      <${Actions} ...${props} turn=${turn} />
      ${result ? html`<${NextSteps} ...${props} row=${result} />` : held}
      ${
        friends &&
        html`<${Chat} session=${session} view=${latest} onToggle=${() => setChatting(!chatting)}
          expanded=${chatting} />`
      }
      <${Announcer} scene=${scene} notice=${notice} />
    </main>`;
}
