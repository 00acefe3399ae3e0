/** Spoken play. It is fetched only for someone who has turned it on. */
import { settings } from "../../settings/store.js";
import { here } from "../../shell/edition.js";
import { useListener } from "../../shell/hooks.js";
import * as speech from "../../shell/speech.js";
import { classes, html, useLayoutEffect, useRef } from "../../shell/ui.js";
import { answerLine, handAloud, linesAloud, newInTurn, reasonLine, trumpLine } from "./aloud.js";
import { inOneLine } from "./announcer.js";

/** @import { Remark } from "../commentary.js" */

const { dropUnsaid, hush, NO_VOICE, say, useHasVoice } = speech;

const HAND_KEY = "h";
const KEPT_QUIET = "Your cards are not read aloud where other players can hear.";

/** Where in the hand each thing that a table's room has heard took place. @type {WeakMap<object, Map<string, number>>} */
const heardAt = new WeakMap();

/**
 * A shared device shows each person the steps that they missed, but the room need hear them only once.
 * @param {import("../scene.js").Scene} scene @param {object} table
 * @returns {(topic: string) => boolean} Notes that the last step is told, and says whether it had been.
 */
function roomsMemory({ view, steps }, table) {
  const heard = heardAt.get(table) ?? new Map();
  heardAt.set(table, heard);
  // A step that was taken back is news when it comes again.
  for (const [key, place] of heard) if (place > view.timeline.length) heard.delete(key);
  return (topic) => {
    const key = [topic, view.hand_number, steps.length, steps.at(-1)?.move].join();
    const wasHeard = heard.has(key);
    heard.set(key, steps.length);
    return wasHeard;
  };
}

/**
 * Says `text` whenever it changes.
 * @param {string} topic @param {string} text
 * @param {{first?: () => void, unless?: (topic: string) => boolean}} [options]
 */
function useSaying(topic, text, { first, unless } = {}) {
  useLayoutEffect(() => {
    if (text && unless?.(topic)) return;
    if (text) first?.();
    say(topic, text);
  }, [text]);
}

/**
 * The button that reads one trick's part of Why?.
 * @param {{scene: import("../scene.js").Scene, heading: string,
 *   entries: Parameters<typeof reasonLine>[1][], atOnce: boolean}} props
 */
export function SayReasons({ scene, heading, entries, atOnce }) {
  const reasons = entries.map((entry) => reasonLine(scene, entry)).filter(Boolean);
  function read() {
    hush();
    say("why", `${heading}. ${reasons.join(" ")}`);
  }
  useLayoutEffect(() => {
    if (atOnce) read();
    return hush;
  }, []);
  if (!reasons.length) return null;
  return html`<button class="button" aria-label="Say this: ${heading}" onClick=${read}>Say this</button>`;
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
 * @param {boolean} [props.buttonless]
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
    const { pathname } = here();
    const runsOn = () => settings.spoken && mayRunOn.current && here().pathname === pathname;
    return () => void (runsOn() || hush());
  }, [overheard]);
  useLayoutEffect(() => {
    const toldAtTheDeal = scene.stage === "turning" && lines.step;
    if (!toldAtTheDeal && !shared && !scene.result) say("trump", trumpLine(scene));
  }, []);
  const unless = shared ? roomsMemory(scene, pacer) : undefined;
  useSaying("step", lines.step, { first: dropUnsaid, unless });
  useSaying("won", lines.won, { unless });
  useSaying("waiting", waiting);
  useSaying("turn", newInTurn(scene, lines));
  useSaying("result", lines.result, { first: dropUnsaid });
  // Either may tell of the person's cards.
  useSaying("answer", overheard ? "" : answerLine(turn), { first: hush });
  useSaying("news", overheard ? "" : inOneLine(news));

  function readHand(excuse = "") {
    if (!hasVoice) turn?.tell(NO_VOICE);
    hush();
    say("hand", `${excuse} ${handAloud(scene, overheard)}`);
    say("turn", lines.turn);
    say("waiting", waiting);
  }
  useListener(window, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const { key, repeat, altKey, ctrlKey, metaKey } = event;
    const isBusy = document.activeElement?.closest("input, textarea, dialog");
    if (key?.toLowerCase() === HAND_KEY && !(repeat || altKey || ctrlKey || metaKey || isBusy))
      readHand(overheard && !scene.result ? KEPT_QUIET : "");
  });

  // It stays to the last trick, so that a tap from habit finds nothing else in its place.
  if (buttonless || !scene.dealt.length) return null;
  return html`
    <button class=${classes("button read-hand", (news || scene.result) && "spare")}
      aria-keyshortcuts="H" onClick=${() => readHand()}>
      ${scene.result ? "Say the result" : overheard ? "Say trumps" : "Say my hand"}
    </button>`;
}
