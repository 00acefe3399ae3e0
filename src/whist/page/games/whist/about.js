export const blurb = "Two against two, with thirteen cards each and no bidding.";

export const cards = ["HQ", "SK", "HA"];

/** Its rules depend on one another, so they have a form of their own: settings/rules-form.js. */
export const ruleWords = {};

/** @type {import("../catalogue.js").SettingUp} */
export const settingUp = { endings: true, example: "4H 9H QH 2H, AS 3S …" };
