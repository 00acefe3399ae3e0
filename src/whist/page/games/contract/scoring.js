/** The scoring in force, in words for the table and for Learn. */

/** @typedef {import("../../shell/types.js").api.ContractRules} Rules */

/** @type {Record<string, string>} */
export const A_MISS = {
  tricks: "A miss scores just its tricks.",
  exact: "A miss scores nothing.",
  difference: "A miss loses 1 for each trick over or under.",
};

/** "10 more", "10 more (5 for none)". @param {Rules} rules */
export const bonusIn = ({ bonus, zero_bonus }) =>
  `${bonus} more${zero_bonus && zero_bonus !== bonus ? ` (${zero_bonus} for a bid of none)` : ""}`;

/** Short enough for the status box. @param {Rules} rules */
export const scoringIn = (rules) =>
  rules.scoring === "tricks"
    ? `A trick scores 1, and an exact bid ${bonusIn(rules)}.`
    : A_MISS[rules.scoring];
