/** The strategy guide of any game. */
import { cardName } from "../cards/names.js";
import { stillOf } from "../cloth/scene.js";
import { rowsOf, Tricks, TricksKey } from "../cloth/tricks.js";
import { nameOf, seatsOf } from "../cloth/who.js";
import { allGames, CLASSIC } from "../games/catalogue.js";
import { loadGame } from "../games/load.js";
import { get } from "../shell/api.js";
import { useLoaded } from "../shell/hooks.js";
import { html, useLayoutEffect, useState } from "../shell/ui.js";
import { Diagram, styles as diagramStyles } from "./diagram.js";
import { Guide, Lesson, NoSuchGuide } from "./lesson.js";
import { rulesPage } from "./links.js";
import { Glossed } from "./terms.js";

/**
 * @import { GamePage } from "../games/types.js"
 * @import { api } from "../shell/types.js"
 * @typedef {api.GuideExample & {dealer?: string, turned?: string}} Example
 * @typedef {api.GuideEntry} Tip
 * @typedef {{name: string, title: string, page: GamePage, tips: Tip[]}} Book
 */

export const styles = [
  ...diagramStyles,
  "cloth/css/tricks.css",
  "learn/strategy.css",
  "learn/terms.css",
];

/** @param {{game?: string}} parts @returns {Promise<{book?: Book}>} */
export async function content({ game: name = CLASSIC }) {
  const title = (await allGames()).find((game) => game.name === name)?.title;
  if (!title) return {};
  const [page, tips] = await Promise.all([loadGame(name), get(`/api/tips?game=${name}`)]);
  return { book: { name, title, page, tips } };
}

/** @param {string} id */
function openTip(id) {
  document.getElementById(id)?.querySelector("details")?.toggleAttribute("open", true);
}

/** @param {{game: GamePage, example: Example}} props */
function Position({ game, example: { dealer = "", turned, moves, ...telling } }) {
  const scene = stillOf({ game, ...telling });
  const [own, ...others] = seatsOf(scene.view);
  // While a trick lies on the cloth, the seats there tell the bids.
  const rows = rowsOf(scene).filter(
    ({ won, label }) => won || (label === "Bid" && !scene.trick.length),
  );
  const chosen = scene.hand.filter((card) => moves.some((move) => move.split(":").includes(card)));
  const earlier = html`
    ${turned && !scene.faceUp && html`<p>${nameOf(scene.view, dealer)} turned the ${cardName(turned)}</p>`}
    ${
      rows.length > 0 &&
      html`<div class="tricks-so-far paper">
        <${Tricks} scene=${scene} seats=${[...others, own]} rows=${rows} />
        ${rows.some(({ won }) => won) && html`<${TricksKey} />`}
      </div>`
    }`;
  const verb = scene.trick.length ? "Play" : "Lead";
  return html`
    <${Diagram} scene=${scene} chosen=${chosen} above=${earlier} plain>
      ${scene.hand.includes(moves[0]) && html`<p><b>${verb} the ${cardName(moves[0])}</b></p>`}
    <//>`;
}

/**
 * An example is drawn only once it is wanted: together they have hundreds of cards.
 * @param {{game: GamePage, tip: Tip, puzzles?: string}} props `puzzles` is their address, if it has any.
 */
function Entry({ game, tip: { id, name, advice, example }, puzzles }) {
  const [wanted, setWanted] = useState(location.hash === `#${id}`);
  const draw = () => setWanted(true);
  return html`
    <li id=${id} class="tip-entry">
      <details onToggle=${draw}>
        <summary onClick=${draw}><h3>${name}</h3></summary>
        <p><${Glossed} text=${advice} /></p>
        ${
          example &&
          html`<figure>
            ${wanted && html`<${Position} game=${game} example=${example} />`}
            <figcaption>${example.story}</figcaption>
          </figure>`
        }
      </details>
      ${puzzles && html`<a class="button try-it" href=${puzzles}>Try it<span class="unseen">: ${name}</span></a>`}
    </li>`;
}

/**
 * Gives the address of a tip's puzzles, if it has any. An example always serves as one. The guide
 * does not wait to hear of the others, since with no server that takes Python.
 * @param {Book} book
 */
function usePuzzles({ name, tips }) {
  const { data } = useLoaded(
    async () => (tips.every((tip) => tip.example) ? undefined : get(`/api/puzzles?game=${name}`)),
    [name],
  );
  /** @type {api.PuzzleGroup[]} */
  const groups = data?.groups ?? [];
  const query = name === CLASSIC ? "" : `?game=${name}`;
  return (/** @type {Tip} */ { id, example }) =>
    (example || groups.some((group) => group.id === id && group.total > 0)) &&
    `/puzzles/tip/${id}${query}`;
}

/** @param {{book: Book}} props */
function Chapters({ book }) {
  const { page, tips } = book;
  const puzzlesOf = usePuzzles(book);
  useLayoutEffect(() => {
    const openNamedTip = () => openTip(location.hash.slice(1));
    openNamedTip();
    addEventListener("hashchange", openNamedTip);
    return () => removeEventListener("hashchange", openNamedTip);
  }, []);

  /** @param {Tip} tip */
  const entry = (tip) => html`<${Entry} game=${page} tip=${tip} puzzles=${puzzlesOf(tip)} />`;
  return [...new Set(tips.map((tip) => tip.group))].map(
    (name) => html`
      <section>
        <h2>${name}</h2>
        <ul class="tip-list">${tips.filter((tip) => tip.group === name).map(entry)}</ul>
      </section>`,
  );
}

/** The address may name this tip already, and then a click changes nothing by itself. @param {string} id @param {string} words */
const linkTo = (id, words) => html`<a href="#${id}" onClick=${() => openTip(id)}>${words}</a>`;

/** @param {{book: Book}} props */
const ClassicGuide = ({ book }) => html`
  <${Lesson} topic="strategy">
    <p id="tips">
      These are habits, not laws, and they let your partner read your cards. Open one for its
      example, in which you are South, or try it in a puzzle. If you are new, begin with
      three: ${linkTo("longest-suit", "lead your longest suit")},
      play ${linkTo("second-hand-low", "second hand low")}, and
      play ${linkTo("third-hand-high", "third hand high")}.
    </p>
    <${Chapters} book=${book} />
  <//>`;

/** @param {{book: Book}} props */
function FamilyGuide({ book }) {
  const { name, title, tips } = book;
  const end = html`
    <a class="button primary" href="${rulesPage(name)}#play">Play ${title}</a>
    <a class="button" href="/learn">All the guides</a>`;
  return html`
    <${Guide} title="${title} strategy" about="The tips that Hint and the coach go by." end=${end}>
      <p id="tips">
        These are habits, not laws. They are written for our usual <a href=${rulesPage(name)}>rules</a>, and
        most hold under any. Open one to read it${tips.some((tip) => tip.example) && ", and to see an example"}.
      </p>
      <${Chapters} book=${book} />
    <//>`;
}

/** @param {{book?: Book}} props */
export function Page({ book }) {
  if (!book) return html`<${NoSuchGuide} />`;
  return html`<${book.name === CLASSIC ? ClassicGuide : FamilyGuide} book=${book} />`;
}
