/** The line of play that is being looked at, and the one that it left. The address keeps both. */
import { request } from "../shell/api.js";
import { edition, here } from "../shell/edition.js";
import { useLoaded } from "../shell/hooks.js";
import { keep, kept } from "../shell/place.js";
import { useEffect, useState } from "../shell/ui.js";
import { linkTo } from "./asking.js";

/** @import { api } from "../shell/types.js" */

/** Safari refuses to change the address as often as a held key would. */
const ADDRESS_MS = 350;
/** The seat at the bottom, and the review to go back to. */
const PAGES_OWN = ["near", "review"];

/** @param {string} link @returns {Promise<api.BoardShown>} */
export const boardAt = (link) => request("GET", `/api/analysis?${link}`);

/** @param {readonly string[]} one @param {readonly string[]} other */
function sharedStart(one, other) {
  const parting = one.findIndex((move, at) => move !== other[at]);
  return parting < 0 ? one.length : parting;
}

/** With the moves that wait for cards of the kitty or the stock. @param {api.BoardShown} board */
export const allMoves = ({ moves, wanted }) => [...moves, ...(wanted?.then ?? [])];

/** @param {api.BoardShown} first As the address gave it. @param {string[]} played The moves to come back to. */
export function useLine(first, played) {
  const asked = here().searchParams;
  const [main] = useState(() => /** @type {string[]} */ (kept("main", played)));
  const [line, setLine] = useState({
    board: first,
    step: Number(asked.get("at") ?? Number.POSITIVE_INFINITY),
  });
  const [wish, setWish] = useState(/** @type {{link: string, step?: number} | null} */ (null));
  const { error } = useLoaded(async () => {
    if (!wish) return;
    const board = await boardAt(wish.link);
    setLine({ board, step: wish.step ?? board.moves.length });
  }, [wish]);

  const { board } = line;
  const { position, moves, made_up } = board;
  const step = Math.min(Math.max(Math.trunc(line.step) || 0, made_up), moves.length);
  const link = linkTo(position, allMoves(board)) + (step < moves.length ? `&at=${step}` : "");

  useEffect(() => {
    const others = new URLSearchParams([...asked].filter(([name]) => PAGES_OWN.includes(name)));
    const address = edition.href(`/analysis?${link}${`${others}` ? `&${others}` : ""}`);
    const note = () => {
      if (here().pathname !== "/analysis") return;
      keep("main", main);
      history.replaceState(history.state, "", address);
    };
    const timer = setTimeout(note, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [link]);

  const parting = sharedStart(moves, main);
  return {
    board,
    step,
    link,
    error,
    /** Whether a move has been made in place of one of the position's own. */
    hasParted: parting < main.length && parting < moves.length,
    onStep: (/** @type {number} */ to) => setLine({ ...line, step: to }),
    /** @param {string[]} made */
    play(...made) {
      if (made.every((move, at) => move === moves[step + at]))
        return setLine({ ...line, step: step + made.length });
      setWish({ link: linkTo(position, [...moves.slice(0, step), ...made]) });
    },
    comeBack: () => setWish({ link: linkTo(position, main), step: parting }),
    /** @param {string[]} cards Those that the board has asked for. */
    supply(cards) {
      const fields = new URLSearchParams(position);
      const rest = [...board.rest];
      board.wanted?.places.forEach((place, at) => {
        rest[place] = cards[at];
      });
      fields.set("rest", Array.from(rest, (card) => card ?? "x").join(","));
      setWish({ link: linkTo(`${fields}`, allMoves(board)) });
    },
  };
}
