/** Sheets to print. The address's `sheet` says which. */
import { useTitle } from "../../shell/frame.js";
import { html, useState } from "../../shell/ui.js";
import { Notice, NotOpen } from "../frame.js";
import { sheetAddress, sheetsFor } from "../links.js";
import { useDrive } from "../session.js";
import { SHEETS } from "./sheets.js";

export const styles = ["drives", "standings", "diagram", "print/print", "print/sheets"].map(
  (name) => `drives/${name}.css`,
);

const NOT_NOW = "That sheet cannot be printed just now. Choose one of those above.";

/** @param {{id: string}} props */
export function Page({ id }) {
  const session = useDrive(id, { hall: true });
  const [query, setQuery] = useState(() => new URLSearchParams(location.search));
  const { view, problem } = session;
  useTitle(view?.name ?? "");
  if (!view || problem) return html`<${NotOpen} session=${session} />`;

  const sheets = sheetsFor(view);
  const chosen = query.get("sheet") ?? (view.prizes.length ? "results" : "blank");
  const entrant = Number(query.get("entrant"));
  const ownCard = chosen === "filled" && entrant === view.me?.id;
  const Sheet = (ownCard || sheets.some(({ sheet }) => sheet === chosen)) && SHEETS[chosen];

  /** @param {string} address */
  function choose(address) {
    history.replaceState(history.state, "", address);
    setQuery(new URLSearchParams(location.search));
  }
  /** @param {(typeof sheets)[number]} offered */
  const tab = ({ sheet, title }) => html`
    <button class="button" aria-pressed=${sheet === chosen} onClick=${() => choose(sheetAddress(view, sheet))}>
      ${title}
    </button>`;
  return html`
    <main class="printing paper">
      <header class="print-tools">
        <h1>Sheets to print</h1>
        <div class="buttons" role="group" aria-label="Which sheet">${sheets.map(tab)}</div>
        <div class="buttons">
          <button class="button primary large" disabled=${!Sheet} onClick=${() => print()}>Print</button>
          <a class="button large" href="/drive/${id}">Back to the drive</a>
        </div>
        <${Notice} session=${session} />
      </header>
      ${
        Sheet
          ? html`<${Sheet} session=${session} view=${view} entrant=${entrant} />`
          : html`<p class="print-advice" role="status">${NOT_NOW}</p>`
      }
    </main>`;
}
