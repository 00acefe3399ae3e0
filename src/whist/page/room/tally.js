import { html } from "../shell/ui.js";

/** @import { View } from "../shell/types.js" */

/**
 * A line for each person, best first. Someone who has come back on a device that Whist did not know
 * is known only by their name, so those who have left are counted with their namesake.
 * @param {Pick<View, "people" | "gone">} view
 */
export function tallyOf({ people, gone }) {
  const lines = people.map(({ id, name, games, won }) => ({ id, name, games, won }));
  for (const before of gone) {
    const same = lines.filter(({ name }) => name.toLowerCase() === before.name.toLowerCase());
    if (same.length !== 1) lines.push({ ...before });
    else {
      same[0].games += before.games;
      same[0].won += before.won;
    }
  }
  return lines.sort((a, b) => b.won - a.won || b.games - a.games);
}

/** Each person's games at this table, once one is over. @param {{view: View}} props */
export function Tally({ view }) {
  const ranked = tallyOf(view);
  if (view.drive || !ranked.some(({ games }) => games)) return null;
  const left = html`${" "}<span class="aside">has left</span>`;
  return html`
    <table class="ledger evening-tally">
      <caption>${view.name ? "All the games at this table" : "The evening’s games"}</caption>
      <thead>
        <tr>
          <th scope="col"><span class="unseen">Name</span></th>
          <th scope="col">Played</th>
          <th scope="col">Won</th>
        </tr>
      </thead>
      <tbody>
        ${ranked.map(
          ({ id, name, games, won }) => html`
            <tr key=${id}>
              <th scope="row"><bdi>${name}</bdi>${view.gone.some((it) => it.id === id) && left}</th>
              <td>${games}</td><td><b>${won}</b></td>
            </tr>`,
        )}
      </tbody>
    </table>`;
}
