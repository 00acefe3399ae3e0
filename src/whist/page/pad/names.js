import { isolated } from "../shell/text.js";
import { html, useId } from "../shell/ui.js";

/**
 * A field for each player, clockwise. `known` are offered as one types, so that a name stays the same.
 * @param {{names: string[], pairs?: boolean, known?: string[], onChange: (names: string[]) => void}} props
 */
export function NameFields({ names, pairs = false, known = [], onChange }) {
  const id = useId();
  /** @param {number} place */
  const partner = (place) => isolated(names[place - 2].trim()) || `player ${place - 1}`;
  return html`
    <div class="pad-names">
      ${names.map(
        (name, place) => html`
          <label>
            <span>Player ${place + 1}${pairs && place > 1 && html`<small>, with ${partner(place)}</small>`}</span>
            <input class="field" required maxlength="40" autocomplete="off" autocapitalize="words"
              list=${id} value=${name}
              onInput=${(/** @type {any} */ event) =>
                onChange(names.map((old, at) => (at === place ? event.target.value : old)))} />
          </label>`,
      )}
      <datalist id=${id}>${known.map((name) => html`<option value=${name} />`)}</datalist>
    </div>`;
}
