/** Knock-out Whist at the table. */
import { html } from "../../shell/ui.js";
import { handNumber, turnedPack } from "../shared/deal.js";
import { NameTrumps, suitNamed } from "../shared/name-trumps.js";
import { ending, fate, played, sheet } from "./results.js";
import { prompt, steps } from "./words.js";

/** @import { Game, Page, Scene } from "./types.js" */

export const styles = ["games/shared/choices.css", "games/shared/sheet.css"];

/** @param {Pick<Scene, "facts">} scene @param {string} seat */
const isDog = ({ facts }, seat) => facts.dogs.includes(seat) && !facts.back_in?.includes(seat);

/** @type {Page["bySeat"]} */
function bySeat(scene, seat) {
  const { facts, tricks } = scene;
  if (facts.out.includes(seat)) return { words: ["out"], out: true };
  const dog = facts.knocked.includes(seat) ? "knocks" : "dog";
  return {
    figures: [["won", tricks[seat]]],
    words: isDog(scene, seat) ? [dog] : [],
    // All but the dogs hold the same number of cards.
    uncounted: !facts.dogs.includes(seat),
  };
}

/** @param {Scene} scene @param {string} seat */
function standing(scene, seat) {
  if (scene.result) return fate(scene, scene.result, seat);
  if (scene.facts.out.includes(seat)) return "Out";
  return isDog(scene, seat) ? "Dog" : "In";
}

/** Nobody goes out of a series of deals. @type {Page["scoreBar"]} */
function scoreBar(scene) {
  /** @type {import("../types.js").Figure[]} */
  const [tricks, now] = [
    { label: "Tricks", of: (seat) => scene.tricks[seat] },
    { label: "Now", of: (seat) => standing(scene, seat), class: "points" },
  ];
  return { figures: scene.view.series ? [tricks] : [tricks, now] };
}

/** The cut lies there until its winner names trumps, or needs the room to. @type {Page["shown"]} */
function shown({ facts: { cut, chooser }, trump, moves }) {
  const cards = trump || moves.length ? [] : (cut.at(-1) ?? []);
  return cards.map((play) => ({ ...play, ribbon: play.seat === chooser ? "Highest" : undefined }));
}

/** @type {Game} */
export const game = {
  offers: ["challenge"],
  shortHands: () => true,
  heading: ({ trump }) => (trump ? null : { head: "Trumps", small: "to be named" }),
  pack: turnedPack,
  occasion: (scene) => `Hand ${handNumber(scene)}`,
  scoreBar,
  bySeat,
  shown,
  Middle: (offer) =>
    offer.scene.moves.length > 0 && !offer.scene.trump && html`<${NameTrumps} ...${offer} />`,
  instead: ({ moves }) => (moves.includes("knock") ? { move: "knock", label: "Knock" } : null),
  steps,
  prompt,
  advise: (move) => (move === "knock" ? "Try knocking." : `Try ${suitNamed(move)} as trumps.`),
  dealtIn: played,
  ending,
  sheet,
};
