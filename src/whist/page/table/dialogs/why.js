import { CardRow } from "../../cards/card.js";
import { capital } from "../../cards/names.js";
import { Glossed } from "../../learn/terms.js";
import { get } from "../../shell/api.js";
import { Dialog } from "../../shell/dialog.js";
import { Failure } from "../../shell/fields.js";
import { useLoaded } from "../../shell/hooks.js";
import { html } from "../../shell/ui.js";
import { told } from "../commentary.js";
import { allLapses } from "../engines.js";
import { movesAmong } from "../live/steps.js";
import { OwnWords, UNCHECKED } from "../own-words.js";
import { TipLink } from "../play/status.js";
import { sceneOf, trickWord } from "../scene.js";
import { nameOf, personAt, seatName } from "../who.js";

/**
 * @import { Scene } from "../../games/types.js"
 * @import { Reason, Step } from "../../shell/types.js"
 * @typedef {{head: string, cards: string[], why?: Reason}} Entry
 */

/** A card's player, or in the game's own words what was done. @param {Scene} scene @param {Step} step @param {number} trick */
function headOf(scene, step, trick) {
  const { view, steps, taken } = scene;
  const { seat = "", type } = step;
  const name = nameOf(view, seat);
  if (type === "played") return taken[trick]?.won.seat === seat ? `${name} (won)` : name;
  const then = sceneOf({ ...scene, stage: "playing", told: steps.indexOf(step) + 1 });
  return told(then, step)?.head.replace(/\.$/, "") ?? name;
}

/** The moves so far under their headings, newest trick first. @param {Scene} scene @param {(Reason & {index: number})[]} reasons */
function sections(scene, reasons) {
  const moves = movesAmong(scene.steps);
  const firstCard = moves.findIndex(({ type }) => type === "played");
  /** @type {Map<string, Entry[]>} */
  const found = new Map();
  let trick = 0;
  for (const [place, step] of scene.steps.entries()) {
    if (step.type === "won") trick++;
    const at = moves.indexOf(step);
    if (at < 0) continue;
    const opening = firstCard < 0 || at < firstCard;
    const title = opening ? "Before the first card" : `${capital(trickWord(scene))} ${trick + 1}`;
    const entries = found.get(title) ?? [];
    // A run of moves of one kind, such as discards, is one choice.
    const { type, seat } = scene.steps[place - 1];
    const begun = type === step.type && seat === step.seat ? entries.pop() : undefined;
    const cards = [...(begun?.cards ?? []), ...(step.card ? [step.card] : [])];
    const why =
      begun?.why ??
      reasons.find(({ index, move }) => index === at && move.startsWith(step.move ?? ""));
    found.set(title, [...entries, { head: headOf(scene, step, trick), cards, why }]);
  }
  return [...found].reverse();
}

/** @param {Entry & {page: string | null}} props */
const Explained = ({ head, cards, why, page }) => html`
  <li>
    ${cards.length > 0 && html`<${CardRow} cards=${cards} bold />`}
    <p>
      <b>${head}</b>
      ${why?.tip && html` · <${TipLink} id=${why.tip} name=${why.tip_name} page=${page} />`}
      ${why && html`<br />${why.engine ? html`<${OwnWords} ...${why} />` : html`<${Glossed} text=${why.reason} />`}`}
    </p>
  </li>`;

/** The reasons call people by their seats, whose numbers a small cloth does not show. @param {Scene} scene */
function whoIsWho({ game, view }) {
  const people =
    game.piles && view.seats.length > 2 ? [] : view.seats.filter((seat) => personAt(view, seat));
  /** @param {string} seat */
  const line = (seat) =>
    `${nameOf(view, seat)} ${seat === view.seat ? "are" : "is"} ${seatName(seat)}.`;
  return people.length > 0 && html`<p class="aside">${people.map(line).join(" ")}</p>`;
}

/** The reason for each computer move shown so far. @param {import("./dialogs.js").DialogProps} props */
export function WhyDialog({ session, scene, onClose }) {
  const shown = movesAmong(scene.steps).length;
  const { data, error } = useLoaded(() => get(`${session.path}/why?shown=${shown}`), [shown]);
  const found = sections(scene, data?.reasons ?? []);
  const explained = found.some(([, entries]) => entries.some(({ why }) => why));
  const [title, none] = scene.game.advise
    ? ["Why those moves?", "The computer has made no move in this hand."]
    : ["Why those cards?", "The computer has played no card in this hand."];
  const page = scene.game.tipsPage ?? null;
  const lapse = allLapses(scene);

  /** @param {[string, Entry[]]} section */
  const section = ([heading, entries]) => html`
    <h3>${heading}</h3>
    <ol class="reasons">${entries.map((entry) => html`<${Explained} ...${entry} page=${page} />`)}</ol>`;
  return html`
    <${Dialog} title=${title} onClose=${onClose}>
      <${Failure} message=${error} />
      ${lapse && html`<p class="advice">${lapse.head} ${lapse.text}</p>`}
      ${data?.reasons.some((/** @type {Reason} */ why) => why.engine) && html`<p class="aside">${UNCHECKED}</p>`}
      ${data && (explained ? [whoIsWho(scene), found.map(section)] : html`<p>${none}</p>`)}
    <//>`;
}
