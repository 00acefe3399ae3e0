import { Card } from "../../cards/card.js";
import { Glossed } from "../../learn/terms.js";
import { get } from "../../shell/api.js";
import { Dialog } from "../../shell/dialog.js";
import { Failure } from "../../shell/fields.js";
import { useLoaded } from "../../shell/hooks.js";
import { html } from "../../shell/ui.js";
import { TipLink } from "../play/status.js";
import { nameOf } from "../who.js";

/** @import { Reason } from "../../shell/types.js" */

/** @param {{name: string, card: string, wins: boolean, why?: Reason}} props */
const Entry = ({ name, card, wins, why }) => html`
  <li>
    <${Card} card=${card} bold />
    <p>
      <b>${name}${wins && " (won)"}</b>
      ${why?.tip && html` · <${TipLink} id=${why.tip} name=${why.tip_name} />`}
      ${why && html`<br /><${Glossed} text=${why.reason} />`}
    </p>
  </li>`;

/** The reason for each computer card shown so far, newest trick first. @param {import("./dialogs.js").DialogProps} props */
export function WhyDialog({ session, scene: { view, plays, winners }, onClose }) {
  const { data, error } = useLoaded(
    () => get(`${session.path}/why?shown=${plays.length}`),
    [plays.length],
  );
  /** @type {(Reason & {index: number})[]} */
  const all = data?.reasons ?? [];
  const reasons = all.filter(({ index, card }) => plays[index]?.card === card);
  const tricks = [...Array(Math.ceil(plays.length / 4)).keys()].reverse();

  /** @param {number} trick */
  const section = (trick) => html`
    <h3>Trick ${trick + 1}</h3>
    <ol class="reasons">
      ${plays.slice(trick * 4, trick * 4 + 4).map(
        ({ seat, card }) => html`
          <${Entry} name=${nameOf(view, seat)} card=${card} wins=${seat === winners[trick]}
            why=${reasons.find((why) => why.card === card)} />`,
      )}
    </ol>`;
  return html`
    <${Dialog} title="Why those cards?" onClose=${onClose}>
      <${Failure} message=${error} />
      ${data && (!reasons.length ? html`<p>The computer has played no card in this hand.</p>` : tricks.map(section))}
    <//>`;
}
