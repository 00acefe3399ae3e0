import { Card } from "../cards/card.js";
import { Frame } from "../shell/frame.js";
import { html } from "../shell/ui.js";
import { LESSONS } from "./lesson.js";

export const styles = ["learn/contents.css"];

const FIRST_HAND = {
  href: "/learn/first-hand",
  title: "Your first hand",
  about: "Never played? Learn at the table, a step at a time, in five minutes.",
  cards: ["CA", "H2", "SA"],
};

const PUZZLES = {
  href: "/puzzles",
  title: "Puzzles",
  about: "Find the right card, and see why it is right.",
  cards: ["D5", "DT", "DK"],
};

const READING = LESSONS.map((lesson) => ({ ...lesson, href: `/learn/${lesson.topic}` }));
const GUIDES = [FIRST_HAND, PUZZLES, ...READING];

export const Page = () => html`
  <${Frame} title="Learn">
    <header class="learn-welcome">
      <h1>Learn Whist</h1>
      <p>The rules take five minutes. Playing well can take a lifetime.</p>
    </header>
    <ul class="guides">
      ${GUIDES.map(
        ({ href, title, about, cards }) => html`
          <li>
            <a href=${href}>
              <span class="guide-fan" aria-hidden="true">
                ${cards.map((card) => html`<${Card} card=${card} />`)}
              </span>
              <span><b>${title}</b> ${about}</span>
            </a>
          </li>`,
      )}
    </ul>
  <//>`;
