/** The cloths and card backs, to be chosen by sight. css/cloths.css and cards/card.css paint them. */
import { CardBack } from "../cards/card.js";
import { Choice } from "../shell/fields.js";
import { html } from "../shell/ui.js";
import { changeSettings, useSettings } from "./store.js";

export const styles = ["settings/swatches.css"];

const CLOTHS = { green: "Baize", blue: "Midnight", red: "Claret", brown: "Tobacco" };
const BACKS = { lattice: "Lattice", willow: "Willow", tartan: "Tartan", sunburst: "Sunburst" };

/** @param {Record<string, string>} names @param {(name: string) => unknown} picture */
const pictured = (names, picture) =>
  Object.entries(names).map(([name, title]) => [name, [picture(name), title]]);

export function Swatches() {
  const { cloth, cardBack, highContrast } = useSettings();
  const cloths = pictured(CLOTHS, (name) => html`<i class="swatch" data-cloth=${name}></i>`);
  const backs = pictured(BACKS, (name) => html`<i data-back=${name}><${CardBack} /></i>`);
  return html`
    <div class="swatches">
      <${Choice} label="Cloth" about=${highContrast && "It shows when High contrast is off"} loose
        value=${cloth} options=${cloths}
        onChange=${(/** @type {string} */ cloth) => changeSettings({ cloth })} />
      <${Choice} label="Card back" loose value=${cardBack} options=${backs}
        onChange=${(/** @type {string} */ cardBack) => changeSettings({ cardBack })} />
    </div>`;
}
