import { capital } from "../../cards/names.js";
import { movesAmong, trickWord } from "../../cloth/scene.js";
import { Glossed } from "../../learn/terms.js";
import { settings } from "../../settings/store.js";
import { get } from "../../shell/api.js";
import { Dialog } from "../../shell/dialog.js";
import { Failure } from "../../shell/fields.js";
import { Fetched } from "../../shell/frame.js";
import { useLoaded } from "../../shell/hooks.js";
import { html } from "../../shell/ui.js";
import { allLapses } from "../engines.js";
import { OwnWords, UNCHECKED } from "../own-words.js";
import { TipLink } from "../play/status.js";
import { BEFORE_PLAY, Happened, happenings } from "./happenings.js";

/**
 * @import { Scene } from "../../games/types.js"
 * @import { Reason, Step } from "../../shell/types.js"
 * @import { Happening } from "./happenings.js"
 */

/** The moves so far under their headings, newest trick first. @param {Scene} scene @param {(Reason & {index: number})[]} reasons */
function sections(scene, reasons) {
  const moves = movesAmong(scene.steps);
  /** @type {Map<string, Step[]>} */
  const found = new Map();
  let [trick, begun] = [1, false];
  for (const step of scene.steps) {
    if (step.type === "won") trick++;
    begun ||= step.type === "played";
    const title = begun ? `${capital(trickWord(scene))} ${trick}` : BEFORE_PLAY;
    if (step.move) found.set(title, [...(found.get(title) ?? []), step]);
  }
  /** @param {Step} step */
  const reasonFor = (step) =>
    reasons.find(({ index, move }) => moves[index] === step && move.startsWith(step.move ?? ""));
  return [...found].reverse().map(([title, steps]) => ({
    title,
    entries: happenings(scene, steps).map((it) => ({
      ...it,
      why: it.steps.map(reasonFor).find(Boolean),
    })),
  }));
}

/** @param {Happening & {why?: Reason, page: string | null}} props */
const Explained = ({ head, cards, why, page }) => html`
  <${Happened} head=${head} cards=${cards}>
    ${why?.tip && html` · <${TipLink} id=${why.tip} name=${why.tip_name} page=${page} />`}
    ${why && html`<br />${why.engine ? html`<${OwnWords} ...${why} />` : html`<${Glossed} text=${why.reason} />`}`}
  <//>`;

/** The reason for each computer move shown so far. @param {import("./dialogs.js").DialogProps} props */
export function WhyDialog({ session, scene, onClose }) {
  const shown = movesAmong(scene.steps).length;
  const { data, error } = useLoaded(() => get(`${session.path}/why?shown=${shown}`), [shown]);
  const found = sections(scene, data?.reasons ?? []);
  const explained = found.some(({ entries }) => entries.some(({ why }) => why));
  const [title, none] = scene.game.advise
    ? ["Why those moves?", "The computer has made no move in this hand."]
    : ["Why those cards?", "The computer has played no card in this hand."];
  const page = scene.game.tipsPage ?? null;
  const lapse = allLapses(scene);

  // A reason tells of its player's cards, which others may still be playing with or against.
  const isPublic = scene.result && !scene.view.drive?.sealed;
  const spoken = settings.spoken && (!session.overheard || isPublic);
  const newest = found.find(({ entries }) => entries.some(({ why }) => why?.reason));

  /** @param {(typeof found)[number]} section */
  const section = ({ title: heading, entries }) => html`
    <h3>${heading}</h3>
    <ol class="reasons">${entries.map((entry) => html`<${Explained} ...${entry} page=${page} />`)}</ol>
    ${
      spoken &&
      html`<${Fetched} load=${() => import("../play/speaker.js")} part="SayReasons" scene=${scene}
        heading=${heading} entries=${entries} atOnce=${heading === newest?.title} />`
    }`;
  return html`
    <${Dialog} title=${title} onClose=${onClose}>
      <${Failure} message=${error} />
      ${lapse && html`<p class="advice">${lapse.head} ${lapse.text}</p>`}
      ${data?.reasons.some((/** @type {Reason} */ why) => why.engine) && html`<p class="aside">${UNCHECKED}</p>`}
      ${data && (explained ? found.map(section) : html`<p>${none}</p>`)}
    <//>`;
}
