export const title = "Bid Whist";

export const blurb =
  "The American favourite, with jokers and a kitty. Bid uptown or downtown, and run a Boston.";

export const cards = ["SA", "LJ", "BJ"];

export const ruleWords = {
  least_bid: { label: "Lowest bid" },
  downtown_beats_uptown: { label: "Downtown beats uptown", about: "At the same number" },
  sport_kitty: { label: "Sport the kitty", about: "Everyone sees it, if there is a trump" },
};

/** @param {number} points */
const signed = (points) => String(points).replace("-", "−");

/** @param {import("../../home/unfinished.js").Seated} table */
export function standing({ score, side, finished }) {
  const points = `${signed(score[side])}, them ${signed(score[side === "NS" ? "EW" : "NS"])}`;
  return finished ? `Game over: us ${points}` : `Us ${points}`;
}
