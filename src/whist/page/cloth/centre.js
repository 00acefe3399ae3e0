/** The middle of the cloth while no trick lies there: what the game puts in it, and its controls. */
import { classes, html, useLayoutEffect, useRef } from "../shell/ui.js";
import { focusIsLoose, focusOn } from "./keyboard.js";
import { TAP_AGAIN, useTwice } from "./twice.js";

/** @typedef {{scene: import("./types.js").ClothScene, turn: import("../table/play/turn.js").Turn & {ribbon?: string}}} Props */

/** @param {Props} props */
function Confirm({ turn: { picking, picked = [], confirm, ask } }) {
  const { raised, press } = useTwice(ask, picked.join());
  if (!picking) return null;
  const ready = picked.length === picking.count;
  const onClick = () => (ready ? press("confirm", picking.label, confirm) : confirm());
  return html`
    <button class=${classes("button confirm", ready && "primary")} aria-disabled=${!ready} onClick=${onClick}>
      ${picking.label} <small>${raised ? TAP_AGAIN : `${picked.length} of ${picking.count} chosen`}</small>
    </button>`;
}

/** @param {Props} props */
export function Centre({ scene, turn }) {
  const { game, trick, moves, position } = scene;
  const { hinted, picking, picked } = turn;
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const ready = picking && picked?.length === picking.count;

  // Someone who is typing in the chat keeps the focus.
  useLayoutEffect(() => {
    const free = focusIsLoose() || document.activeElement?.closest(".hand");
    const control = ref.current?.querySelector(
      hinted && !picking ? ".hinted" : 'button:not([aria-disabled="true"], :disabled)',
    );
    if (moves.length && (free || hinted)) focusOn(control);
  }, [position, hinted, ready]);

  return html`
    <div ref=${ref} class="centre">
      <div class="centre-box">
        ${game.Middle && !trick.length && html`<${game.Middle} scene=${scene} hinted=${hinted} ribbon=${turn.ribbon} onMove=${turn.onMove} ask=${turn.ask} />`}
      </div>
      <${Confirm} scene=${scene} turn=${turn} />
    </div>`;
}
