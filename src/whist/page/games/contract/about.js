export const title = "Contract Whist";

export const blurb =
  "Bid the exact tricks that you will take. Nobody is knocked out. Also called Oh Hell, or Nomination Whist.";

export const cards = ["H2", "CT", "DK"];

export const ruleWords = {
  up_again: { label: "And up again", about: "From one card back up to seven: 13 hands" },
};

/** @param {import("../../home/unfinished.js").Seated} table */
export function standing({ score, side, seats, finished, won_by }) {
  const own = score[side];
  const best = Math.max(...seats.filter((seat) => seat !== side).map((seat) => score[seat]));
  if (finished) {
    if (!won_by.includes(side)) return `Game over: you ${own}, the top score ${best}`;
    return `Game over: you ${won_by.length > 1 ? "shared the win" : "won"} with ${own}`;
  }
  if (own < best) return `You have ${own}, and the top score is ${best}`;
  return own ? `You ${own > best ? "lead" : "share the lead"} with ${own}` : "No score yet";
}
