/** What a puzzle asks, and what is said of the answer. */
import { cardName } from "../cards/names.js";
import { nameOf, partnerOf, withNames } from "../cloth/who.js";
import { dayText } from "../coach/words.js";
import { Glossed } from "../learn/terms.js";
import { html } from "../shell/ui.js";
import { TipLink } from "../table/play/status.js";
import { ratingAfter } from "./rating.js";

/**
 * @import { GamePage, Scene } from "../games/types.js"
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
  const partner = partnerOf(view, seat);
  // On a small cloth a card lies near two names, so everyone is told who led.
  return html`
    <span class="unseen">${partner && `${nameOf(view, partner)} is your partner. `}</span>
    ${said[0]}
    <span class="unseen">${" "}${said.slice(1).join(" ")}</span>`;
}

/** The game's own words for a turn, where it has any. @param {api.PuzzleShown} puzzle @param {Scene} scene @returns {{head: string, text?: string}} */
function asked({ kind, legal, moves }, scene) {
  const picking = scene.game.picking?.(scene);
  if (picking) {
    const head = `${picking.label} ${picking.count > 1 ? `the first of ${picking.count} cards` : "one more card"}.`;
    return { head: `${head} Which ${kind === "exercise" ? "does this tip ask for" : "is best"}?` };
  }
  const own = scene.game.prompt?.(scene);
  const noun = legal.length === moves.length ? "Which card" : "What";
  const head = own?.head ?? (scene.trick.length ? "Your turn." : "Your lead.");
  if (kind !== "exercise") return { text: own?.text, head: `${head} ${noun} is best?` };
  return { text: own?.text, head: `${own?.head ?? ""} ${noun} does this tip ask for?` };
}

/** @param {{puzzle: api.PuzzleShown, scene: Scene}} props */
export function Question({ puzzle, scene }) {
  const { kind, group, known, source } = puzzle;
  const { head, text } = asked(puzzle, scene);
  /** @param {string} label @param {string[]} [said] */
  const line = (label, said) => said?.[0] && html`<p><i>${label}:</i> ${said.join(" ")}</p>`;
  return html`
    <p><b>${head}</b> ${text ?? html`${scene.game.aim?.(scene)} ${soFar(puzzle, scene)}`}</p>
    ${kind === "exercise" && group.advice && html`<p><${Glossed} text=${group.advice} /></p>`}
    ${line(
      "What you know",
      known.map((fact) => withNames(fact)),
    )}${line("House rules", source?.house_rules)}`;
}

/** @param {api.TryShown} outcome */
function afterwards({ correct, state }) {
  if (!correct) return "This one will come back later.";
  return state === "missed" ? "It will come back once more, when it is less fresh." : "";
}

/** @param {{puzzle: api.PuzzleShown, game: GamePage, outcome: api.TryShown, ending: string}} props */
export function Answer({ puzzle, game, outcome, ending }) {
  const { tip, tip_name, headline, reason, comparison } = outcome;
  const review = puzzle.source && `/review/${puzzle.source.hand}?card=${puzzle.source.index + 1}`;
  return html`
    <p><b>${headline}</b> <${Glossed} text=${reason} /></p>
    ${comparison && html`<p><${Glossed} text=${comparison} /></p>`}
    <p class="aside">
      ${tip && html`The tip: <${TipLink} id=${tip} name=${tip_name} page=${game.tipsPage ?? null} />. `}
      ${review && html`<a href=${review}>Review that hand</a>. `}
      ${ratingAfter(outcome)} ${afterwards(outcome)} ${ending}
    </p>`;
}
