/** Speaks by one of the device's own voices, so that it works offline and no word leaves the device. */
import { settings } from "../settings/store.js";
import { useListener, useRedraw } from "./hooks.js";
import { html } from "./ui.js";

export const NO_VOICE = "This device has no English voice of its own, so it cannot speak.";

const RATES = { slow: 0.85, normal: 1, fast: 1.25 };
/** A sentence that lasts longer than this allows will never end. */
const [WARMING_MS, LETTER_MS] = [2500, 130];
/** Apple lists its jokes and robots first. */
const NOVELTY = /eloquence|speech\.synthesis\.voice/;

const engine = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

/** The sentences yet to be said. @type {{topic: string, text: string}[]} */
let queue = [];
/** @type {SpeechSynthesisUtterance | null} */
let saying = null;
let deadline = 0;
/** Whether the last sentence never ended. Nothing waits for such a voice. */
let stuck = false;
/** Whether the voice has got to the end of anything. */
let isAwake = false;
/** @type {Set<() => void>} */
const listeners = new Set();

function localVoice() {
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    (NOVELTY.test(voice.voiceURI) ? 0 : 4) +
    (voice.lang === navigator.language ? 2 : 0) +
    (voice.default ? 1 : 0);
  const own = engine?.getVoices().filter((it) => it.localService && /^en\b|^en_/i.test(it.lang));
  return own?.sort((a, b) => merit(b) - merit(a))[0];
}

/** A browser may list its voices only a moment after it is asked. */
export function useHasVoice() {
  useListener(engine ?? window, "voiceschanged", useRedraw());
  return Boolean(localVoice());
}

export const NoVoice = () =>
  !useHasVoice() && html`<p class="advice" role="status">${NO_VOICE}</p>`;

/** Signs that a voice would spell out, pass over, or take for its own commands. @param {string} text */
const pronounceable = (text) =>
  text
    .replace(/−(?=\d)/g, "minus ")
    .replace(/(\d)–(?=\d)/g, "$1 to ")
    .replace(/[\u2068\u2069…<>[\]]/g, "");

function next() {
  clearTimeout(deadline);
  saying = null;
  const voice = queue.length ? localVoice() : undefined;
  const line = voice && queue.shift();
  if (voice && line) utter(line.text, voice);
  if (isSpeaking()) return;
  const due = [...listeners];
  listeners.clear();
  for (const listener of due) listener();
}

/** @param {string} text @param {SpeechSynthesisVoice} voice */
function utter(text, voice) {
  const [utterance, rate] = [new SpeechSynthesisUtterance(text), RATES[settings.speed]];
  /** @param {boolean} overdue */
  function end(overdue) {
    if (saying !== utterance) return;
    stuck = overdue;
    if (overdue) cut();
    next();
  }
  saying = Object.assign(utterance, { voice, lang: voice.lang, rate });
  utterance.onerror = () => end(false);
  utterance.onend = () => {
    isAwake = true;
    end(false);
  };
  deadline = setTimeout(() => end(true), WARMING_MS + (LETTER_MS * text.length) / rate);
  engine?.speak(utterance);
}

function cut() {
  if (!saying) return;
  saying = null;
  engine?.cancel();
}

export const isSpeaking = () => saying !== null && !stuck;

/** @param {string} text @returns {string[]} */
export const sentencesOf = (text) => text.match(/\S.*?([.?!](?= )|$)/g) ?? [];

/** Takes the place of whatever on its topic is still unsaid. @param {string} topic @param {string} text */
export function say(topic, text) {
  queue = queue.filter((line) => line.topic !== topic);
  queue.push(...sentencesOf(pronounceable(text)).map((text) => ({ topic, text })));
  if (!saying) next();
}

/** Ends with the sentence that is being said. */
export function dropUnsaid() {
  queue = [];
}

export function hush() {
  dropUnsaid();
  cut();
  next();
}

/** Calls the listener once all has been said, and gives the way to call that off. @param {() => void} listener */
export function afterSpeech(listener) {
  if (isSpeaking()) listeners.add(listener);
  else listener();
  return () => void listeners.delete(listener);
}

/** An iPad speaks only once a tap or a key has made it speak, if only a silence. */
function wake() {
  const voice = settings.spoken && !isAwake && localVoice();
  if (voice) engine?.speak(Object.assign(new SpeechSynthesisUtterance(" "), { voice }));
}
addEventListener("click", wake);
addEventListener("keydown", wake);
addEventListener("pagehide", hush);
addEventListener("popstate", hush);
engine?.addEventListener("voiceschanged", () => saying || next());
