import { dealPath, ShareLink } from "../../coach/share.js";
import { AskDeal } from "../../home/questions.js";
import { Dialog } from "../../shell/dialog.js";
import { Copyable } from "../../shell/fields.js";
import { html } from "../../shell/ui.js";
import { grouped, sealShown, shownNumber } from "../deal-number.js";
import { offers } from "../scene.js";

/**
 * In the other games, the cards that a number deals depend on how many each seat was dealt, which
 * the page knows only for the hand on the table.
 * @param {{scene: import("../scene.js").Scene, number: string}} props
 */
function Check({ scene, number }) {
  const { game, seats, deal_number, timeline } = scene.view;
  const classic = offers(scene, "dealLink");
  if (!classic && number !== deal_number) {
    return html`<${Copyable} label="This command prints the same seal" text="printf ${number} | sha256sum" />`;
  }
  const cards = seats.map((seat) => timeline[0].held?.[seat]);
  const pack = scene.game.packRule?.(scene);
  const options = classic ? "" : ` --game ${game} --cards ${cards}${pack ? ` --rule ${pack}` : ""}`;
  return html`<${Copyable} label="This command prints the same seal and hands" text="whist deal ${number}${options}" />`;
}

/** @param {{scene: import("../scene.js").Scene, hash: string, number: string | null}} props */
const Seal = ({ scene, hash, number }) => html`
  <p>This seal was made from the deal's secret number, and shown before the first card:</p>
  <p><code class="digits">${hash}</code></p>
  ${
    number
      ? html`<${Check} number=${number} scene=${scene} />`
      : html`<p>The number is revealed when the hand is over, so that anyone can check it.</p>`
  }
  <p class="aside">
    A matching seal proves that no card was changed during play. It does not prove that the number
    was picked at random, or that nobody looked.
    ${" "}<a href="/learn/fair">Is the deal fair?</a>
  </p>`;

/**
 * What is known of a deal: its number, its seal, and a link to its cards.
 * @param {{scene: import("../scene.js").Scene, number: string | null, hash: string | null,
 *   trumps: Parameters<typeof dealPath>[1]}} props
 */
export function DealFacts({ scene, number, hash, trumps }) {
  return html`
    ${number && html`<p>This is deal number <b class="digits">${grouped(number)}</b>.</p>`}
    ${sealShown(scene.view, hash) && html`<${Seal} hash=${hash} number=${number} scene=${scene} />`}
    ${number && offers(scene, "dealLink") && html`<${ShareLink} label="A link to these cards" path=${dealPath(number, trumps)} />`}`;
}

/** @param {import("./dialogs.js").DialogProps} props */
export function DealDialog({ scene, onClose }) {
  const { view } = scene;
  return html`
    <${Dialog} title="This deal" onClose=${onClose}>
      <${DealFacts} scene=${scene} number=${shownNumber(scene)} hash=${view.deal_hash} trumps=${view} />
      ${view.mode === "solo" && offers(scene, "dealLink") && html`<h3>Play another deal</h3><${AskDeal} />`}
    <//>`;
}
