import { classes, html } from "../../shell/ui.js";

/**
 * The button for a move that may be made in place of a card.
 * @param {{scene: import("../../games/types.js").Scene,
 *   turn: {hinted?: string, ribbon?: string, onMove(move: string): void}}} props
 */
export function Instead({ scene, turn }) {
  const instead = scene.moves.length > 0 && scene.game.instead?.(scene);
  if (!instead) return null;
  const hinted = turn.hinted === instead.move;
  return html`
    <button class=${classes("button primary instead", hinted && "hinted")} onClick=${() => turn.onMove(instead.move)}>
      ${instead.label}${hinted && html`<span class="ribbon">${turn.ribbon ?? "Hint"}</span>`}
    </button>`;
}
