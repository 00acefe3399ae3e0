export const blurb =
  "The Whist for a couple. First win good cards from the stock, then play them for the points.";

export const cards = ["D7", "SK", "HQ"];

export const ruleWords = { target: { label: "Game to" } };

/** @param {import("../../home/unfinished.js").Seated} table */
export function standing({ score, side, seats, target, finished }) {
  const [other] = seats.filter((seat) => seat !== side);
  const points = `${score[side]}, your opponent ${score[other]}`;
  return finished ? `Game over: you ${points}` : `You ${points}, game to ${target}`;
}

/** @type {import("../catalogue.js").SettingUp} */
export const settingUp = {
  trump: "turned",
  endings: true,
  rest: "The stock",
  example: "4H 9H, AS 3S …",
};
