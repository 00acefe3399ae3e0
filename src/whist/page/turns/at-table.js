import { edition } from "../shell/edition.js";
import { useLayoutEffect } from "../shell/ui.js";
import { turns } from "./turns.js";

/** Tells the title, the badge and the notifications of the table on show. @param {import("../shell/types.js").View} view */
export function useTurnsAt({ id, me, waiting_for, people, companions }) {
  if (!edition.served) return;
  const own = [me, ...companions.map((it) => it.me)];
  const your_turn = waiting_for.some((person) => own.includes(person));
  const remind = your_turn && people.length > companions.length + 1;
  // An effect would wait for a frame, which a hidden tab never draws.
  useLayoutEffect(() => turns.sitAt({ id, your_turn, remind }), [id, your_turn, remind]);
  useLayoutEffect(() => {
    turns.look();
  }, [me, people.length]);
  useLayoutEffect(() => () => turns.sitAt(null), []);
}
