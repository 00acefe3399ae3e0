/** Asking the coach about a position, one question at a time, and never the same one twice. */
import { withNames } from "../cloth/who.js";
import { request } from "../shell/api.js";
import { useLoaded } from "../shell/hooks.js";
import { useEffect, useMemo } from "../shell/ui.js";

/** Someone who is stepping through a hand has not asked about the moves that they pass. */
const SETTLING_MS = 180;
/** A deep look takes seconds, and may have to wait its turn. */
const PATIENCE_MS = 120_000;
const MOST_KEPT = 400;

/** @type {Map<string, unknown>} */
const answers = new Map();
/** @type {Promise<unknown>} */
let underWay = Promise.resolve();

/** A position's link, after some moves. @param {string} position @param {readonly string[]} moves */
export const linkTo = (position, moves) =>
  moves.length
    ? `${position}&moves=${moves.map((move) => encodeURIComponent(move).replace("%3A", ":")).join(",")}`
    : position;

/** @param {string} path @param {{wanted: boolean}} asker @param {number} wait */
async function ask(path, asker, wait) {
  await new Promise((resolve) => setTimeout(resolve, wait));
  const turn = underWay.then(async () => {
    if (asker.wanted && !answers.has(path))
      answers.set(path, await request("GET", path, undefined, PATIENCE_MS));
    if (answers.size > MOST_KEPT) answers.delete([...answers.keys()][0]);
  });
  underWay = turn.catch(() => {});
  await turn;
}

/**
 * Nothing is asked while `link` is false.
 * @param {"values" | "verdict" | "unseen" | "all-seen"} question @param {string | false} link
 * @returns {{data?: any, error?: string}}
 */
export function useAnswer(question, link) {
  const path = link && `/api/analysis/${question}?${link}`;
  const asker = useMemo(() => ({ wanted: true }), [path]);
  useEffect(
    () => () => {
      asker.wanted = false;
    },
    [asker],
  );
  const wait = question === "verdict" ? 0 : SETTLING_MS;
  const load = async () => path && !answers.has(path) && ask(path, asker, wait);
  // With a pause, it also tries again when the coach is busy.
  const { error } = useLoaded(load, [path], () => false);
  return { data: path ? answers.get(path) : undefined, error: error && withNames(error) };
}
