import { figure } from "../shared/figures.js";

export const blurb =
  "Bid the exact tricks that you will take. Nobody is knocked out. Also called Oh Hell, Nomination Whist or Romanian Whist.";

export const cards = ["H2", "CT", "DK"];

export const ruleWords = {
  cards: { label: "Cards in the largest hand" },
  start: { label: "Start with", names: { high: "The most", low: "One card" } },
  up_again: { label: "There and back", about: "Down and up again, or up and down" },
  repeat_ends: { label: "Repeat the ends", about: "Everyone deals the smallest and largest hands" },
  trump: {
    label: "Trumps",
    about: "In turn, they go hearts, diamonds, clubs, spades",
    names: { turned: "Turned up", rotation: "In turn, then no trumps", four_suits: "In turn" },
  },
  hook: { label: "The hook", about: "The dealer may not make the bids add up" },
  scoring: {
    label: "A miss scores",
    names: { tricks: "Its tricks", exact: "Nothing", difference: "−1 a trick" },
  },
  bonus: { label: "Bonus for an exact bid" },
  zero_bonus: { label: "Bonus for a bid of none", names: { null: "The same", 5: "5" } },
  must_trump: { label: "Must trump", about: "If you cannot follow suit" },
  short_pack: { label: "Short pack", about: "Only the top eight cards for each player" },
};

/** @param {import("../../home/unfinished.js").Seated} table */
export function standing({ score, side, seats, finished, won_by }) {
  const others = seats.filter((seat) => seat !== side).map((seat) => score[seat]);
  const lead = score[side] - Math.max(...others);
  const [own, best] = [score[side], Math.max(...others)].map(figure);
  if (finished) {
    if (!won_by.includes(side)) return `Game over: you ${own}, the top score ${best}`;
    return `Game over: you ${won_by.length > 1 ? "shared the win" : "won"} with ${own}`;
  }
  if (lead < 0) return `You have ${own}, and the top score is ${best}`;
  if (!Object.values(score).some(Boolean)) return "No score yet";
  return `You ${lead ? "lead" : "share the lead"} with ${own}`;
}

/** @type {import("../catalogue.js").SettingUp} */
export const settingUp = { example: "2 0 3 1, 4H 9H QH 2H …" };
