/** The hands that the person has opened from files before. */
import { get } from "../../shell/api.js";
import { useLoaded } from "../../shell/hooks.js";
import { html, useState } from "../../shell/ui.js";
import { Sheet, TaskButton } from "../parts.js";
import { dayText } from "../words.js";
import { Entry } from "./entry.js";

/** @import { api } from "../../shell/types.js" */

/** @param {number} offset @returns {Promise<{total: number, hands: api.HandShown[]}>} */
const handsFrom = (offset) => get(`/api/me/imported?offset=${offset}`);

/** @param {api.HandShown} hand */
function keptLine(hand) {
  const name = html`
    <bdi>${hand.title ?? "A hand from a file"}</bdi>${" "}
    <small class="kept-day">${dayText(hand.finished)}</small>`;
  return html`<${Entry} key=${hand.id} name=${name} cards=${hand} id=${async () => hand.id} />`;
}

export function Kept() {
  const { data: first } = useLoaded(() => handsFrom(0));
  const [more, setMore] = useState(/** @type {api.HandShown[]} */ ([]));
  if (!first?.total) return null;
  const hands = [...first.hands, ...more];
  const showMore = async () => setMore([...more, ...(await handsFrom(hands.length)).hands]);
  return html`
    <${Sheet} title="Hands you have imported" class="kept-hands">
      <ul class="entries">${hands.map(keptLine)}</ul>
      ${
        hands.length < first.total &&
        html`<div class="buttons">
          <${TaskButton} task=${showMore}>Show more (${first.total - hands.length} left)<//>
        </div>`
      }
    <//>`;
}
