export const blurb =
  "Take a trick in every hand, or you are out. Quick, and easy for children to join in. Also called Trumps.";

export const cards = ["C3", "D5", "SA"];

export const ruleWords = {
  dogs_life: { label: "The dog’s life", about: "One last card for the first to take no trick" },
};

/** @param {import("../../home/unfinished.js").Seated} table */
export function standing({ side, seats, out, won_by }) {
  if (won_by.length) return `Game over: you ${won_by.includes(side) ? "won" : "were knocked out"}`;
  const left = `${seats.length - out.length} of ${seats.length} still in`;
  if (out.includes(side)) return `You are out, with ${left}`;
  return out.length ? `${left}, you among them` : "Nobody is out yet";
}

/** @type {import("../catalogue.js").SettingUp} */
export const settingUp = { trump: "named", example: "4H 9H QH 2H, AS 3S …" };
