import { TAP_AGAIN, useTwice } from "../../cloth/twice.js";
import { classes, html } from "../../shell/ui.js";

/**
 * The button for a move that may be made in place of a card.
 * @param {{scene: import("../../games/types.js").Scene,
 *   turn: {hinted?: string, ribbon?: string, raised?: string, onMove(move: string): void,
 *     ask?: import("../../cloth/twice.js").Ask}}} props
 */
export function Instead({ scene, turn }) {
  const { raised, press } = useTwice(turn.ask, `${scene.position} ${turn.raised}`);
  const instead = scene.moves.length > 0 && scene.game.instead?.(scene);
  if (!instead) return null;
  const hinted = turn.hinted === instead.move;
  const ribbon = raised ? TAP_AGAIN : hinted && (turn.ribbon ?? "Hint");
  return html`
    <button class=${classes("button primary instead", hinted && "hinted")} onClick=${() => press(instead.move, instead.label, turn.onMove)}>
      ${instead.label}${ribbon && html`<span class="ribbon">${ribbon}</span>`}
    </button>`;
}
