/** A hand's steps as Why? and Look back list them. */
import { CardRow } from "../../cards/card.js";
import { nameOf } from "../../cloth/who.js";
import { classes, html } from "../../shell/ui.js";
import { told } from "../commentary.js";
import { sceneOf } from "../scene.js";

/**
 * @import { Scene } from "../../games/types.js"
 * @import { Step } from "../../shell/types.js"
 * @typedef {{steps: Step[], head: string, cards: string[]}} Happening
 */

export const BEFORE_PLAY = "Before the first card";

/** A card's player, or in the game's own words what was done. @param {Scene} scene @param {Step} step */
function headOf(scene, step) {
  const { view, steps } = scene;
  const place = steps.indexOf(step);
  const name = nameOf(view, step.seat ?? "");
  if (step.type === "played") {
    const won = steps.slice(place).find(({ type }) => type === "won");
    return won?.seat === step.seat ? `${name} (won)` : name;
  }
  const then = sceneOf({ ...scene, stage: "playing", told: place + 1 });
  return told(then, step)?.head.replace(/[.,:]$/, "") ?? name;
}

/** A run of moves of one kind, such as discards, is one happening. @param {Scene} scene @param {Step[]} steps @returns {Happening[]} */
export function happenings(scene, steps) {
  /** @type {Step[][]} */
  const runs = [];
  for (const step of steps) {
    const run = runs.at(-1);
    if (run?.[0].type === step.type && run[0].seat === step.seat) run.push(step);
    else runs.push([step]);
  }
  return runs.map((run) => ({
    steps: run,
    head: headOf(scene, run[run.length - 1]),
    cards: scene.game.steps?.[run[0].type]?.cards?.(scene) ?? run.flatMap(({ card }) => card ?? []),
  }));
}

/** @param {{head: string, cards: string[], children?: import("../../shell/ui.js").Children}} props */
export const Happened = ({ head, cards, children }) => html`
  <li class=${classes(cards.length > 1 && "several")}>
    ${cards.length > 0 && html`<${CardRow} cards=${cards} bold />`}
    <p><b>${head}</b>${children}</p>
  </li>`;
