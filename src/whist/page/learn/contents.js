import { Fan } from "../cards/card.js";
import { forHowMany, otherGames } from "../games/catalogue.js";
import { Frame } from "../shell/frame.js";
import { html } from "../shell/ui.js";
import { LESSONS } from "./lesson.js";
import { rulesPage } from "./links.js";

export const styles = ["learn/contents.css"];

export const content = async () => ({ games: await otherGames() });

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

/** @param {import("../games/catalogue.js").Game} game */
const guideTo = (game) => ({
  ...game,
  href: rulesPage(game.name),
  about: `For ${forHowMany(game)}. The rules, a worked hand and strategy.`,
});

/** @param {{href: string, title: string, about: string, cards: string[]}} guide */
const entry = ({ href, title, about, cards }) => html`
  <li>
    <a href=${href}><${Fan} cards=${cards} /><span><b>${title}</b> ${about}</span></a>
  </li>`;

/** @param {{games: import("../games/catalogue.js").Game[]}} props */
export const Page = ({ games }) => html`
  <${Frame} title="Learn">
    <header class="learn-welcome">
      <h1>Learn Whist</h1>
      <p>The rules take five minutes. Playing well can take a lifetime.</p>
    </header>
    <ul class="guides classic">${GUIDES.map(entry)}</ul>
    <h2 class="learn-welcome" id="games">The rest of the family</h2>
    <ul class="guides">${games.map(guideTo).map(entry)}</ul>
  <//>`;
