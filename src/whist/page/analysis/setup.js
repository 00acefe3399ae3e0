/** Setting up a position for the analysis board. */
import { seatName, withNames } from "../cloth/who.js";
import { Sheet, Sheets } from "../coach/parts.js";
import { allGames, CLASSIC } from "../games/catalogue.js";
import { chosenRules, HouseRulesForm } from "../settings/house-rules.js";
import { settingsKnown } from "../settings/store.js";
import { here } from "../shell/edition.js";
import { Choice, Failure } from "../shell/fields.js";
import { useTask } from "../shell/hooks.js";
import { navigate } from "../shell/navigation.js";
import { keep, kept } from "../shell/place.js";
import { html, useEffect, useId, useState } from "../shell/ui.js";
import { linkTo } from "./asking.js";
import { draftFrom, linkOf, seatsAsked, seatsIn } from "./draft.js";
import { HandsForm } from "./hands-form.js";
import { allMoves, boardAt } from "./line.js";
import { questionsFor, TermsForm, termsOf } from "./terms-form.js";

/**
 * @import { Game, HouseRules } from "../games/catalogue.js"
 * @import { Draft } from "./draft.js"
 */

export const styles = ["coach/coach.css", "analysis/picker.css", "analysis/setup.css"];

export async function content() {
  const [games] = await Promise.all([allGames(), settingsKnown()]);
  return { games };
}

const KEEPING_MS = 400;

const ABOUT_HANDS = {
  own: "Give your hand as it was dealt, with the cards that you have played since.",
  deal: "Give each hand as it was dealt.",
  ending: "Give the cards that each player has left, at the start of a trick.",
};

/** @param {Game} game @param {URLSearchParams} link */
const begun = (game, link) => draftFrom(game, link, game.name === CLASSIC ? {} : chosenRules(game));

/** @param {{game: Game, text: string, onText: (text: string) => void}} props */
function Moves({ game, text, onText }) {
  const id = useId();
  return html`
    <div class="question moves-typed">
      <label for=${id}>What has happened so far, if anything</label>
      <textarea id=${id} class="field" rows="2" spellcheck=${false} value=${text}
        placeholder=${game.settingUp.example} onInput=${(/** @type {any} */ event) => onText(event.target.value)} />
      <span class="aside">Type every player's moves in order, or leave this empty and tap them on the board.</span>
    </div>`;
}

/** @param {{games: Game[]}} props */
export function Page({ games }) {
  const link = here().searchParams;
  const named = (/** @type {string | null} */ name) =>
    games.find((it) => it.name === name) ?? games[0];
  const [draft, setDraft] = useState(
    () => /** @type {Draft} */ (kept("draft", begun(named(link.get("game")), link))),
  );
  // Back, or a reload, finds the form as it was left.
  useEffect(() => {
    const timer = setTimeout(() => keep("draft", draft), KEEPING_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  const { run, error } = useTask();
  const game = named(draft.game);
  const { endings, rest } = game.settingUp;
  /** @param {Partial<Draft>} change */
  const change = (change) => setDraft({ ...draft, ...change });

  async function open() {
    const typed = linkOf(game, draft, termsOf(questionsFor(game, draft), draft));
    const board = await boardAt(typed);
    keep("draft", draft);
    navigate(`/analysis?${linkTo(board.position, allMoves(board))}`);
  }
  const kinds = [
    ["own", "My own hand"],
    ["deal", "The whole deal"],
    ...(endings ? [["ending", "An ending"]] : []),
  ];
  const seats = seatsAsked(game, draft);
  return html`
    <${Sheets} title="Set up a position" class="setting-up"
      about="From last night's table, or from a book. The coach values every move in it.">
      <${Sheet} title="The game">
        <${Choice} label="Game" loose value=${game.name} options=${games.map((it) => [it.name, it.title])}
          onChange=${(/** @type {string} */ name) => setDraft(begun(named(name), new URLSearchParams()))} />
        ${
          game.name !== CLASSIC &&
          html`<${HouseRulesForm} key=${game.name} game=${game} rules=${draft.rules} starting
            onChange=${(/** @type {HouseRules} */ rules) => change({ rules: { ...draft.rules, ...rules } })} />`
        }
        <${Choice} label="I know" loose value=${draft.kind} options=${kinds} onChange=${(/** @type {Draft["kind"]} */ kind) => change({ kind })} />
        ${
          draft.kind === "own" &&
          html`<${Choice} label="My seat" loose value=${seats[0]} options=${seatsIn(game, draft.rules).map((it) => [it, seatName(it)])}
            onChange=${(/** @type {string} */ own) => change({ own, typed: { ...draft.typed, [seats[0]]: draft.typed[own] ?? "", [own]: draft.typed[seats[0]] ?? "" } })} />`
        }
      <//>
      <${Sheet} title="The cards">
        <p>${ABOUT_HANDS[draft.kind]}</p>
        <${HandsForm} key=${draft.kind} seats=${seats} rest=${draft.kind !== "ending" && (draft.kind === "deal" || draft.typed.rest) && rest}
          jokers=${Number(draft.rules.jokers ?? 0)} typed=${draft.typed} onChange=${(/** @type {Draft["typed"]} */ typed) => change({ typed })} />
      <//>
      <${Sheet} title="The play">
        <${TermsForm} game=${game} draft=${draft} onChange=${(/** @type {Draft["fields"]} */ fields) => change({ fields })} />
        ${
          draft.kind !== "ending" &&
          html`<${Moves} game=${game} text=${draft.fields.moves ?? ""}
            onText=${(/** @type {string} */ moves) => change({ fields: { ...draft.fields, moves } })} />`
        }
        <${Failure} message=${withNames(error)} />
        <button class="button primary large" onClick=${() => run(open)}>Open the board</button>
      <//>
    <//>`;
}
