/** Giving the hands of a position, by tapping cards or by typing them. */
import { count, JOKERS } from "../cards/names.js";
import { sortHand } from "../cards/order.js";
import { seatName } from "../cloth/who.js";
import { messageOf } from "../shell/api.js";
import { Failure } from "../shell/fields.js";
import { classes, html, useEffect, useId, useState } from "../shell/ui.js";
import { cardsTyped, typedAs } from "./draft.js";
import { Picker, PLAIN_PACK } from "./picker.js";

const TYPING_MS = 400;

/** @typedef {{cards: (string | null)[], error?: string}} Reading */

/** What each text was read as. Only Python reads what people type. @type {Map<string, Reading>} */
const readings = new Map([["", { cards: [] }]]);

/** @param {Record<string, string>} typed @param {Record<string, string>} names By holder. */
function useReadings(typed, names) {
  const [, redraw] = useState({});
  const unread = Object.keys(names).filter((holder) => !readings.has(typed[holder] ?? ""));
  useEffect(() => {
    /** @param {string} holder */
    const read = (holder) =>
      cardsTyped(
        typed[holder],
        holder === "rest" ? "the undealt cards" : `${names[holder]}'s hand`,
      ).then(
        (cards) => readings.set(typed[holder], { cards }),
        (error) =>
          error.passing || readings.set(typed[holder], { cards: [], error: messageOf(error) }),
      );
    const timer = setTimeout(() => Promise.all(unread.map(read)).then(() => redraw({})), TYPING_MS);
    return () => clearTimeout(timer);
  }, [unread.map((holder) => typed[holder]).join("\n")]);
  return (/** @type {string} */ holder) => readings.get(typed[holder] ?? "");
}

/** @param {{name: string, text: string, reading?: Reading, chosen: boolean, onChoose: () => void, onText: (text: string) => void}} props */
function Holder({ name, text, reading, chosen, onChoose, onText }) {
  const id = useId();
  const [typing, setTyping] = useState(false);
  return html`
    <div class=${classes("holder", chosen && "chosen")}>
      <button type="button" class="button" id=${id} aria-pressed=${chosen} onClick=${onChoose}>
        ${name} <small>${reading && !reading.error ? count(reading.cards.length, "card") : "…"}</small>
      </button>
      <input class="field" aria-label="${name}, typed" autocomplete="off" autocapitalize="characters" spellcheck=${false}
        placeholder=${chosen ? "Or type: SAK2 HQJ10 D95 C7" : ""} value=${text}
        onFocus=${() => [onChoose(), setTyping(true)]} onBlur=${() => setTyping(false)}
        onInput=${(/** @type {any} */ event) => onText(event.target.value)} />
      ${!typing && html`<${Failure} message=${reading?.error} />`}
    </div>`;
}

/**
 * `rest` names the undealt cards, if they are asked for. They keep the order in which they are given.
 * @param {{seats: string[], rest?: string | false, jokers: number, typed: Record<string, string>,
 *   onChange: (typed: Record<string, string>) => void}} props
 */
export function HandsForm({ seats, rest, jokers, typed, onChange }) {
  const names = {
    ...Object.fromEntries(seats.map((seat) => [seat, seatName(seat)])),
    ...(rest ? { rest } : {}),
  };
  const holders = [...seats, ...(rest ? ["rest"] : [])];
  const [wish, choose] = useState(seats.includes("S") ? "S" : seats[0]);
  const chosen = holders.includes(wish) ? wish : holders[0];
  const readingOf = useReadings(typed, names);
  /** @param {string} holder */
  const cardsOf = (holder) => readingOf(holder)?.cards ?? [];
  const others = holders.filter((holder) => holder !== chosen);
  const owners = Object.fromEntries(
    others.flatMap((holder) =>
      cardsOf(holder).map((card) => [card, names[/** @type {"rest"} */ (holder)]]),
    ),
  );

  /** A card that another holds is taken from them. @param {string} card */
  function onCard(card) {
    if (!readingOf(chosen) || readingOf(chosen)?.error) return;
    const changes = holders.flatMap((holder) => {
      const [held, gets] = [cardsOf(holder), holder === chosen && !cardsOf(holder).includes(card)];
      if (!gets && !held.includes(card)) return [];
      const now = gets ? [...held, card] : held.filter((it) => it !== card);
      const cards =
        holder === "rest"
          ? now
          : sortHand(
              now.flatMap((it) => it ?? []),
              null,
            );
      readings.set(typedAs(cards), { cards });
      return [[holder, typedAs(cards)]];
    });
    onChange({ ...typed, ...Object.fromEntries(changes) });
  }
  const name = names[/** @type {"rest"} */ (chosen)];
  return html`
    <div class="holders">
      ${holders.map(
        (holder) => html`
          <${Holder} key=${holder} name=${names[/** @type {"rest"} */ (holder)]} text=${typed[holder] ?? ""} reading=${readingOf(holder)}
            chosen=${holder === chosen} onChoose=${() => choose(holder)}
            onText=${(/** @type {string} */ text) => onChange({ ...typed, [holder]: text })} />`,
      )}
    </div>
    <p class="picking-for">Tap the cards for <b>${name}</b>.</p>
    <${Picker} label="Cards for ${name}" cards=${[...PLAIN_PACK, ...JOKERS.slice(0, jokers)]}
      picked=${cardsOf(chosen)} owners=${owners} onCard=${onCard} />`;
}
