/** Spoken play. It is fetched only for someone who has turned it on. */
import { settings } from "../../settings/store.js";
import { useListener } from "../../shell/hooks.js";
import * as speech from "../../shell/speech.js";
import { html, useLayoutEffect, useRef } from "../../shell/ui.js";
import { answerLine, handAloud, linesAloud, newInTurn, trumpLine } from "./aloud.js";
import { inOneLine } from "./announcer.js";

/** @import { Remark } from "../commentary.js" */

const { dropUnsaid, hush, NO_VOICE, say, useHasVoice } = speech;

const HAND_KEY = "h";
const KEPT_QUIET = "Your cards are not read aloud where other players can hear.";

/** Says `text` whenever it changes. @param {string} topic @param {string} text @param {() => void} [first] */
function useSaying(topic, text, first) {
  useLayoutEffect(() => {
    if (text) first?.();
    say(topic, text);
  }, [text]);
}

/**
 * It speaks the play, and is the button that reads the hand.
 * @param {object} props
 * @param {import("../scene.js").Scene} props.scene
 * @param {import("../live/pacer.js").Pacer} props.pacer
 * @param {boolean} [props.overheard] Whether other players can hear.
 * @param {import("./turn.js").Turn} [props.turn]
 * @param {Remark} [props.news]
 * @param {string} [props.waiting] That the trick waits.
 * @param {boolean} [props.buttonless] Whether another button needs its place.
 */
export function Speaker({ scene, pacer, overheard = false, turn, news, waiting = "", buttonless }) {
  const hasVoice = useHasVoice();
  const lines = linesAloud(scene, overheard);
  const shared = scene.view.companions.length > 0;
  const mayRunOn = useRef(false);
  mayRunOn.current = shared || Boolean(scene.result);

  // Others may have come within earshot in the middle of a sentence.
  useLayoutEffect(() => {
    pacer.speech = speech;
    hush();
    return () => void ((settings.spoken && mayRunOn.current) || hush());
  }, [overheard]);
  useLayoutEffect(() => {
    const toldAtTheDeal = scene.stage === "turning" && lines.step;
    if (!toldAtTheDeal && !shared && !scene.result) say("trump", trumpLine(scene));
  }, []);
  useSaying("step", lines.step, dropUnsaid);
  useSaying("won", lines.won);
  useSaying("waiting", waiting);
  useSaying("turn", newInTurn(scene, lines));
  useSaying("result", lines.result, dropUnsaid);
  // Either may tell of the person's cards.
  useSaying("answer", overheard ? "" : answerLine(turn), hush);
  useSaying("news", overheard ? "" : inOneLine(news));

  function readHand(excuse = "") {
    if (!hasVoice) turn?.tell(NO_VOICE);
    hush();
    say("hand", `${excuse} ${handAloud(scene, overheard)}`);
    say("turn", lines.turn);
  }
  useListener(window, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const { key, repeat, altKey, ctrlKey, metaKey } = event;
    const isBusy = document.activeElement?.closest("input, textarea, dialog");
    if (key?.toLowerCase() === HAND_KEY && !(repeat || altKey || ctrlKey || metaKey || isBusy))
      readHand(overheard ? KEPT_QUIET : "");
  });

  if (buttonless || !scene.hand.length) return null;
  return html`
    <button class="button read-hand" aria-keyshortcuts="H" onClick=${() => readHand()}>
      ${overheard ? "Say trumps" : "Say my hand"}
    </button>`;
}
