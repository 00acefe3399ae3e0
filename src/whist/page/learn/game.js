/** The guide to one of the other games. Its words are the `lesson.js` in the game's folder. */

import { forHowMany, otherGames } from "../games/catalogue.js";
import { loadGame } from "../games/load.js";
import { GameStarter } from "../home/game-starter.js";
import { chosenRules } from "../settings/house-rules.js";
import { inUse } from "../settings/saved-rules.js";
import { hasSets, Line, useTold } from "../settings/settling.js";
import { useSettings } from "../settings/store.js";
import { here } from "../shell/edition.js";
import { Broken, Waiting } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { loadPart } from "../shell/parts.js";
import { html, useState } from "../shell/ui.js";
import { styles as diagramStyles } from "./diagram.js";
import { Guide, InShort, Ledger, NoSuchGuide, Section } from "./lesson.js";
import { loadExample, WorkedHand } from "./worked-hand.js";

/**
 * @import { Game, HouseRules } from "../games/catalogue.js"
 * @import { Children } from "../shell/ui.js"
 * @import { Example } from "./worked-hand.js"
 * @import { Point } from "./lesson.js"
 *
 * @typedef {object} GameLesson
 * @property {Point[] | ((rules: HouseRules) => Point[])} inShort
 * @property {(props: {rules: HouseRules}) => Children} Rules Its sections.
 * @property {Record<string, string>} scoreColumns The worked hand's score: a heading for each
 *   field of its `line` that has a figure for every side.
 * @property {(rules: HouseRules) => string | false} [unlikeTheHand] What a hand by the usual rules
 *   has that these do not.
 * @property {Point[] | ((rules: HouseRules) => Point[])} maxims
 * @property {Point[]} houseRules Those that can be chosen here.
 * @property {string} elsewhere Those that cannot.
 * @property {boolean} [guided] Whether the game has a guided hand.
 */

export const styles = [...diagramStyles, "home/game-starter.css"];

/** @param {string} name */
async function loadGuide(name) {
  const game = (await otherGames()).find((each) => each.name === name);
  if (!game) return null;
  /** @type {[GameLesson, Example, import("../games/types.js").GamePage]} */
  const [lesson, example, page] = await Promise.all([
    loadPart(() => import(`../games/${name}/lesson.js`)),
    loadExample(name),
    loadGame(name),
  ]);
  return { game, lesson, example, page };
}

/** @param {{points: Point[]}} props */
const Points = ({ points }) => html`
  <ul>${points.map(([head, text]) => html`<li><b>${head}</b> ${text}</li>`)}</ul>`;

/** @param {{example: Example, columns: Record<string, string>}} props */
const ExampleScore = ({ example: { names, line }, columns }) => html`
  <${Ledger} caption="The hand’s score" head=${["Who", ...Object.values(columns)]}
    rows=${Object.keys(line.tricks).map((side) => [
      names[side],
      ...Object.keys(columns).map((field) => line[field][side]),
    ])} />`;

const END = html`
  <a class="button" href="/">All the games</a>
  <a class="button" href="/learn">All the guides</a>`;

/** Those that the address gives, as a table's link does. @param {Game} game @returns {HouseRules | null} */
function linkedRules(game) {
  const asked = here().searchParams;
  if (!asked.has("players")) return null;
  return Object.fromEntries(
    Object.entries(game.rules).map(([rule, choices]) => {
      const chosen = choices.findIndex((choice) => String(choice) === asked.get(rule));
      return [rule, choices[Math.max(chosen, 0)]];
    }),
  );
}

/** @param {NonNullable<Awaited<ReturnType<typeof loadGuide>>>} props */
function GameGuide({ game, lesson, example, page }) {
  useSettings();
  const [linked, setLinked] = useState(() => linkedRules(game));
  const wanted = linked ?? chosenRules(game);
  const { title, line, rules: fitted, note } = useTold(game, wanted);
  const rules = (note && fitted) || wanted;
  const usual = !hasSets(game) || inUse(game.ready_made[0].rules, rules);
  /** @param {GameLesson["maxims"]} points */
  const suited = (points) => (Array.isArray(points) ? points : points(rules));
  return html`
    <${Guide} title=${game.title} about="For ${forHowMany(game)}." end=${END}>
      <${InShort} points=${suited(lesson.inShort)} />
      <p class="buttons ways-in">
        ${lesson.guided && html`<a class="button primary" href="/learn/games/${game.name}/first-hand">Play a hand with a guide</a>`}
        <a class="button" href=${page.tipsPage}>Strategy guide</a>
      </p>
      ${lesson.guided && !usual && html`<p>The guided hand is played by our usual rules. ${lesson.unlikeTheHand?.(rules)}</p>`}
      <p>
        Every family plays it a little differently. These are ${usual ? "our usual rules" : "the house rules that have been chosen"}, and you can
        change <a href="#house-rules">some of them</a>. Know them already? <a href="#play">Play it</a>.
      </p>
      ${line && html`<${Line} line=${line} title=${title === game.title ? null : title} />`}
      <${lesson.Rules} rules=${rules} />
      <${Section} id="hand" title="A worked hand">
        ${!usual && html`<p><b>This hand is played by our usual rules.</b> ${lesson.unlikeTheHand?.(rules)}</p>`}
        <p>${example.opening}</p>
        <${WorkedHand} game=${page} example=${example} />
        <h3>How it ends</h3>
        <${ExampleScore} example=${example} columns=${lesson.scoreColumns} />
        <p>${example.ending}</p>
      <//>
      <${Section} id="maxims" title="A few maxims">
        <${Points} points=${suited(lesson.maxims)} />
        <p>There are more in the <a href=${page.tipsPage}>strategy guide</a>.</p>
      <//>
      <${Section} id="house-rules" title="House rules">
        <${Points} points=${lesson.houseRules} />
        <p>${lesson.elsewhere} Those are not played here.</p>
      <//>
      <${Section} id="play" title="Play ${game.title}">
        <${GameStarter} game=${game} offered=${linked && rules} onTaken=${() => setLinked(null)} />
      <//>
    <//>`;
}

/** @param {{game: string}} props */
export function Page({ game }) {
  const { data, error, retrying } = useLoaded(() => loadGuide(game));
  if (error) return html`<${Broken} retrying=${retrying} />`;
  if (data === undefined) return html`<${Waiting} message="Finding the rules…" />`;
  return data ? html`<${GameGuide} ...${data} />` : html`<${NoSuchGuide} />`;
}
