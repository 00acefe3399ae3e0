/** All that this browser keeps, as one file. docs/programmers/static-edition.md has its format. */
import { applyRemembered, DEFAULTS } from "../settings/store.js";
import { post } from "../shell/api.js";
import { recall, remember } from "../shell/memory.js";
import * as shelf from "./shelf.js";

const FORMAT = { format: "whist saved games", version: 1 };
const MOST_MB = 200;

/** Caches, and what is only about this browser's tabs and their unanswered requests. */
const UNSAVED_ROWS = /^(view|snapshot|action)\//;
const UNSAVED_MEMORY = /^(outbox\.|chatbox\.|person$)/;

/** @param {unknown} value */
const line = (value) => `${JSON.stringify(value)}\n`;

const remembered = () =>
  Object.entries(localStorage).flatMap(([key, text]) => {
    const [, name] = key.match(/^whist\.(.+)/) ?? [];
    try {
      return name && !UNSAVED_MEMORY.test(name) ? [[name, JSON.parse(text)]] : [];
    } catch {
      return [];
    }
  });

export async function savedFile() {
  /** @type {Blob[]} */
  const parts = [];
  await shelf.readAll((rows) =>
    parts.push(new Blob(rows.filter(([key]) => !UNSAVED_ROWS.test(key)).map(line))),
  );
  const heading = line({ ...FORMAT, remembered: Object.fromEntries(remembered()) });
  const packed = new Blob([heading, ...parts]).stream().pipeThrough(new CompressionStream("gzip"));
  // Swedish writes a date as 2027-01-31, and by the device's own clock.
  const name = `Whist games ${new Date().toLocaleDateString("sv")}.whist`;
  return new File([await new Response(packed).blob()], name);
}

/**
 * The saved value, wherever the person has not chosen one here.
 * @param {any} own @param {any} saved @param {any} usual @returns {any}
 */
function merged(own, saved, usual) {
  if (saved === undefined || saved === null) return own;
  if (usual !== undefined && saved.constructor !== usual.constructor) return own;
  if (usual?.constructor !== Object) return own === undefined || own === usual ? saved : own;
  const each = Object.keys(saved).map((key) => [key, merged(own?.[key], saved[key], usual[key])]);
  return { ...own, ...Object.fromEntries(each) };
}

/** Says whether anything changed. @param {string} key @param {unknown} saved */
function restoreMemory(key, saved) {
  const before = localStorage.getItem(`whist.${key}`);
  if (key === "settings") {
    const own = { ...DEFAULTS, ...recall(key, {}) };
    const all = merged(own, saved, DEFAULTS);
    if (JSON.stringify(all) !== JSON.stringify(own)) remember(key, all);
  } else if (before === null && !UNSAVED_MEMORY.test(key)) remember(key, saved);
  return localStorage.getItem(`whist.${key}`) !== before;
}

/**
 * What it added.
 * @param {File} file
 * @returns {Promise<{tables: number, hands: number, tries: number, pads: number, parted: number, settings: boolean}>}
 */
export async function restore(file) {
  if (file.size > MOST_MB * 1e6) {
    throw new Error(`This file is over ${MOST_MB} MB, far more than any file of saved games.`);
  }
  const { remembered, ...added } = await post("/api/me/restore", file);
  const changes = Object.entries(remembered).map(([key, saved]) => restoreMemory(key, saved));
  applyRemembered();
  return { ...added, settings: changes.includes(true) };
}
