import { stillOf } from "../cloth/scene.js";
import { askAgain, onlyRaises } from "../cloth/twice.js";
import { newId, post, whileAway } from "../shell/api.js";
import { edition } from "../shell/edition.js";
import { useLoaded } from "../shell/hooks.js";
import { useKept } from "../shell/place.js";
import { useLayoutEffect, useState } from "../shell/ui.js";
import { mustFollow } from "../table/commentary.js";
import { sounds } from "../table/play/sound.js";
import { query } from "./series.js";

/**
 * @import { GamePage, Remark, Scene } from "../games/types.js"
 * @import { api } from "../shell/types.js"
 * @import { Series } from "./series.js"
 */

const AWAY = "The server is away. Your answer is kept until it is back.";

/**
 * A card that is tried goes to the trick. Any other move leaves its controls, to show the answer on.
 * @param {api.PuzzleShown} puzzle @param {GamePage} game @param {string} [move] The person's, once made.
 */
function puzzleScene({ seat, timeline, rules, legal, moves }, game, move) {
  const isPlayed = legal.some((card) => card === move);
  const played = isPlayed ? [{ type: "played", seat, move, card: move, turn: null }] : [];
  const still = stillOf({ game, seat, timeline: [...timeline, ...played] });
  // A game's words and controls ask a table's view for no more than this.
  const view = { ...still.view, rules, can: [] };
  const scene = { ...still, view, moves, legal: move ? [] : legal };
  return /** @type {Scene} */ (/** @type {unknown} */ (scene));
}

/**
 * The person's one move. It keeps its id, so it counts once however often it is sent: while the
 * server is away, and after Back or a reload, which show the same answer again.
 * @param {api.PuzzleShown} puzzle @param {GamePage} game @param {Series} series
 */
export function useAttempt(puzzle, game, series) {
  const [tried, setTried] = useKept(
    "attempt",
    /** @type {{id: string, move: string} | null} */ (null),
  );
  const [marks, setMarks] = useState(/** @type {{notice?: Remark, raised?: string}} */ ({}));
  const path = `/api/puzzles/${puzzle.id}/tries${query({ game: series.game })}`;
  const { data, error, retrying } = useLoaded(async () => tried && post(path, tried), [tried]);
  const outcome = /** @type {api.TryShown | null | undefined} */ (data);
  const scene = puzzleScene(puzzle, game, tried?.move);
  // Discards are judged one at a time, so a tap on a card is that card's move.
  const picking = game.picking?.(scene);
  const moveOf = picking?.moveOf ?? ((/** @type {string} */ card) => card);
  /** @param {string} [move] */
  const cardOf = (move) => scene.hand.find((card) => moveOf(card) === move);

  useLayoutEffect(() => {
    if (!error || retrying) return;
    setTried(null);
    setMarks({ notice: { head: "Your answer was not taken.", text: error } });
  }, [error, retrying]);

  /** @param {string} move */
  function onMove(move) {
    if (tried) return;
    setMarks({});
    setTried({ id: newId(), move });
    sounds.card();
  }

  /** @param {string} card */
  function onCard(card) {
    if (tried || !(picking || puzzle.legal.length)) return;
    if (!puzzle.moves.includes(moveOf(card))) {
      const notice = picking?.forced
        ? { head: "", text: picking.forced.why }
        : mustFollow(scene, card);
      setMarks({ notice });
    } else if (onlyRaises(card, marks.raised)) {
      setMarks({ notice: askAgain(card, picking?.label.toLowerCase()), raised: card });
    } else onMove(moveOf(card));
  }

  const away = retrying && { head: "", text: edition.served ? whileAway(AWAY) : error };
  return {
    scene,
    tried: tried?.move,
    outcome,
    notice: away || marks.notice,
    raised: marks.raised,
    picked: picking ? scene.hand.filter((card) => card === cardOf(tried?.move)) : undefined,
    cardOf,
    onCard,
    onMove,
  };
}
