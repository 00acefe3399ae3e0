import { Card } from "../../cards/card.js";
import { settings } from "../../settings/store.js";
import { Dialog } from "../../shell/dialog.js";
import { classes, html } from "../../shell/ui.js";
import { fullNameOf, nameOf } from "../who.js";

/** @param {import("./dialogs.js").DialogProps} props */
export function LastTrickDialog({ scene: { view, plays, winners }, onClose }) {
  const winner = winners.at(-1);
  const trick = plays.slice((winners.length - 1) * 4, winners.length * 4);
  return html`
    <${Dialog} title="The last trick" onClose=${onClose}>
      <ol class="last-trick">
        ${trick.map(
          ({ seat, card }) => html`
            <li class=${classes(seat === winner && "wins")}>
              <b dir="auto">${fullNameOf(view, seat)}</b>
              <${Card} card=${card} bold=${settings.largeCards} />
            </li>`,
        )}
      </ol>
      <p>
        ${
          winner
            ? `${nameOf(view, trick[0].seat)} led. ${nameOf(view, winner)} won the trick.`
            : "No trick has been taken yet."
        }
      </p>
    <//>`;
}
