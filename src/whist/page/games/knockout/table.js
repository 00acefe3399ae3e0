/** Knock-out Whist at the table. */
import { html } from "../../shell/ui.js";
import { handNumber, turnedPack } from "../shared/deal.js";
import { NameTrumps, suitNamed } from "../shared/name-trumps.js";
import { ending, sheet } from "./results.js";
import { prompt, steps } from "./words.js";

/** @import { Game, Page, Scene } from "./types.js" */

export const styles = ["games/shared/choices.css", "games/shared/sheet.css"];

/** @type {Page["bySeat"]} */
function bySeat({ facts, tricks }, seat) {
  if (facts.out.includes(seat)) return { words: ["out"], out: true };
  const dog = facts.knocked.includes(seat) ? "knocks" : "dog";
  return { figures: [["won", tricks[seat]]], words: facts.dogs.includes(seat) ? [dog] : [] };
}

/** The cut lies there until its winner names trumps, or needs the room to. @type {Page["shown"]} */
function shown({ facts: { cut, chooser }, trump, moves }) {
  const cards = trump || moves.length ? [] : (cut.at(-1) ?? []);
  return cards.map((play) => ({ ...play, ribbon: play.seat === chooser ? "Highest" : undefined }));
}

/** @param {Scene} scene */
const stillIn = ({ view, facts, result }) =>
  result?.still_in.length ?? view.seats.length - facts.out.length;

/** @type {Game} */
export const game = {
  longestHand: 7,
  heading: ({ trump }) => (trump ? null : { head: "Trumps", small: "to be named" }),
  pack: turnedPack,
  occasion: (scene) => `Hand ${handNumber(scene)}: ${stillIn(scene)} in`,
  scoreBar: ({ facts, tricks }) => ({
    figures: [
      { label: "Tricks won", of: (seat) => (facts.out.includes(seat) ? "Out" : tricks[seat]) },
    ],
  }),
  bySeat,
  shown,
  Middle: (offer) =>
    offer.scene.moves.length > 0 && !offer.scene.trump && html`<${NameTrumps} ...${offer} />`,
  instead: ({ moves }) => (moves.includes("knock") ? { move: "knock", label: "Knock" } : null),
  steps,
  prompt,
  advise: (move) => (move === "knock" ? "Try knocking." : `Try ${suitNamed(move)} as trumps.`),
  ending,
  sheet,
};
