/** What the middle of the cloth holds before the first lead. */
import { Card, CardBack, fetchJokers } from "../../cards/card.js";
import { capital } from "../../cards/names.js";
import { settings } from "../../settings/store.js";
import { useLoaded } from "../../shell/hooks.js";
import { classes, html, useState } from "../../shell/ui.js";
import { Choice, Choices, useChoosing } from "../shared/choices.js";
import { NameTrumps } from "../shared/name-trumps.js";
import { choiceOf } from "../shared/words.js";
import { isBid, KINDS, numberOf, WHAT_WINS } from "./bids.js";
import { beforeNaming, kittyOf } from "./kitty.js";

/** @typedef {import("../types.js").MiddleProps<import("./types.js").Scene>} Offer */

const ANY_KIND = "uptown, downtown or no trump";

/** The number of the hinted bid, or else of the cheapest. @param {string[]} bids @param {string} [hinted] */
const firstNumber = (bids, hinted) => numberOf(bids.find((bid) => bid === hinted) ?? bids[0] ?? "");

/** A number is only picked. The button that spells out the whole bid makes it. @param {Offer} offer */
function MakeBid(offer) {
  const choosing = useChoosing(offer);
  const { moves, hinted } = choosing;
  const bids = moves.filter(isBid);
  // A hint that comes later moves the number, so each pick holds the hint that it was made under.
  const [picked, setPicked] = useState({ number: "", hinted });
  const number = (picked.hinted === hinted && picked.number) || firstNumber(bids, hinted);
  const numbers = [...new Set(bids.map(numberOf))];
  const crowded = numbers.length > (settings.textSize > 100 ? 4 : 5);

  /** @param {string} each */
  function pick(each) {
    choosing.lower();
    setPicked({ number: each, hinted });
    if (settings.spoken) offer.ask?.({ head: `${each}.`, text: `Now choose ${ANY_KIND}.` });
  }
  /** @param {string} kind */
  const bid = (kind) => html`
    <${Choice} choosing=${choosing} move="bid:${number}-${kind}" label="Bid ${number} ${KINDS[kind]}">
      <b>${number}</b> ${KINDS[kind]}
    <//>`;

  return html`
    <${Choices} choosing=${choosing} title="Your bid" class="bid-box">
      ${
        bids.length > 0 &&
        html`
          <div class=${classes("bid-numbers", crowded && "crowded")} role="group" aria-label="Books above six">
            ${numbers.map(
              (each) => html`
                <button aria-pressed=${each === number} onClick=${() => pick(each)}>${each}</button>`,
            )}
          </div>
          ${Object.keys(KINDS).map(bid)}`
      }
      ${moves.includes("pass") && html`<${Choice} choosing=${choosing} move="pass" label="Pass">Pass<//>`}
    <//>`;
}

/** @param {Offer} offer */
function NameDirection(offer) {
  const choosing = useChoosing(offer);
  /** @param {string} move */
  function button(move) {
    const [name, meaning] = [capital(choiceOf(move)), WHAT_WINS[choiceOf(move)]];
    return html`
      <${Choice} choosing=${choosing} move=${move} label="${name}: ${meaning}">
        <b>${name}</b> ${meaning}
      <//>`;
  }
  return html`
    <${Choices} choosing=${choosing} title="Name the direction" class="directions">
      ${choosing.moves.map(button)}
    <//>`;
}

/** Face down until it is taken; then face up, to whoever may see it, until the lead. @param {Offer} offer */
function Kitty({ scene }) {
  const { steps, facts, taken, legal } = scene;
  const step = steps.find(({ type }) => type === "kitty");
  const cards = kittyOf(scene);
  const leading = taken.length > 0 || legal.length > 0 || (step?.gains && !facts.to_discard);
  if (!facts.kitty && (!cards.length || leading)) return null;
  return html`
    <figure class="kitty">
      <div>
        ${Array.from({ length: facts.kitty }, () => html`<span><${CardBack} /></span>`)}
        ${cards.map((card) => html`<span><${Card} card=${card} bold=${settings.largeCards} /></span>`)}
      </div>
      <figcaption>The kitty${step && (step.gains ? ", now in your hand" : ", shown to all")}</figcaption>
    </figure>`;
}

/** Among hands that all lie open, until it is taken. @param {Offer} offer */
function OpenKitty({ scene: { facts, rest = [] } }) {
  if (!facts.kitty) return null;
  /** @param {string | null | undefined} card */
  const shown = (card) =>
    html`<span>${card ? html`<${Card} card=${card} bold />` : html`<${CardBack} />`}</span>`;
  return html`
    <figure class="open-kitty">
      <div>${Array.from({ length: facts.kitty }, (_, at) => shown(rest[at]))}</div>
      <figcaption>Kitty</figcaption>
    </figure>`;
}

/** @param {Offer} offer */
export function Middle(offer) {
  useLoaded(fetchJokers);
  const { moves, facts } = offer.scene;
  if (offer.scene.hands) return html`<${OpenKitty} ...${offer} />`;
  if (!moves.length || !beforeNaming(offer.scene)) return html`<${Kitty} ...${offer} />`;
  if (!facts.contract) return html`<${MakeBid} ...${offer} />`;
  return html`<${facts.contract.no_trump ? NameDirection : NameTrumps} ...${offer} />`;
}
