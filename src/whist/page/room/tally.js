import { html } from "../shell/ui.js";

/** Each person's games at this table, once one is over. @param {{view: import("../shell/types.js").View}} props */
export function Tally({ view }) {
  if (view.drive || !view.people.some(({ games }) => games)) return null;
  const ranked = [...view.people].sort((a, b) => b.won - a.won);
  return html`
    <table class="ledger evening-tally">
      <caption>The evening’s games</caption>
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
            <tr key=${id}><th scope="row"><bdi>${name}</bdi></th><td>${games}</td><td><b>${won}</b></td></tr>`,
        )}
      </tbody>
    </table>`;
}
