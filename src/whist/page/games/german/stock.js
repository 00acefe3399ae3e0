/** The first thirteen tricks: the card that is played for, and the draws. */
import { cardName } from "../../cards/names.js";
import { does } from "../../cloth/who.js";
import { cardTurn, USUAL_WORDS } from "../../table/commentary.js";
import { adding } from "../shared/words.js";

/**
 * @import { Step } from "../../shell/types.js"
 * @import { Page, Scene } from "./types.js"
 */

/** The draws since the last trick. The first is the winner's. @param {Pick<Scene, "steps">} scene */
const lastDraws = ({ steps }) =>
  steps
    .slice(steps.map(({ type }) => type).lastIndexOf("won") + 1)
    .filter(({ type }) => type === "drew");

/** Only the winner's draw takes the face-up card away. @param {Step} step */
const isPrize = (step) => step.face_up === null;

/** @type {Page["pack"]} */
export const pack = ({ faceUp, facts: { stock } }) =>
  stock ? { card: faceUp, backs: true, label: `Stock: ${stock}` } : null;

/** A draw lies before its taker for a moment. The person's own goes to their hand. @type {Page["shown"]} */
export function shown(scene) {
  if (scene.steps.at(-1)?.type !== "drew") return [];
  return lastDraws(scene)
    .filter(({ seat }) => seat !== scene.view.seat)
    .map((step) => ({
      seat: step.seat ?? "",
      card: step.card ?? null,
      ribbon: isPrize(step) ? "Won" : "Drawn",
    }));
}

/** @param {Scene} scene @param {Step} step */
function drawing({ view }, step) {
  const card = step.card ? `the ${cardName(step.card)}` : "the unseen card";
  return `${does(view, step.seat ?? "", isPrize(step) ? "take" : "draw")} ${card}.`;
}

/** @type {Page["steps"]} */
export const steps = {
  dealt: {
    say: (scene, step) =>
      adding(
        USUAL_WORDS.dealt(scene, step),
        "The first 13 tricks are for the stock, and score nothing.",
      ),
    pause: 2800,
  },
  drew: {
    say: (scene, step) => ({ head: drawing(scene, step), text: "" }),
    pause: (step) => (isPrize(step) ? 650 : 950),
  },
  turned: {
    say: ({ faceUp }) =>
      faceUp
        ? { head: `The ${cardName(faceUp)} is turned up.`, text: "" }
        : { head: "The stock is gone.", text: "From now on, every trick counts." },
    pause: ({ face_up }) => (face_up ? 250 : 2200),
  },
};

/** @type {Page["prompt"]} */
export const prompt = (scene) =>
  scene.moves.length && scene.faceUp
    ? adding(cardTurn(scene), `The winner takes the ${cardName(scene.faceUp)}.`)
    : null;
