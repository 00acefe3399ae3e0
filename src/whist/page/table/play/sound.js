/** A few soft sounds, made on the spot. */
import { settings } from "../../settings/store.js";

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only once the person has touched the page. */
function wake() {
  if (!settings.sound || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}
addEventListener("click", wake, true);
addEventListener("keydown", wake, true);

/**
 * @param {number} pitch In hertz. @param {number} length In seconds.
 * @param {{after?: number, volume?: number, fallsTo?: number}} [shape]
 */
function tone(pitch, length, { after = 0, volume = 0.07, fallsTo = pitch } = {}) {
  if (!settings.sound || !audio) return;
  const start = audio.currentTime + after;
  const voice = new OscillatorNode(audio, { frequency: pitch });
  const level = new GainNode(audio, { gain: 0 });
  voice.frequency.setValueAtTime(pitch, start);
  voice.frequency.exponentialRampToValueAtTime(fallsTo, start + length);
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + 0.006);
  level.gain.exponentialRampToValueAtTime(0.0001, start + length);
  voice.connect(level).connect(audio.destination);
  voice.start(start);
  voice.stop(start + length);
}

/** @param {number[]} pitches */
function chime(pitches) {
  for (const [index, pitch] of pitches.entries()) tone(pitch, 0.9, { after: index * 0.14 });
}

export const sounds = {
  card: () => tone(420, 0.08, { after: 0.1, volume: 0.1, fallsTo: 120 }),
  yourTurn: () => chime([659, 880]),
  gameWon: () => chime([523, 659, 784, 1047]),
  gameLost: () => chime([523, 392]),
};
