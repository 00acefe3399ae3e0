import { html } from "../shell/ui.js";

/** Each person's games at this table, once one is over. @param {{view: import("../shell/types.js").View}} props */
export function Tally({ view }) {
  const ranked = [...view.people, ...view.gone].sort((a, b) => b.won - a.won || b.games - a.games);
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
