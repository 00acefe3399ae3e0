import { Card } from "../../cards/card.js";
import { settings } from "../../settings/store.js";
import { Dialog } from "../../shell/dialog.js";
import { classes, html } from "../../shell/ui.js";
import { trickWord } from "../scene.js";
import { fullNameOf, nameOf } from "../who.js";

/** @param {import("./dialogs.js").DialogProps} props */
export function LastTrickDialog({ scene, onClose }) {
  const { view, taken } = scene;
  const { plays: trick = [], won } = taken.at(-1) ?? {};
  const winner = won?.seat;
  const word = trickWord(scene);
  return html`
    <${Dialog} title="The last ${word}" onClose=${onClose}>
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
            ? `${nameOf(view, trick[0].seat)} led. ${nameOf(view, winner)} won the ${word}.`
            : `No ${word} has been taken yet.`
        }
      </p>
    <//>`;
}
