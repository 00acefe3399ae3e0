import { Hand, LONG_HAND } from "../cloth/hand.js";
import { edition } from "../shell/edition.js";
import { classes, html } from "../shell/ui.js";
import { Navigation, ScoreBar, Trump } from "./bar.js";
import { commentary } from "./commentary.js";
import { isLeftToComputer, isOut } from "./company.js";
import { afterLapse, freshLapses } from "./engines.js";
import { Actions, SkipToResult } from "./play/actions.js";
import { Announcer, Spoken } from "./play/announcer.js";
import { Felt } from "./play/felt.js";
import { Instead } from "./play/instead.js";
import { Status } from "./play/status.js";
import { useTurn } from "./play/turn.js";

/**
 * @import { Turn } from "./play/turn.js"
 * @import { Scene } from "./scene.js"
 *
 * @typedef {object} TableProps What every part of a table may need.
 * @property {import("./live/session.js").Session} session
 * @property {Scene} scene What has been shown.
 * @property {import("../shell/types.js").View} latest For people and chat, which need no pacing.
 * @property {(dialog: import("./dialogs/dialogs.js").DialogName | null) => void} open
 * @property {typeof import("./results/results.js")} [results] There by the time that a hand ends.
 */

/**
 * @typedef {object} Additions What a room with friends adds to the table.
 * @property {string} [class]
 * @property {import("./commentary.js").Remark} [news] Said in place of the usual commentary.
 * @property {unknown} [answer] A button for the status box.
 * @property {unknown} [sidelines] In place of the hand, for someone who was dealt none.
 * @property {unknown} [seats] The main way on from a result, for someone who could sit down.
 * @property {unknown} [children] The chat.
 */

const SKIPPING = "The others are finishing the game…";

/** The person's cards, or what takes their place. @param {TableProps & {turn: Turn, sidelines: unknown}} props */
function Held({ session, scene, latest, turn, sidelines }) {
  const { view, dealt } = scene;
  if (view.seat && dealt.length) {
    return html`
      <${Hand} key=${view.hand_number} scene=${scene} hinted=${turn.hinted} raised=${turn.raised}
        picked=${turn.picked} onCard=${turn.onCard}>
        <${Instead} scene=${scene} turn=${turn} />
      <//>`;
  }
  if (!isOut(view)) return html`<div class="watching">${sidelines}</div>`;
  // While friends play on, only the showing of a hand that they have finished can be skipped.
  const skip = isLeftToComputer(latest)
    ? html`<${SkipToResult} session=${session} />`
    : view.phase !== "playing" &&
      html`<button class="button" onClick=${() => session.pacer.skip()}>Skip this hand</button>`;
  return html`<div class="watching"><p>You are out of this game.</p>${skip}</div>`;
}

/** The classes by which the layout fits itself to the hand. @param {Scene} scene */
export const handKind = (scene) =>
  classes(
    scene.game.shortHands?.(scene) && "short-hand",
    scene.hand.length > LONG_HAND && "long-hand",
    scene.view.seats.length === 2 && "two-handed",
  );

/** A hand in play, and its result. @param {TableProps & Additions} props */
export function Table({ class: extra, news, answer, sidelines, seats, children, ...props }) {
  const { session, scene, open, results } = props;
  const { view, result, moves } = scene;
  const turn = useTurn(session, scene);

  // The layout for friends keeps a place for their chat.
  const layout = children ? "friends" : "solo";
  const trouble = session.trouble ? { head: "", text: session.trouble } : null;
  const delay = edition.useDelay(session, scene);
  const wait = delay || (session.skipping && SKIPPING);
  const notice = trouble ?? (wait ? { head: "", text: wait } : turn.notice);
  const lapse = freshLapses(scene);
  const waiting = session.trick?.prompt;
  const usual = afterLapse(lapse, commentary(scene));
  const stay = waiting && { ...usual, text: `${usual.text} ${waiting.words}` };
  const remark = notice ?? stay ?? news ?? usual;
  const tone = trouble ? "trouble" : (moves.length > 0 || waiting) && "yours";

  return html`
    <main class=${classes("table", layout, handKind(scene), extra)} data-stage=${scene.stage}>
      <${Trump} scene=${scene} />
      <${ScoreBar} scene=${scene} />
      <${Navigation} scored=${view.kind === "game"} open=${open} />
      <${Felt} scene=${scene} Result=${results?.Result} turn=${turn} onTap=${() => session.tap()} onDeal=${() => open("deal")} />
      <${Status} remark=${remark} tone=${tone}>
        ${waiting ? waiting.button : !trouble && answer}
        <${Spoken} scene=${scene} pacer=${session.pacer} overheard=${session.overheard} turn=${turn} news=${trouble ?? news ?? lapse}
          waiting=${waiting?.isDue || !scene.taken.length ? waiting?.words : ""} />
      <//>
      <${Actions} ...${props} turn=${turn} />
      ${
        result
          ? html`<${results?.NextSteps} ...${props} row=${result} seats=${seats} />`
          : html`<${Held} ...${props} turn=${turn} sidelines=${sidelines} />`
      }
      ${children}
      <${Announcer} scene=${scene} notice=${notice ?? news ?? lapse} waiting=${waiting} />
    </main>`;
}
