/** All that the home page keeps one tap away. */
import { Dialog } from "../shell/dialog.js";
import { edition } from "../shell/edition.js";
import { html, useState } from "../shell/ui.js";
import { DevicesDialog } from "./devices.js";
import { MoveDialog } from "./move-dialog.js";
import { AskDeal } from "./questions.js";

export const styles = ["home/more.css", "home/devices.css", "room/invitation.css"];

/** @param {{onClose: () => void}} props */
const DealDialog = ({ onClose }) => html`
  <${Dialog} title="Play a deal" onClose=${onClose}>
    <p>Every deal of classic Whist has a number, and the same number always gives the same cards.</p>
    <${AskDeal} autofocus />
  <//>`;

/**
 * A link if it has an `href`, else a button.
 * @param {{title: string, about: string, href?: string, onClick?: () => void}} props
 */
const Tile = ({ title, about, ...action }) =>
  (!action.href || edition.has(action.href)) &&
  html`
  <li>
    <${action.href ? "a" : "button"} class="tile" ...${action}>
      <b>${title}</b> <span>${about}</span>
    <//>
  </li>`;

/** @param {{onClose: () => void}} props */
export function MoreDialog({ onClose }) {
  const [{ Chosen }, choose] = useState(/** @type {{Chosen?: Function}} */ ({}));
  if (Chosen) return html`<${Chosen} onClose=${onClose} />`;
  const devices = html`
    <${Tile} title="Move to another device" about="Take your games with you"
      onClick=${() => choose({ Chosen: MoveDialog })} />
    <${Tile} title="Your devices" about="Leave this one, or cut off a lost one"
      onClick=${() => choose({ Chosen: DevicesDialog })} />`;
  return html`
    <${Dialog} title="More" wide onClose=${onClose}>
      <ul class="tiles">
        <${Tile} title="Deal of the day" about="The same four deals for everyone" href="/daily" />
        <${Tile} title="Whist drives" about="A club's evening, with cards or on screens" href="/drives" />
        <${Tile} title="Score pad" about="Keep the score for real cards" href="/pad" />
        <${Tile} title="Play a deal" about="By its number" onClick=${() => choose({ Chosen: DealDialog })} />
        <${Tile} title="What if?" about="Set up any position" href="/analysis/setup" />
        <${Tile} title="Import hands" about="From a PBN file" href="/import" />
        ${edition.served ? devices : html`<${edition.parts.OwnTiles} Tile=${Tile} />`}
      </ul>
    <//>`;
}
