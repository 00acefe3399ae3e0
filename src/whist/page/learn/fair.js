import { edition } from "../shell/edition.js";
import { html } from "../shell/ui.js";
import { Ledger, Lesson, Section } from "./lesson.js";

export { loadExamples as content, styles } from "./lesson.js";

/** @import { Examples } from "./lesson.js" */

const { dealer, keeper } = edition.served
  ? { dealer: "server", keeper: "runs the server" }
  : { dealer: "copy of Whist", keeper: "has this device" };

const Shuffle = () => html`
  <${Section} id="shuffle" title="How the cards are dealt">
    <p>
      For each hand ${edition.served ? "the server" : "this device"} draws a <b>deal number</b> at random, from the same source that
      computers use for passwords. A published recipe turns that number into a shuffled pack. The
      recipe is given nothing else: not the score, not the level, not who is playing.
    </p>
    <p>
      The same number always gives the same four hands, dealer and turned card, on any computer. One
      number says nothing about the next.
    </p>
    <ul>
      <li><b>Against the computer,</b> it has nine digits, so that you can pass a deal on.</li>
      <li>
        <b>With friends,</b> it has about 39 digits, far too many to guess, and stays secret until
        the hand is over.
      </li>
    </ul>
  <//>`;

const Peeking = () => html`
  <${Section} id="computer" title="Can the computer see my cards?">
    <p>
      No. A computer player is handed just what a person in its seat would know: its own cards, the
      turned card, and the cards played so far. So is Hint. The harder levels remember more and
      think harder; they see no more, and are dealt no better cards.
    </p>
  <//>`;

/** @param {{what: string, oneIn: number}} chance */
const oddsRow = ({ what, oneIn }) => [what, `1 hand in ${oneIn.toLocaleString("en")}`];

/** @param {Pick<Examples, "odds">} props */
const Luck = ({ odds }) => html`
  <${Section} id="luck" title="Then why are my cards so bad?">
    <p>
      A true shuffle makes lopsided hands more often than most people expect. Real cards are gathered
      in tricks and seldom mixed thoroughly, which tends to even the suits out.
    </p>
    <${Ledger} caption="How often a fair deal gives these hands" head=${["You are dealt", "About"]}
      rows=${odds.map(oddsRow)} />
  <//>`;

/** @param {Pick<Examples, "commitment">} props */
const Checking = ({ commitment }) => html`
  <${Section} id="check" title="Check a deal yourself">
    <p>
      At a table with friends, each deal is sealed before the first card. The table shows
      its <b>hash</b>, a fingerprint of the deal number. The number cannot be worked out from the
      hash, and nobody knows how to find a second number with the same one.
    </p>
    <ol>
      <li>Before play, copy the hash. It looks like this: <code>${commitment.hash}</code></li>
      <li>After the hand, the table shows the number: <code>${commitment.number}</code></li>
      <li>
        On a computer where Whist is installed, run this with your own number and hash:
        <code>whist deal ${commitment.number} --check ${commitment.hash}</code>
      </li>
      <li>It says whether they match, and prints four hands. They should be the ones you played.</li>
    </ol>
    <p>
      The hash is the SHA-256 of the number's decimal digits, so any other SHA-256 tool will check
      it too:
      <code>printf ${commitment.number} | sha256sum</code>
    </p>
    <div class="what-it-proves">
      <div>
        <h3>What this proves</h3>
        <ul>
          <li>All 52 cards were fixed before the first was played.</li>
          <li>None was moved during the hand, to help you or to hurt you.</li>
        </ul>
      </div>
      <div>
        <h3>What it does not</h3>
        <ul>
          <li>That the number was drawn at random. An altered ${dealer} could try many, and pick one.</li>
          <li>That nobody looked. Whoever ${keeper} could read the cards.</li>
          <li>That no two players are telling each other their hands.</li>
        </ul>
      </div>
    </div>
    <p>
      For those, you rely on your host and your friends, as at any card table. The program's source
      is open to read, and you can run it yourself.
    </p>
  <//>`;

/** @param {Examples} props */
export const Page = ({ commitment, odds }) => html`
  <${Lesson} topic="fair">
    <p>
      Yes. The shuffle favours nobody, the computer players cannot see your cards, and with friends
      you can check that a deal was fixed before it was played.
    </p>
    <p>
      All that is so in <a href="/">the other games</a> too. The details below are for classic
      Whist; in another game, the table gives you the command that checks its deal.
    </p>
    <${Shuffle} /><${Peeking} /><${Luck} odds=${odds} /><${Checking} commitment=${commitment} />
  <//>`;
