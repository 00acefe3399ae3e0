/** The game's own words, explained where they are met, so that nobody loses their place. */

import { get } from "../shell/api.js";
import { Dialog } from "../shell/dialog.js";
import { edition } from "../shell/edition.js";
import { Failure } from "../shell/fields.js";
import { useLoaded } from "../shell/hooks.js";
import { html, useState } from "../shell/ui.js";

/** Terms of the glossary that a beginner could not guess, and the forms that each takes. */
const FORMS = {
  "Over-ruff": "over-ruff(?:s|ed|ing)?",
  Ruff: "ruff(?:s|ed|ing)?",
  Discard: "discard(?:s|ed|ing)?",
  Finesse: "finess(?:es?|ed|ing)",
  Cash: "cash(?:es|ed|ing)?",
  Equals: "equals",
  Guard: "guard(?:s|ed)?",
  Honours: "honours?",
  Master: "masters?",
  Sequence: "sequences?",
  "Show out": "show(?:s|n|ed)? out",
  "Side suit": "side suits?",
};

const TERMS = Object.keys(FORMS);
const ANY_TERM = new RegExp(`\\b(?:(${Object.values(FORMS).join(")|(")}))\\b`, "gi");

/** Where a term is in the glossary. @param {string} term */
export const anchorOf = (term) => term.toLowerCase().replace(/\W+/g, "-");

/** @param {{term: string, onClose: () => void}} props */
function Meaning({ term, onClose }) {
  const { data, error } = useLoaded(() => get(edition.file("learn/glossary.json")));
  const entry = /** @type {string[][] | undefined} */ (data)?.find(([name]) => name === term);
  return html`
    <${Dialog} title=${term} onClose=${onClose}>
      <${Failure} message=${error} />
      <span class="term-meaning">${entry?.[1]}</span>
    <//>`;
}

/** @param {{term: string, words: string}} props */
function Term({ term, words }) {
  const [asked, setAsked] = useState(false);
  /** @param {MouseEvent} event */
  function ask(event) {
    event.preventDefault();
    setAsked(true);
  }
  return [
    html`<a class="term" href="/learn/glossary#${anchorOf(term)}" aria-haspopup="dialog" onClick=${ask}>${words}</a>`,
    asked && html`<${Meaning} term=${term} onClose=${() => setAsked(false)} />`,
  ];
}

/** A text in which the first use of each term can be tapped for its meaning. @param {{text: string}} props */
export function Glossed({ text }) {
  const parts = [];
  const met = new Set();
  let done = 0;
  for (const found of text.matchAll(ANY_TERM)) {
    const [words, ...forms] = found;
    const term = TERMS[forms.findIndex(Boolean)];
    if (met.has(term)) continue;
    met.add(term);
    parts.push(text.slice(done, found.index));
    parts.push(html`<${Term} key=${term} term=${term} words=${words} />`);
    done = found.index + words.length;
  }
  return [...parts, text.slice(done)];
}
