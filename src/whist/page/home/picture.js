import { Card, CardBack } from "../cards/card.js";
import { FAMILY } from "../games/family.js";
import { html } from "../shell/ui.js";

/** A few cards, laid as only this game lays them. Each is as wide as `--card`. @param {{game: string}} props */
export function Picture({ game }) {
  const { picture, call } = FAMILY[game];
  return html`
    <span class="game-picture" aria-hidden="true">
      ${picture.map(
        ([card, across, down, turn]) => html`
          <span style=${{ "--across": across, "--down": down, rotate: `${turn}deg` }}>
            ${card ? html`<${Card} card=${card} />` : html`<${CardBack} />`}
          </span>`,
      )}
      ${call && html`<i>${call}</i>`}
    </span>`;
}
