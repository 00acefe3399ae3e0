import { cardName } from "../cards/names.js";
import { stillOf } from "../cloth/scene.js";
import { rowsOf, Tricks, TricksKey } from "../cloth/tricks.js";
import { nameOf, seatsOf } from "../cloth/who.js";
import { game } from "../games/whist/table.js";
import { get } from "../shell/api.js";
import { html, useLayoutEffect, useState } from "../shell/ui.js";
import { Diagram, styles as diagramStyles } from "./diagram.js";
import { Lesson } from "./lesson.js";
import { Glossed } from "./terms.js";

/**
 * @import { api } from "../shell/types.js"
 * @typedef {api.ExampleShown} Example
 * @typedef {api.TipShown} Tip
 */

export const styles = [
  ...diagramStyles,
  "cloth/css/tricks.css",
  "learn/strategy.css",
  "learn/terms.css",
];

export const content = async () => ({ tips: await get("/api/tips") });

/** @param {string} id */
function openTip(id) {
  document.getElementById(id)?.querySelector("details")?.toggleAttribute("open", true);
}

/** @param {{example: Example}} props */
function Position({ example: { dealer, turned, timeline, card } }) {
  const scene = stillOf({ game, seat: "S", timeline });
  const [own, ...others] = seatsOf(scene.view);
  const rows = rowsOf(scene).filter(({ won }) => won);
  const earlier = html`
    ${!scene.faceUp && html`<p>${nameOf(scene.view, dealer)} turned the ${cardName(turned)}</p>`}
    ${
      rows.length > 0 &&
      html`<div class="tricks-so-far paper">
        <${Tricks} scene=${scene} seats=${[...others, own]} rows=${rows} /><${TricksKey} />
      </div>`
    }`;
  return html`
    <${Diagram} scene=${scene} chosen=${[card]} above=${earlier} plain>
      <p><b>${scene.trick.length ? "Play" : "Lead"} the ${cardName(card)}</b></p>
    <//>`;
}

/** An example is drawn only once it is wanted: together they have hundreds of cards. @param {Tip} tip */
function Entry({ id, name, advice, example }) {
  const [wanted, setWanted] = useState(location.hash === `#${id}`);
  const draw = () => setWanted(true);
  return html`
    <li id=${id} class="tip-entry">
      <details onToggle=${draw}>
        <summary onClick=${draw}><h3>${name}</h3></summary>
        <p><${Glossed} text=${advice} /></p>
        <figure>
          ${wanted && html`<${Position} example=${example} />`}
          <figcaption>${example.story}</figcaption>
        </figure>
      </details>
      <a class="button try-it" href="/puzzles/tip/${id}">Try it<span class="unseen">: ${name}</span></a>
    </li>`;
}

/** @param {Tip} tip */
const entry = (tip) => html`<${Entry} ...${tip} />`;

/** @param {{name: string, tips: Tip[]}} props */
const Group = ({ name, tips }) => html`
  <section>
    <h2>${name}</h2>
    <ul class="tip-list">${tips.filter((tip) => tip.group === name).map(entry)}</ul>
  </section>`;

/** The address may name this tip already, and then a click changes nothing by itself. @param {string} id @param {string} words */
const linkTo = (id, words) => html`<a href="#${id}" onClick=${() => openTip(id)}>${words}</a>`;

/** @param {{tips: Tip[]}} props */
export function Page({ tips }) {
  useLayoutEffect(() => {
    const openNamedTip = () => openTip(location.hash.slice(1));
    openNamedTip();
    addEventListener("hashchange", openNamedTip);
    return () => removeEventListener("hashchange", openNamedTip);
  }, []);

  const groups = [...new Set(tips.map((tip) => tip.group))];
  return html`
    <${Lesson} topic="strategy">
      <p id="tips">
        These are habits, not laws, and they let your partner read your cards. Open one for its
        example, in which you are South, or try it in a puzzle. If you are new, begin with
        three: ${linkTo("longest-suit", "lead your longest suit")},
        play ${linkTo("second-hand-low", "second hand low")}, and
        play ${linkTo("third-hand-high", "third hand high")}.
      </p>
      ${groups.map((name) => html`<${Group} name=${name} tips=${tips} />`)}
    <//>`;
}
