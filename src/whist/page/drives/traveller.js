/** A hand's traveller: how it went at every table. */
import { ReviewLink } from "../coach/links.js";
import { get } from "../shell/api.js";
import { Frame } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { classes, html } from "../shell/ui.js";
import { Diagram } from "./diagram.js";
import { Notice, NotOpen } from "./frame.js";
import { travellerAddress } from "./links.js";
import { useCallToTable } from "./player/own.js";
import { useDrive } from "./session.js";
import { signed } from "./standings.js";
import { inAList, SIDE_NAMES, seatName, TRICKS, tricksOf, trumpWords } from "./words.js";

/**
 * @import { api, Side } from "../shell/types.js"
 * @import { DriveView } from "./types.js"
 */

export const styles = ["drives/drives.css", "drives/diagram.css", "drives/records.css"];

/** @param {{line: api.TravellerLine, side: Side}} props */
function Pair({ line: { names, north_south, margin }, side }) {
  const tricks = north_south === null ? null : tricksOf(side, north_south);
  const above = margin !== null && (side === "NS" ? margin : -margin);
  // In duplicate, seven tricks lose to those who made more of the same cards.
  const won = above === false ? tricks !== null && tricks > TRICKS / 2 : above > 0;
  return html`
    <td class=${classes("traveller-pair", won && "won")}>
      <b>${tricks ?? "–"}</b>
      ${above !== false && html` (${signed(above)})`}
      <span>${inAList([...side].map((seat) => names[seat] ?? "Computer"))}</span>
    </td>`;
}

/** @param {{view: DriveView, traveller: api.Traveller}} props */
function Tables({ view, traveller }) {
  /** @param {api.TravellerLine} line */
  const row = (line) => html`
    <tr class=${classes(view.me && Object.values(line.names).includes(view.me.name) && "own")}>
      <th scope="row">${line.table}<${ReviewLink} hand=${line.hand_id} /></th>
      <${Pair} line=${line} side="NS" /><${Pair} line=${line} side="EW" />
    </tr>`;
  return html`
    <table class="ledger drive-record traveller">
      <thead><tr><th>Table</th><th>${SIDE_NAMES.NS}</th><th>${SIDE_NAMES.EW}</th></tr></thead>
      <tbody>${traveller.tables.map(row)}</tbody>
    </table>`;
}

/** @param {{view: DriveView, traveller: api.Traveller}} props */
function Traveller({ view, traveller }) {
  const { trump, dealer, counts, average, hands, sitting_out } = traveller;
  return html`
    <p><b>${trumpWords(trump)}.</b> The dealer is ${seatName(dealer)}.</p>
    ${!counts && html`<p>The drive ended during this hand, so it counts for nobody.</p>`}
    ${
      average !== null &&
      html`
        <p>
          On average, North–South took <b>${average}</b> tricks with these cards, and East–West${" "}
          <b>${Number((TRICKS - average).toFixed(2))}</b>. Beside each pair's tricks is how far they
          were above or below that.
        </p>`
    }
    <${Tables} view=${view} traveller=${traveller} />
    ${sitting_out.length > 0 && html`<p>Sitting out: ${inAList(sitting_out)}.</p>`}
    ${hands && html`<h2>The deal</h2><div class="traveller-deal"><${Diagram} hands=${hands} /></div>`}`;
}

/** @param {{id: string, hand: string}} props */
export function Page({ id, hand }) {
  const session = useDrive(id);
  const { view, problem } = session;
  useCallToTable(view);
  const number = /^\d{1,3}$/.test(hand) ? Number(hand) : 0;
  // Every score and correction moves the standings; a player who is not sent them goes by the version.
  const news = view && (view.standings.map(({ score }) => score).join() || view.version);
  const { data, error } = useLoaded(
    async () => view && get(`${session.path}/hands/${number}`),
    [news, view?.hand, view?.phase, view?.still_playing.length],
  );
  if (!view || problem) return html`<${NotOpen} session=${session} />`;
  /** @param {number} other */
  const linkTo = (other) =>
    other >= 1 &&
    other <= view.hand &&
    html`<a class="button" href=${travellerAddress(view, other)}>Hand ${other}</a>`;
  return html`
    <${Frame} title="Hand ${number} · ${view.name}" paper>
      <h1>${number ? `Hand ${number}, at every table` : "No such hand"}</h1>
      <p class="aside" dir="auto">${view.name}</p>
      ${data ? html`<${Traveller} view=${view} traveller=${data} />` : html`<p role="status">${error}</p>`}
      <div class="buttons">
        <a class="button primary" href="/drive/${id}">Back to the drive</a>
        ${linkTo(number - 1)}${linkTo(number + 1)}
      </div>
      <${Notice} session=${session} />
    <//>`;
}
