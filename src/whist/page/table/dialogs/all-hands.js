import { CardRow } from "../../cards/card.js";
import { leftOf, SEAT_NAMES } from "../../cards/names.js";
import { sortHand } from "../../cards/order.js";
import { settings } from "../../settings/store.js";
import { Dialog } from "../../shell/dialog.js";
import { html } from "../../shell/ui.js";
import { theDeal } from "../commentary.js";
import { placeOf } from "../scene.js";
import { fullNameOf } from "../who.js";

/** @param {import("./dialogs.js").DialogProps} props */
export function AllHandsDialog({ scene, onClose }) {
  const { view } = scene;
  const hands = view.all_hands;
  const seats = [2, 1, 3, 0].map((places) => leftOf(view.seat ?? "S", places));

  /** @param {import("../../shell/types.js").Seat} seat */
  const shown = (seat) => {
    const name = fullNameOf(view, seat);
    const about = [name !== SEAT_NAMES[seat] && SEAT_NAMES[seat], seat === view.dealer && "dealer"];
    return html`
      <section class=${placeOf(view, seat)}>
        <h3><bdi>${name}</bdi> <span class="aside">${about.filter(Boolean).join(", ")}</span></h3>
        <${CardRow} cards=${sortHand(hands?.[seat] ?? [], view.trump)} bold=${settings.largeCards} />
      </section>`;
  };
  return html`
    <${Dialog} title="All four hands" wide onClose=${onClose}>
      ${
        hands
          ? html`<div class="all-hands">${seats.map(shown)}</div><p>${theDeal(scene).head}</p>`
          : html`<p>The next hand has been dealt.</p>`
      }
    <//>`;
}
