/** The list of learning pages, and the frame that they share. */

import { get } from "../shell/api.js";
import { edition } from "../shell/edition.js";
import { Frame, Problem } from "../shell/frame.js";
import { html } from "../shell/ui.js";

/** @import { Children } from "../shell/ui.js" */

export const styles = ["learn/lesson.css", "learn/diagrams.css"];

/** @typedef {typeof import("./examples.json")} Examples */

/** Worked examples. They are data, so that a test can check them against the rules library. */
export const loadExamples = () => get(edition.file("learn/examples.json"));

export const LESSONS = [
  {
    topic: "how-to-play",
    title: "How to play",
    about: "Classic Whist in five minutes, and a whole hand trick by trick.",
    cards: ["C9", "CK", "H2"],
  },
  {
    topic: "strategy",
    title: "Strategy guide",
    about: "The classic tips, each with an example.",
    cards: ["S4", "SQ", "SA"],
  },
  {
    topic: "variations",
    title: "Rule variations",
    about: "Longer games, honours, trump rotation, the cut and rubbers.",
    cards: ["HJ", "HQ", "HK"],
  },
  {
    topic: "glossary",
    title: "Glossary",
    about: "From the book to a Yarborough: the words of the game.",
    cards: ["D2", "C7", "DJ"],
  },
  {
    topic: "fair",
    title: "Is the deal fair?",
    about: "How the cards are shuffled, and how to check for yourself.",
    cards: ["CA", "DA", "SA"],
  },
];

/** `end` is the ways on. @param {{title: string, about: string, end: Children, children: Children}} props */
export const Guide = ({ title, about, end, children }) => html`
  <${Frame} title=${title} paper>
    <article class="lesson">
      <header>
        <h1>${title}</h1>
        <p>${about}</p>
      </header>
      ${children}
      <nav class="buttons lesson-end" aria-label="Where next">${end}</nav>
    </article>
  <//>`;

export const NoSuchGuide = () => html`
  <${Problem} title="No such guide" message="There is no guide at this address.">
    <a class="button primary" href="/learn">All the guides</a>
  <//>`;

/** @param {{topic: string, children: Children}} props */
export function Lesson({ topic, children }) {
  const place = LESSONS.findIndex((lesson) => lesson.topic === topic);
  const { title, about } = LESSONS[place];
  const next = LESSONS[place + 1];
  const end = html`
    ${next && html`<a class="button primary" href="/learn/${next.topic}">Next: ${next.title}</a>`}
    <a class="button" href="/learn">All the guides</a>
    <a class="button" href="/">Play a game</a>`;
  return html`<${Guide} title=${title} about=${about} end=${end}>${children}<//>`;
}

/** @typedef {[head: string, text: string]} Point */

/** A game in three points. @param {{points: Point[]}} props */
export const InShort = ({ points }) => html`
  <ol class="in-short">${points.map(([head, text]) => html`<li><b>${head}</b> ${text}</li>`)}</ol>`;

/** @param {{id: string, title: string, children: Children}} props */
export const Section = ({ id, title, children }) => html`
  <section id=${id}><h2>${title}</h2>${children}</section>`;

/**
 * Each row's first cell is its heading.
 * @param {{caption: string, head: string[], rows: Children[][]}} props
 */
export const Ledger = ({ caption, head, rows }) => html`
  <table class="ledger">
    <caption class="unseen">${caption}</caption>
    <thead><tr>${head.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>
      ${rows.map(
        ([name, ...cells]) => html`
          <tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
      )}
    </tbody>
  </table>`;
