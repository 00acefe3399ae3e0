/** The addresses of a drive's other pages. */

/** @import { DriveView } from "./types.js" */

/** Whether other people's scores are kept from this caller. @param {DriveView} view */
export const scoresHeld = (view) => !view.desk && (view.standings_held || view.prizes_held);

/** @param {DriveView} view */
export const hasResults = (view) =>
  !scoresHeld(view) && view.standings.some(({ hands }) => hands > 0);

/** @type {Record<string, {title: string, fits: (view: DriveView) => boolean}>} */
const SHEETS = {
  blank: { title: "Blank score cards", fits: () => true },
  named: { title: "Named score cards", fits: (view) => view.playing > 0 && view.phase !== "over" },
  tables: { title: "Table numbers", fits: () => true },
  deals: {
    title: "Deals to make up",
    fits: (view) => view.kind === "duplicate" && view.cards === "real" && Boolean(view.desk),
  },
  results: { title: "Results", fits: hasResults },
  filled: { title: "Filled score cards", fits: hasResults },
};

/** The sheets that this caller can print just now. @param {DriveView} view */
export const sheetsFor = (view) =>
  Object.entries(SHEETS)
    .filter(([, { fits }]) => fits(view))
    .map(([sheet, { title }]) => ({ sheet, title }));

/** @param {DriveView} view @param {string} sheet */
export const sheetAddress = ({ id }, sheet) => `/drive/${id}/print?sheet=${sheet}`;

/** @param {DriveView} view @param {number} hand */
export const travellerAddress = ({ id }, hand) => `/drive/${id}/hand/${hand}`;

/** Null while there are no results for this caller. @param {DriveView} view */
export const csvAddress = (view) =>
  hasResults(view) ? `/api/drives/${view.id}/results.csv` : null;

/** Null but for officials, and until the season has more than a first drive in play. @param {Pick<DriveView, "id" | "season" | "phase">} view */
export const seasonAddress = ({ id, season, phase }) =>
  season && (season !== id || phase === "over") ? `/season/${season}` : null;
