/** What a puzzle asks, and what is said of the answer. */
import { cardName } from "../cards/names.js";
import { nameOf, partnerOf } from "../cloth/who.js";
import { dayText } from "../coach/words.js";
import { Glossed } from "../learn/terms.js";
import { html } from "../shell/ui.js";
import { TipLink } from "../table/play/status.js";

/**
 * @import { ClothScene as Scene } from "../cloth/types.js"
 * @import { Series } from "./series.js"
 * @import { api } from "../shell/types.js"
 */

/** What sort of puzzle it is. Its tip would be a hint, so it is named only when asked for. @param {api.PuzzleShown} puzzle @param {Series} series */
export function caption({ kind, difficulty, state, source, group }, series) {
  if (source) return `From your own hand of ${dayText(source.finished)}`;
  const before = { new: "", missed: "Another try", solved: "Solved before" }[state];
  const parts =
    kind === "exercise"
      ? ["Exercise", group.name]
      : [series.tip === group.id ? group.name : "Puzzle", `Difficulty ${difficulty} of 5`];
  return [...parts, before].filter(Boolean).join(" · ");
}

/** @param {api.PuzzleShown} puzzle @param {Scene} scene */
function soFar({ seat }, { view, trick }) {
  const said = trick.map((play, place) => {
    const verb = place ? "played" : "led";
    return `${nameOf(view, play.seat)} ${verb} the ${cardName(play.card)}.`;
  });
  // On a small cloth a card lies near two names, so everyone is told who led.
  return html`
    <span class="unseen">${nameOf(view, partnerOf(view, seat) ?? "")} is your partner.${" "}</span>
    ${said[0]}
    <span class="unseen">${" "}${said.slice(1).join(" ")}</span>`;
}

/** @param {{puzzle: api.PuzzleShown, scene: Scene}} props */
export function Question({ puzzle, scene }) {
  const isExercise = puzzle.kind === "exercise";
  const best = scene.trick.length
    ? "Your turn. Which card is best?"
    : "Your lead. Which card is best?";
  return html`
    <p>
      <b>${isExercise ? "Which card does this tip ask for?" : best}</b>${" "}
      ${soFar(puzzle, scene)}
    </p>
    ${isExercise && html`<p><${Glossed} text=${puzzle.group.advice} /></p>`}
    ${puzzle.known.length > 0 && html`<p><i>What you know:</i> ${puzzle.known.join(" ")}</p>`}`;
}

/** @param {api.PuzzleShown} puzzle @param {api.TryShown} outcome */
function headline({ kind }, { correct, answer }) {
  if (correct) return "Right.";
  const card = cardName(answer);
  return kind === "exercise" ? `The tip asks for the ${card}.` : `The ${card} is better.`;
}

/** @param {api.TryShown} outcome */
function afterwards({ correct, state }) {
  if (!correct) return "This one will come back later.";
  return state === "missed" ? "It will come back once more, when it is less fresh." : "";
}

/** @param {{puzzle: api.PuzzleShown, outcome: api.TryShown, ending: string}} props */
export function Answer({ puzzle, outcome, ending }) {
  const { tip, tip_name, reason, comparison } = outcome;
  const review = puzzle.source && `/review/${puzzle.source.hand}?card=${puzzle.plays.length + 1}`;
  return html`
    <p><b>${headline(puzzle, outcome)}</b> <${Glossed} text=${reason} /></p>
    ${comparison && html`<p><${Glossed} text=${comparison} /></p>`}
    <p class="aside">
      ${tip && html`The tip: <${TipLink} id=${tip} name=${tip_name} />. `}
      ${review && html`<a href=${review}>Review that hand</a>. `}
      ${afterwards(outcome)} ${ending}
    </p>`;
}
