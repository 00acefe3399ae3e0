import { cardName, SEAT_NAMES } from "../cards/names.js";
import { get } from "../shell/api.js";
import { html, useLayoutEffect, useState } from "../shell/ui.js";
import { HandPicture, TrickPicture, Trumps } from "./diagrams.js";
import { Lesson, styles as lessonStyles } from "./lesson.js";
import { Glossed } from "./terms.js";

/**
 * @import { api } from "../shell/types.js"
 * @typedef {api.ExampleShown} Example
 * @typedef {api.TipShown} Tip
 */

export const styles = [...lessonStyles, "learn/strategy.css", "learn/terms.css"];

export const content = async () => ({ tips: await get("/api/tips") });

/** @param {string} id */
function openTip(id) {
  document.getElementById(id)?.querySelector("details")?.toggleAttribute("open", true);
}

/** @param {{example: Example}} props */
function Position({ example: { dealer, trump, turned, hand, tricks, trick, card } }) {
  const shown = trick.cards.length ? [...tricks, trick] : tricks;
  return html`
    <div class="diagram">
      <div class="position-heading">
        <${Trumps} suit=${trump} />
        <p>${SEAT_NAMES[dealer]} turned the ${cardName(turned)}</p>
      </div>
      <div class="tricks-so-far">
        ${shown.map(
          (each, place) => html`
            <div>
              <p>${each === trick ? "This trick" : `Trick ${place + 1}`}</p>
              <${TrickPicture} trick=${each} />
            </div>`,
        )}
      </div>
      <${HandPicture} cards=${hand} trump=${trump} chosen=${card} />
      <p><b>${trick.cards.length ? "Play" : "Lead"} the ${cardName(card)}</b></p>
    </div>`;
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
