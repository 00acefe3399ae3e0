/** The kitty and the discards, as far as the person may know them. All may, once the hand is over. */
import { sorted } from "../../cloth/scene.js";

/** @import { Scene } from "./types.js" */

/** Whether the bidder has yet to name the trump or the direction. @param {Pick<Scene, "steps">} scene */
export const beforeNaming = ({ steps }) => !steps.some(({ type }) => type === "named");

/** @param {Scene} scene */
export function kittyOf(scene) {
  const { steps, result, view } = scene;
  const step = steps.find(({ type }) => type === "kitty");
  return sorted(scene, step?.cards ?? step?.gains ?? (result && view.rest) ?? []);
}

/** @param {Scene} scene */
export function discardsOf(scene) {
  const { steps, result, view } = scene;
  /** @param {string} wanted */
  const cardsOf = (wanted) => steps.flatMap(({ type, card }) => (type === wanted && card) || []);
  if (!result) return sorted(scene, cardsOf("discarded"));
  const held = [...(view.all_hands?.[result.bidder] ?? []), ...kittyOf(scene)];
  const played = cardsOf("played");
  return sorted(
    scene,
    held.filter((card) => !played.includes(card)),
  );
}
