/** Where a game's rules are told. @param {string} game */
export const rulesPage = (game) =>
  game === "whist" ? "/learn/how-to-play" : `/learn/games/${game}`;
