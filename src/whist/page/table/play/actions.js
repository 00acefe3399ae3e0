import { trickWord } from "../../cloth/scene.js";
import { html } from "../../shell/ui.js";
import { beforePlay } from "../commentary.js";

/**
 * @typedef {object} Props
 * @property {import("../live/session.js").Session} session
 * @property {import("../scene.js").Scene} scene
 * @property {import("./turn.js").Turn} turn
 * @property {(dialog: import("../dialogs/dialogs.js").DialogName) => void} open
 */

/** For someone who is out. @param {Pick<Props, "session"> & {class?: string}} props */
export const SkipToResult = ({ session, class: extra = "" }) => html`
  <button class="button ${extra}" aria-disabled=${session.skipping} onClick=${() => session.skipToResult()}>
    Skip to the result
  </button>`;

/** The row of buttons. One that cannot be used now stays in its place, and says why, until the hand is over. @param {Props} props */
export function Actions({ session, scene, turn, open }) {
  const { game, view, moves, taken, result } = scene;
  const solo = view.mode === "solo";
  const mine = moves.length > 0;
  const casual = solo && ["game", "practice"].includes(view.kind);

  /** @param {string} label @param {unknown} usable @param {() => void} act @param {string} whyNot */
  const button = (label, usable, act, whyNot = "") => html`
    <button class="button" aria-disabled=${!usable} onClick=${usable ? act : () => turn.tell(whyNot)}>
      ${label}
    </button>`;

  /** @param {(typeof view.can)[number]} what */
  const can = (what) => view.can.includes(what);
  /** @param {import("../../shell/types.js").Action["type"]} type */
  const sending = (type) => () => session.proceed({ type });

  const hint = button(
    "Hint",
    mine && can("hint"),
    turn.askHint,
    "Hint helps when it is your turn.",
  );
  const why = button(
    "Why?",
    can("why") && (casual || result),
    () => open("why"),
    `Why? opens when the hand is over${view.drive?.sealed ? " at every table" : ""}.`,
  );
  const lastTrick = button(
    game.Middle ? "Look back" : `Last ${trickWord(scene)}`,
    taken.length || beforePlay(scene).length,
    () => open("lastTrick"),
    `No ${trickWord(scene)} has been taken yet.`,
  );
  const takeBack = button(
    "Take back",
    can("take_back"),
    sending("take_back"),
    `You have no ${game.advise ? "move" : "card"} to take back.`,
  );
  // The server says why it is too late, if it is.
  const ask = () => session.proceed({ type: "take_back", ask: true, as: session.device?.actor });
  const askToTakeBack =
    !solo &&
    !view.drive &&
    view.seat &&
    html`<button class="button" aria-disabled=${!can("ask_to_take_back")} onClick=${ask}>Take back</button>`;
  const playOut = button(
    "Play out",
    mine && can("play_out"),
    sending("play_out"),
    `Play out takes the rest for you, once every ${trickWord(scene)} left is surely yours.`,
  );
  return html`
    <div class="actions" role="group" aria-label="Actions">
      ${casual && !result && hint}${why}${lastTrick}${casual && (!result || can("take_back")) && takeBack}
      ${!result && askToTakeBack}
      ${solo ? !result && playOut : button("People", true, () => open("people"))}
    </div>`;
}
