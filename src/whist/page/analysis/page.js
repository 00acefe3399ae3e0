/** The analysis board: any position, every move's value, and any line of play from it. */

import { capital } from "../cards/names.js";
import { stillOf, toldBefore, trickWord } from "../cloth/scene.js";
import { isCard } from "../cloth/tricks.js";
import { withNames } from "../cloth/who.js";
import { Sheet, TaskButton } from "../coach/parts.js";
import { Board } from "../coach/review/board.js";
import { partOf, studied } from "../coach/review/position.js";
import { Stepper } from "../coach/review/stepper.js";
import { styles as reviewStyles } from "../coach/review/styles.js";
import { AllTricks } from "../coach/review/tricks.js";
import { ShareLink } from "../coach/share.js";
import { loadGame } from "../games/load.js";
import { settings, settingsKnown } from "../settings/store.js";
import { post } from "../shell/api.js";
import { here } from "../shell/edition.js";
import { Failure } from "../shell/fields.js";
import { Frame, Problem, Waiting, whyMissing } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { navigate } from "../shell/navigation.js";
import { html, useMemo } from "../shell/ui.js";
import { linkTo } from "./asking.js";
import { allMoves, boardAt, useLine } from "./line.js";
import { Turn } from "./turn.js";

/**
 * @import { GamePage } from "../games/types.js"
 * @import { api } from "../shell/types.js"
 * @import { Laid as Hand } from "../coach/review/position.js"
 */

export const styles = [...reviewStyles, "analysis/picker.css"];

/** As a review takes it. @param {api.BoardShown} board @param {GamePage} game */
const asHand = ({ timeline, all_hands, rest, seat }, game) =>
  studied({ timeline, all_hands, rest, seat, seats: Object.keys(timeline[0].held ?? {}) }, game);

/**
 * The last trick lies in sight, while the hands and the turn are as they are once it is gathered.
 * @param {Hand} hand @param {number} step @param {string} near
 */
function sceneBefore(hand, step, near) {
  const { trick, won } = hand.sceneAt(step, near);
  return { ...stillOf({ ...hand.telling, near }, toldBefore(hand.timeline, step)), trick, won };
}

/** @param {string} position */
async function playItOut(position) {
  await settingsKnown();
  const { id } = await post("/api/analysis/table", { position, level: settings.level });
  navigate(`/table/${id}`);
}

/** Only a review on this site is a place to go back to. */
const reviewAddress = () =>
  here()
    .searchParams.get("review")
    ?.match(/^\w+(\?[\w=&]*)?$/)?.[0];

/** @param {{first: api.BoardShown, played: string[], game: GamePage}} props */
function Study({ first, played, game }) {
  const line = useLine(first, played);
  const { board, step, onStep } = line;
  const hand = useMemo(() => asHand(board, game), [board]);
  const near = useMemo(() => {
    const asked = hand.seats.find((seat) => seat === here().searchParams.get("near"));
    return board.seat ?? asked ?? sceneBefore(hand, step, hand.seats[0]).turn ?? hand.seats[0];
  }, []);
  const seen = sceneBefore(hand, step, near);
  const scene = step === board.made_up ? { ...seen, trick: [], won: undefined } : seen;
  const known = scene.turn && (board.seat ?? scene.turn) === scene.turn;
  const playable = known
    ? board.options[step].filter((move) => isCard(move.split(":").at(-1) ?? ""))
    : [];
  const marks = Object.fromEntries(
    playable.map((move) => [move.slice(-2), { class: "playable", onTap: () => line.play(move) }]),
  );
  const [review, now] = [reviewAddress(), linkTo(board.position, board.moves.slice(0, step))];
  return html`
    <header class="heading review-head">
      <h1>What if?</h1>
      <p>Try any move for ${board.seat ? "yourself, and say what the others did" : "any player"}. Nothing here is scored.</p>
      ${review && html`<a class="button" href="/review/${review}">Back to the review</a>`}
    </header>
    <${Failure} message=${withNames(line.error ?? "")} />
    <div class="stack">
      <div class="study">
        <${Board} scene=${scene} marks=${marks} occasion=${partOf(hand, step) || (playable.some(isCard) && `${capital(trickWord(scene))} ${scene.taken.length + 1}`)} onSwipe=${(/** @type {number} */ by) => onStep(step + by)} />
        <${Stepper} step=${step} first=${board.made_up} last=${board.moves.length} onStep=${onStep}
          stops=${hand.rows.flatMap(({ moves }) => moves[0]?.index ?? [])}>
          ${line.hasParted && html`<button class="button own" onClick=${line.comeBack}>Undo my changes</button>`}
        <//>
        <div class="study-notes"><${Turn} hand=${hand} scene=${scene} line=${line} /></div>
      </div>
      <div class="side-by-side">
        ${board.moves.length > board.made_up && html`<${AllTricks} hand=${hand} step=${step} from=${board.made_up} onShow=${onStep} />`}
        <${Sheet} title="This position" class="extras">
          <div class="buttons compact">
            ${known && html`<${TaskButton} class="primary" task=${() => playItOut(now)}>Play it out against the computer<//>`}
            <a class="button" href="/analysis/setup?${board.ending ?? linkTo(board.position, allMoves(board))}">Change it</a>
            <a class="button" href="/analysis/setup?game=${board.game}">Set up another</a>
          </div>
          ${scene.turn && !known && html`<p class="aside">Once it is your turn, you can play it out against the computer.</p>`}
          <${ShareLink} key=${line.link} label="Share this position" path="/analysis?${line.link}" />
        <//>
      </div>
    </div>`;
}

/** A review asks for its own moves, and for one to `try` in place of the move `at` which it stood. */
async function load() {
  const { search, searchParams } = here();
  const given = await boardAt(search.slice(1));
  const [tried, before] = [
    searchParams.get("try"),
    given.moves.slice(0, Number(searchParams.get("at")) - 1),
  ];
  const first = tried ? await boardAt(linkTo(given.position, [...before, tried])) : given;
  return { first, played: given.moves, game: await loadGame(first.game) };
}

export function Page() {
  const { search } = here();
  const { data, error, retrying } = useLoaded(async () =>
    search ? load() : navigate("/analysis/setup", { replace: true }),
  );
  if (retrying) return html`<${Waiting} message=${whyMissing(retrying)} />`;
  if (error) {
    return html`
      <${Problem} title="That position cannot be" message=${withNames(error)}>
        <a class="button primary" href="/analysis/setup${search}">Put it right</a>
      <//>`;
  }
  if (!data) return html`<${Waiting} message="Laying out the cards…" />`;
  return html`<${Frame} title="What if?"><${Study} ...${data} /><//>`;
}
