/** What the board offers for the move that is next. */
import { capital, count } from "../cards/names.js";
import { focusIsLoose } from "../cloth/keyboard.js";
import { trickWord } from "../cloth/scene.js";
import { isCard, MoveTag } from "../cloth/tricks.js";
import { partnerOf, sideName, sidesOf } from "../cloth/who.js";
import { offers, who } from "../coach/review/position.js";
import { html, useLayoutEffect, useRef, useState } from "../shell/ui.js";
import { linkTo } from "./asking.js";
import { Picker } from "./picker.js";
import { Unseen } from "./unseen.js";
import { Values } from "./values.js";

/**
 * @import { ClothScene } from "../cloth/types.js"
 * @import { Laid as Hand } from "../coach/review/position.js"
 * @import { api } from "../shell/types.js"
 * @typedef {{hand: Hand, scene: ClothScene, line: ReturnType<typeof import("./line.js").useLine>}} Props
 */

/** @param {Props & {turn: string}} props */
function Known({ hand, scene, line, turn }) {
  const { position, moves, seat, made_up, options } = line.board;
  const [before, knower] = [moves.slice(0, line.step), who(hand, turn)];
  const verb = options[line.step].some(isCard)
    ? scene.won || !scene.trick.length
      ? "lead"
      : "play"
    : "choose";
  /** @param {string} move */
  const onward = (move) => html`
    <button class="button primary" onClick=${() => line.play(move)}>
      ${isCard(move) ? "Play" : "Go on with"} <${MoveTag} move=${move} />
    </button>`;
  return html`
    <h2><bdi>${capital(knower)}</bdi> to ${verb}</h2>
    <${Values} key=${linkTo(position, before)} position=${position} moves=${before} knower=${knower} madeUp=${made_up > 0} advising=${!made_up}
      partnered=${Boolean(partnerOf(scene.view, turn))} solvable=${!seat && offers(hand, "hindsight")}
      tips=${hand.tips} made=${moves[line.step]} onward=${onward} />
    ${made_up > 0 && html`<p class="aside">The earlier ${trickWord(scene)}s were made up to fit, and so is anything that a player learned from them.</p>`}
    <${Unseen} scene=${scene} link=${linkTo(position, before)} knower=${knower} />`;
}

/** @param {Props & {turn: string}} props */
function Hidden({ hand, line, turn }) {
  const options = line.board.options[line.step];
  const [cards, calls] = [options.filter(isCard), options.filter((move) => !isCard(move))];
  if (options.some((move) => move.startsWith("discard"))) {
    return html`<h2><bdi>${capital(who(hand, turn))}</bdi> discards</h2><p>Nobody else sees which cards. Press Next.</p>`;
  }
  const question = `What did ${who(hand, turn)} ${cards.length ? "play" : "say"}?`;
  return html`
    <h2>${question}</h2>
    <${Picker} label=${question} cards=${cards} onCard=${line.play} />
    <div class="calls">
      ${calls.map((move) => html`<button class="weighed" onClick=${() => line.play(move)}><${MoveTag} move=${move} short /></button>`)}
    </div>`;
}

/** Cards of the kitty or the stock that the player has seen by now. @param {{wanted: api.Wanted, onCards: (cards: string[]) => void}} props */
function Wanted({ wanted: { name, places, among }, onCards }) {
  const [picked, setPicked] = useState(/** @type {string[]} */ ([]));
  const question = `Which ${count(places.length, "card").replace("1 ", "")} did you see from the ${name}?`;
  /** @param {string} card */
  function onCard(card) {
    const now = picked.includes(card) ? picked.filter((it) => it !== card) : [...picked, card];
    if (now.length === places.length) onCards(now);
    else setPicked(now);
  }
  return html`
    <h2>${question}</h2>
    ${name === "stock" && places.length > 1 && html`<p>First the one that you drew, and then the one turned up.</p>`}
    <${Picker} label=${question} cards=${among} picked=${picked} onCard=${onCard} />`;
}

/** @param {Props} props */
function Over({ scene }) {
  const tally = sidesOf(scene.view).map(
    (side) => `${sideName(scene.view, side)} ${scene.tricks[side]}`,
  );
  return html`
    <h2>The hand is over</h2>
    <p>${capital(trickWord(scene))}s taken: ${tally.join(", ")}.</p>
    <p class="aside">Go back to any move, and try another.</p>`;
}

/** @param {Props} props */
export function Turn(props) {
  const { scene, line } = props;
  const { wanted, moves, seat } = line.board;
  const { turn } = scene;
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  const isNew = useRef(true);
  // The button that made a move is gone, and the keyboard would lose its place with it.
  useLayoutEffect(() => {
    if (!isNew.current && focusIsLoose()) section.current?.focus({ preventScroll: true });
    isNew.current = false;
  }, [line.link]);
  const shown = () => {
    if (wanted && line.step === moves.length)
      return html`<${Wanted} key=${line.link} wanted=${wanted} onCards=${line.supply} />`;
    if (!turn) return html`<${Over} ...${props} />`;
    return html`<${seat && seat !== turn ? Hidden : Known} ...${props} turn=${turn} />`;
  };
  return html`<section ref=${section} class="commentary what-if paper" tabindex="-1">${shown()}</section>`;
}
