import { figure } from "../shared/figures.js";

export const blurb =
  "The American favourite. Win the bid, play it uptown or downtown, and run a Boston.";

export const cards = ["SA", "LJ", "BJ"];

export const ruleWords = {
  hands: { label: "A game lasts", names: { null: "To a score", 4: "4 hands", 8: "8 hands" } },
  target: { label: "Game to" },
  least_bid: { label: "Lowest bid" },
  downtown_beats_uptown: { label: "Downtown beats uptown", about: "At the same number" },
  kitty: { label: "Kitty", about: "Without one, 13 cards each and no jokers" },
  sport_kitty: { label: "Sport the kitty", about: "Everyone sees it, if there is a trump" },
  jokers: { label: "Jokers" },
  throw_jokers: { label: "Jokers must go", about: "At no trump, at the first chance" },
  double_no_trump: { label: "No trump scores double" },
  double_boston: { label: "A Boston scores double", about: "When the bidders take all 13 books" },
  defenders_score: { label: "Defenders score a set", about: "And the bidders lose nothing" },
};

/** @param {import("../../home/unfinished.js").Seated} table */
export function standing({ score, side, finished }) {
  const points = `${figure(score[side])}, them ${figure(score[side === "NS" ? "EW" : "NS"])}`;
  return finished ? `Game over: us ${points}` : `Us ${points}`;
}

/** @type {import("../catalogue.js").SettingUp} */
export const settingUp = {
  trump: "bid",
  endings: true,
  rest: "The kitty",
  example: "pass, 4 uptown, pass, pass, spades …",
};
