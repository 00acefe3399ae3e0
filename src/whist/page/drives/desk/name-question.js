/** What a pasted list leaves in doubt, put to the organiser. */
import { count } from "../../cards/names.js";
import { Dialog } from "../../shell/dialog.js";
import { html } from "../../shell/ui.js";
import { aFewOf } from "./who.js";

/** @import { api } from "../../shell/types.js" */

/** @type {Record<string, string>} */
const ANSWERS = {
  asides: "Leave out what is shown above",
  names: "It is part of the list of players",
  each: "Each is a different player",
  joined: "One player, as written",
  turned: "One player, with the surname first",
  first_two: "The first two parts are the name",
  title: "It is a title: leave it out",
  players: "It is a player's name",
  two: "They are separate players",
  surname: "They are two players with one surname",
  one: "It is one player's name",
  once: "The same person: list them once",
};

/** @param {string} answer */
const inWords = (answer) =>
  ANSWERS[answer] ?? `Only part ${answer.replace("column_", "")} is the name`;

/** @param {{question: api.ListQuestion}} props */
function Doubt({ question: { about, line, text, repeated, asides } }) {
  if (about === "repeats") {
    return html`<p><b>${aFewOf(repeated)}</b> would be on the list more than once. A second player of one name gets a (2) after it.</p>`;
  }
  if (about === "asides") {
    return html`
      <p>This does not look like the rest of the list:</p>
      <ul>${asides.map((aside) => html`<li><b><bdi>${aside}</bdi></b></li>`)}</ul>`;
  }
  return html`<p>Line ${line} reads <b>“<bdi>${text}</bdi>”</b>. Your answer goes for every line like it.</p>`;
}

/** @param {{question: api.ListQuestion, onAnswer: (answer: string) => void, onClose: () => void}} props */
export function NameQuestion({ question, onAnswer, onClose }) {
  const { about, answers } = question;
  const repeats = about === "repeats";

  /** @param {api.ListAnswer} offered */
  function button({ answer, gives, count: names }) {
    // The lines of an aside may hold several names or none, so there is no count to give yet.
    if (about === "asides") {
      return html`<button class="button desk-answer" onClick=${() => onAnswer(answer)}>${inWords(answer)}</button>`;
    }
    const example = !repeats && gives.length > 0 && `${aFewOf(gives.map((name) => `“${name}”`))}: `;
    return html`
      <button class="button desk-answer" onClick=${() => onAnswer(answer)}>
        ${inWords(answer)} <small>${example}${count(names, "name")} to add</small>
      </button>`;
  }
  return html`
    <${Dialog} title=${repeats ? "The same person twice?" : "How is this meant?"} onClose=${onClose}>
      <${Doubt} question=${question} />
      <div class="desk-stack">
        ${answers.map(button)}
        <button class="button" onClick=${onClose}>Let me change the list</button>
      </div>
    <//>`;
}
