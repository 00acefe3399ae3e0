/** Where a game's rules are told. @param {string} game @param {object} [rules] If not the person's own. */
export function rulesPage(game, rules) {
  if (game === "whist") return "/learn/how-to-play";
  const query = new URLSearchParams(Object.entries(rules ?? {}));
  return `/learn/games/${game}${rules ? `?${query}` : ""}`;
}

/** @param {string} game */
export const strategyPage = (game) => `/learn${game === "whist" ? "" : `/games/${game}`}/strategy`;

/** A tip's place in its game's strategy guide. @param {string} game @param {string} tip */
export const tipPage = (game, tip) => `${strategyPage(game)}#${tip}`;
