import { CardRow } from "../../cards/card.js";
import { SEAT_NAMES } from "../../cards/names.js";
import { placeOf } from "../../cloth/places.js";
import { sorted } from "../../cloth/scene.js";
import { emblemOf, fullNameOf, seatsOf } from "../../cloth/who.js";
import { settings } from "../../settings/store.js";
import { Dialog } from "../../shell/dialog.js";
import { Failure } from "../../shell/fields.js";
import { useTask } from "../../shell/hooks.js";
import { classes, html } from "../../shell/ui.js";
import { theTrumps } from "../commentary.js";
import { replayButton } from "../results/next-steps.js";

/** @import { Scene } from "../../games/types.js" */

/** @param {{scene: Scene, seat: string, cards: string[]}} props */
function Dealt({ scene, seat, cards }) {
  const { view } = scene;
  const name = fullNameOf(view, seat);
  const about = [name !== SEAT_NAMES[seat] && SEAT_NAMES[seat], seat === view.dealer && "dealer"];
  return html`
    <section class=${placeOf(scene, seat).name}>
      <h3><bdi data-emblem=${emblemOf(view, seat)}>${name}</bdi> <span class="aside">${about.filter(Boolean).join(", ")}</span></h3>
      <${CardRow} cards=${sorted(scene, cards)} bold=${settings.largeCards} />
    </section>`;
}

/** The cards that nobody was dealt, in the order in which they lay, and any put away. @param {{scene: Scene}} props */
function Rest({ scene }) {
  const { game, view } = scene;
  const undealt = { title: game.restName ?? "Not dealt", cards: view.rest ?? [] };
  const rows = [undealt, game.putAway?.(scene)].flatMap((row) => (row?.cards.length ? row : []));
  const sections = rows.map(
    ({ title, cards }) => html`
      <section>
        <h3>${title}</h3>
        <${CardRow} cards=${cards} bold=${settings.largeCards} />
      </section>`,
  );
  return rows.length > 0 && html`<div class="rest">${sections}</div>`;
}

/** @param {import("./dialogs.js").DialogProps} props */
export function AllHandsDialog(props) {
  const { scene, onClose } = props;
  const { game, view } = scene;
  const { run, error } = useTask();
  const hands = view.all_hands;
  const around = seatsOf(view);
  const compass = game.piles && around.length === 4;
  const seats = compass ? [2, 1, 3, 0].map((place) => around[place]) : around;
  const dealt = seats.map(
    (seat) =>
      (hands?.[seat]?.length ?? 0) > 0 &&
      html`<${Dealt} scene=${scene} seat=${seat} cards=${hands?.[seat]} />`,
  );
  return html`
    <${Dialog} title=${compass ? "All four hands" : "All the hands"} wide onClose=${onClose}>
      ${
        hands
          ? html`
            <div class=${classes("all-hands", !compass && "listed")}>${dealt}<${Rest} scene=${scene} /></div>
            <div class="spread about-hands">
              <p>${game.aboutHands?.(scene) ?? theTrumps(scene)}</p>
              ${!view.drive && replayButton(props, run)}
            </div>
            <${Failure} message=${error} />`
          : html`<p>The next hand has been dealt.</p>`
      }
    <//>`;
}
