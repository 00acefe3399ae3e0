import { Card } from "../cards/card.js";
import { capital, cardName, SUIT_NAMES } from "../cards/names.js";
import { forHowMany, otherGames } from "../games/catalogue.js";
import { html } from "../shell/ui.js";
import { Ledger, Lesson, loadExamples, Section } from "./lesson.js";
import { rulesPage } from "./links.js";

export { styles } from "./lesson.js";

export async function content() {
  const [examples, games] = await Promise.all([loadExamples(), otherGames()]);
  return { ...examples, games };
}

/**
 * @import { Examples } from "./lesson.js"
 * @import { Game } from "../games/catalogue.js"
 * @typedef {{NS: number, EW: number}} Tally
 */

/** @param {Tally} tally */
const score = ({ NS, EW }) => `${NS}–${EW}`;

/** @param {{cards: string[]}} props */
const SideBySide = ({ cards }) => html`
  <div class="trick-line">${cards.map((card) => html`<${Card} card=${card} />`)}</div>`;

const GameLength = () => html`
  <${Section} id="game" title="The length of a game">
    <${Ledger} caption="The three lengths of game" head=${["Game", "Points", "Usual here"]}
      rows=${[
        ["Short whist", 5, "With friends"],
        ["American whist", 7, "Against the computer"],
        ["Long whist", 10, "By choice"],
      ]} />
    <p>The game ends when one side reaches the target. There is never a tie.</p>
  <//>`;

/** @param {{before: Tally, tricks: Tally, honours: Tally, after: Tally, why: string}} hand */
const honoursCase = ({ before, tricks, honours: held, after, why }) => html`
  <li>
    <span>At ${score(before)}, you take ${tricks.NS} tricks and hold ${held.NS} honours.</span>
    <b>${score(after)}</b>
    <span class="aside">${why}</span>
  </li>`;

/** @param {Pick<Examples, "honours">} props */
const Honours = ({ honours }) => html`
  <${Section} id="honours" title="Honours">
    <div class="diagram"><${SideBySide} cards=${["HA", "HK", "HQ", "HJ"]} /></div>
    <p>
      The ace, king, queen and jack of trumps are the honours. A side that was dealt all four scores
      4 points, and a side dealt three scores 2. It does not matter how they are shared between the
      partners, or who wins them in play. Honours add luck, and make games shorter.
    </p>
    <ul>
      <li><b>Tricks count first.</b> If they end the game, nobody scores honours.</li>
      <li>
        <b>No honours at the point.</b> A side that began the hand one short of the target must win
        its last point with a trick.
      </li>
      <li>The side that lost the tricks can still score honours, and can win the game with them.</li>
      <li>A hand without trumps has no honours.</li>
    </ul>
    <h3>Five hands, in a game to 5</h3>
    <p>The score after each is on the right, with your side's points first.</p>
    <ul class="honours-cases">${honours.map(honoursCase)}</ul>
  <//>`;

const Rotation = () => html`
  <${Section} id="rotation" title="Trump rotation">
    <p>
      No card is turned. Instead, trumps come round in a fixed order, as at many whist drives. Each
      new game starts again with hearts.
    </p>
    <div class="diagram">
      <ol class="trick-line suits-in-turn">
        ${[..."HDCS"].map(
          (suit) => html`
            <li>
              <span class="played-by">${capital(SUIT_NAMES[suit])}</span>
              <span aria-hidden="true"><${Card} card="${suit}A" /></span>
            </li>`,
        )}
        <li><span class="played-by">None</span><span class="card-to-come"></span></li>
      </ol>
    </div>
    <p>
      In the fifth hand there are <b>no trumps</b>. Nobody can ruff, so the highest card of the suit
      led always wins, and a long suit is worth more than ever.
    </p>
  <//>`;

/** @param {Examples["cut"]} cut @param {number[]} players */
const drew = (cut, players) =>
  players.map((player) => cardName(cut.cards[player])).join(" and the ");

/** @param {Pick<Examples, "cut">} props */
const Cut = ({ cut }) => html`
  <${Section} id="cut" title="Cutting for partners">
    <p>
      Friends can choose their seats, or leave it to the pack. Each draws a card: the two highest
      play the two lowest, and the lowest of all deals. Aces are high, and suits do not count.
    </p>
    <div class="diagram">
      <${SideBySide} cards=${cut.cards} />
      <p>The ${drew(cut, cut.partners[1])} play the ${drew(cut, cut.partners[0])}.</p>
      <p>The ${drew(cut, [cut.dealer])} deals.</p>
    </div>
    <p>
      When equal cards leave the partners or the deal in doubt, those players draw again among
      themselves. The others keep their places in the order.
    </p>
  <//>`;

/** @param {{score: Tally, worth: number}} game @param {number} place */
function rubberRow(game, place) {
  const won = game.score.NS > game.score.EW;
  const name = `Game ${place + 1}: ${won ? "won" : "lost"} ${score(game.score)}`;
  return [name, `${won ? "+" : "−"}${game.worth}`];
}

/** @param {Pick<Examples, "rubber">} props */
const Rubber = ({ rubber }) => html`
  <${Section} id="rubber" title="Rubbers">
    <p>A rubber is the best of three games to 5. The wider the margin, the more a game is worth.</p>
    <${Ledger} caption="What a game is worth" head=${["The losers have", "It is a", "Worth"]}
      rows=${[
        ["No points", "treble", 3],
        ["1 or 2 points", "double", 2],
        ["3 or 4 points", "single", 1],
      ]} />
    <p>
      The winners add 2 for the rubber, and take away the worth of a game that they lost. That comes
      to between 1 and 8 points. For example:
    </p>
    <${Ledger} caption="A rubber, scored" head=${["Your side", "Points"]}
      rows=${[
        ...rubber.games.map(rubberRow),
        ["For the rubber", "+2"],
        [html`<b>In all</b>`, html`<b>${rubber.points}</b>`],
      ]} />
  <//>`;

const Revokes = () => html`
  <${Section} id="revokes" title="Revokes, at a real table">
    <p>
      To revoke is to fail to follow suit when you could. It cannot happen here, since the card is
      refused. With real cards it can, so agree on the penalty before you start.
    </p>
    <ul>
      <li>You may correct the card until the trick is gathered, or your side plays to the next.</li>
      <li>It is proper to ask a partner who does not follow, “No hearts, partner?”</li>
      <li>
        Under the old club laws, the opponents could take three of your tricks, take 3 points off
        your score, or add 3 to their own. Many tables now just hand over two tricks.
      </li>
      <li>Under those laws, a side that revokes cannot win the game in that hand.</li>
    </ul>
  <//>`;

/** @param {{games: Game[]}} props */
const Family = ({ games }) => html`
  <${Section} id="family" title="Other games of the family">
    <p>These have rules of their own, and you can <a href="/">play them all here</a>.</p>
    <ul>
      ${games.map(
        (game) => html`
          <li><a href=${rulesPage(game.name)}>${game.title}</a>, for ${forHowMany(game)}. ${game.blurb}</li>`,
      )}
    </ul>
  <//>`;

/** @param {Examples & {games: Game[]}} props */
export const Page = ({ honours, cut, rubber, games }) => html`
  <${Lesson} topic="variations">
    <p>
      Every family has its own way with classic Whist. Choose yours in Settings, or as the host of a
      table with friends. Honours, trump rotation and rubbers are off until you turn them on.
      For bidding, or for more or fewer than four, see <a href="#family">the other games</a>.
    </p>
    <${GameLength} /><${Honours} honours=${honours} /><${Rotation} />
    <${Cut} cut=${cut} /><${Rubber} rubber=${rubber} /><${Revokes} />
    <${Family} games=${games} />
  <//>`;
