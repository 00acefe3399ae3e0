import { cardName, SEAT_NAMES } from "../cards/names.js";
import { get } from "../shell/api.js";
import { html } from "../shell/ui.js";
import { HandPicture, TrickPicture, Trumps } from "./diagrams.js";
import { Lesson } from "./lesson.js";

export { styles } from "./lesson.js";

/**
 * @import { Trick } from "./diagrams.js"
 * @typedef {{dealer: string, trump: string, turned: string, hand: string[], tricks: Trick[],
 *   trick: Trick, card: string, story: string}} Example
 * @typedef {{id: string, name: string, group: string, advice: string, example: Example}} Tip
 */

/**
 * Fetched before the page shows, so that a link to one tip has a place to scroll to.
 * @type {Tip[]}
 */
const tips = await get("/api/tips");

const groups = [...new Set(tips.map((tip) => tip.group))].map((name) => ({
  name,
  tips: tips.filter((tip) => tip.group === name),
}));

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

/** @param {Tip} tip */
const entry = ({ id, name, advice, example }) => html`
  <section id=${id} class="tip-entry">
    <h3>${name}</h3>
    <p>${advice}</p>
    <figure>
      <${Position} example=${example} />
      <figcaption>${example.story}</figcaption>
    </figure>
  </section>`;

const Contents = () => html`
  <nav id="tips" class="tip-contents" aria-label="The tips">
    ${groups.map(
      (group) => html`
        <div>
          <b>${group.name}</b>
          <ul>${group.tips.map((tip) => html`<li><a href="#${tip.id}">${tip.name}</a></li>`)}</ul>
        </div>`,
    )}
  </nav>`;

export const Page = () => html`
  <${Lesson} topic="strategy">
    <p>
      These are habits, not laws. Hint and the Normal player go by them, and they let your
      partner read your cards. If you are new, begin with
      three: <a href="#longest-suit">lead your longest suit</a>,
      play <a href="#second-hand-low">second hand low</a>, and
      play <a href="#third-hand-high">third hand high</a>.
    </p>
    <p>In every example you are South, and North is your partner.</p>
    <${Contents} />
    ${groups.map(
      (group) => html`
        <section>
          <h2>${group.name}</h2>
          ${group.tips.map(entry)}
          <p><a href="#tips">Back to the list of tips</a></p>
        </section>`,
    )}
  <//>`;
