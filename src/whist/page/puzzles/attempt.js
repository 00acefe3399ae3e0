import { cardName } from "../cards/names.js";
import { stillOf } from "../cloth/scene.js";
import { game } from "../games/whist/table.js";
import { settings } from "../settings/store.js";
import { newId, post } from "../shell/api.js";
import { edition } from "../shell/edition.js";
import { useLoaded } from "../shell/hooks.js";
import { useKept } from "../shell/place.js";
import { useLayoutEffect, useState } from "../shell/ui.js";
import { mustFollow } from "../table/commentary.js";
import { sounds } from "../table/play/sound.js";

/**
 * @import { Remark } from "../table/commentary.js"
 * @import { api } from "../shell/types.js"
 */

/** @param {api.PuzzleShown} puzzle @param {string} [card] The person's, once played. */
function puzzleScene({ seat, timeline, legal }, card) {
  if (!card) return { ...stillOf({ game, seat, timeline }), moves: legal, legal };
  const played = { type: "played", seat, move: card, card, turn: null };
  return stillOf({ game, seat, timeline: [...timeline, played] });
}

/**
 * The person's one card. It keeps its id, so it counts once however often it is sent: while the
 * server is away, and after Back or a reload, which show the same answer again.
 * @param {api.PuzzleShown} puzzle
 */
export function useAttempt(puzzle) {
  const [tried, setTried] = useKept(
    "tried",
    /** @type {{id: string, card: string} | null} */ (null),
  );
  const [marks, setMarks] = useState(/** @type {{notice?: Remark, raised?: string}} */ ({}));
  const { data, error, retrying } = useLoaded(
    async () => tried && post(`/api/puzzles/${puzzle.id}/tries`, tried),
    [tried],
  );
  const scene = puzzleScene(puzzle, tried?.card);

  useLayoutEffect(() => {
    if (!error || retrying) return;
    setTried(null);
    setMarks({ notice: { head: "Your card was not taken.", text: error } });
  }, [error, retrying]);

  /** @param {string} card */
  function onCard(card) {
    if (tried) return;
    if (!puzzle.legal.includes(card)) setMarks({ notice: mustFollow(scene, card) });
    else if (settings.tapTwice && marks.raised !== card) {
      const notice = { head: `The ${cardName(card)}?`, text: "Tap it again to play it." };
      setMarks({ notice, raised: card });
    } else {
      setMarks({});
      setTried({ id: newId(), card });
      sounds.card();
    }
  }

  const away =
    retrying &&
    (edition.served
      ? { head: "The server is away.", text: "Your card is kept until it is back." }
      : { head: "", text: error });
  return {
    scene,
    played: tried?.card,
    outcome: /** @type {api.TryShown | null | undefined} */ (data),
    notice: away || marks.notice,
    raised: marks.raised,
    onCard,
  };
}
