/** One hand: what the pad says of it, what it asks, and the answers so far. */
import { capital, count, SUIT_NAMES } from "../cards/names.js";
import { Failure } from "../shell/fields.js";
import { classes, html, useId, useState } from "../shell/ui.js";
import { Sign, together } from "./words.js";

/**
 * @import { api } from "../shell/types.js"
 * @import { Keeper, Sheet } from "./keeper.js"
 */

/** @param {{hand: api.PadHand}} props */
const Facts = ({ hand: { number, of, dealer, cards, one_card, trump } }) => html`
  <header class="pad-facts">
    <h2>Hand ${number}${of && ` of ${of}`}</h2>
    <b>${cards && `${count(cards, "card")} each`}${one_card.length > 0 && `, but 1 for ${together(one_card)}`}</b>
    <span>${dealer && html`<bdi>${dealer}</bdi> deals`}</span>
    <span>
      <span aria-hidden="true"><${Sign} of=${trump} /></span>
      ${trump && (trump in SUIT_NAMES ? ` ${capital(SUIT_NAMES[trump])} are trumps` : "No trumps")}
    </span>
  </header>`;

/** `kept` is an answer that has yet to get through. @param {{question: api.PadQuestion, busy: boolean, kept?: unknown, onAnswer: (value: string) => void}} props */
function Asking({ question: { key, text, note, options, answer }, busy, kept, onAnswer }) {
  const chosen = kept ?? answer?.value;
  const id = useId();
  const areFigures = options.every(({ label }) => /^\d+$/.test(label));
  return html`
    <div class="pad-question">
      <h3 id=${id} aria-live="polite">${text}</h3>
      <p id="${id}-note" aria-live="polite">${note}</p>
      <div class=${classes("pad-options", areFigures && "figures", options.length > 8 && "many")}
        role="group" aria-labelledby="${id} ${id}-note">
        ${options.map(
          ({ value, label, barred }) => html`
            <button class="button" disabled=${barred} aria-disabled=${busy}
              aria-pressed=${chosen && value === chosen} onClick=${() => onAnswer(value)}>
              ${key === "trump" && html`<span aria-hidden="true"><${Sign} of=${value} /></span>`}
              <bdi>${label}</bdi>
            </button>`,
        )}
      </div>
    </div>`;
}

/** Without `onPick` they are only to be read. @param {{questions: api.PadQuestion[], busy: boolean, onPick?: (key: string) => void}} props */
const Answers = ({ questions, busy, onPick }) => html`
  <ul class="pad-answers">
    ${questions.map(({ key, label, answer }) => {
      const said = html`<span><bdi>${label}</bdi> <b>${answer?.label}</b></span>`;
      return html`
        <li key=${key}>
          ${onPick ? html`<button class="button" aria-disabled=${busy} onClick=${() => busy || onPick(key)}>${said}</button>` : said}
        </li>`;
    })}
  </ul>`;

/** @param {{keeper: Keeper, sheet: Sheet}} props */
export const Undo = ({ keeper, sheet: { last_entry } }) =>
  last_entry &&
  html`
    <button class="button pad-undo" aria-disabled=${keeper.busy}
      onClick=${() => keeper.send({ type: "undo" })}><b>Undo</b> <bdi>${last_entry}</bdi></button>`;

/** @param {{keeper: Keeper, sheet: Sheet, hand: api.PadHand}} props */
export function Hand({ keeper, sheet, hand }) {
  const [picked, setPicked] = useState({ key: "", on: sheet });
  const { busy } = keeper;
  const { number, questions, problem, doubted } = hand;
  const isEarlier = number <= sheet.lines.length;
  const again = picked.on === sheet && questions.find(({ key }) => key === picked.key);
  const asked = again || questions.find(({ answer }) => !answer);
  const answered = questions.filter(
    ({ key, answer }) => answer && (!problem || doubted.includes(key)),
  );
  const remark = !isEarlier && questions.length < 3 && sheet.lines.at(-1)?.remark;
  const news =
    remark &&
    html`<p class="pad-remark"><small>After hand ${number - 1}</small><br />${remark}</p>`;

  if (!sheet.mine) {
    return html`
      <${Facts} hand=${hand} />
      ${asked && html`<div class="pad-question"><h3>${asked.text}</h3><p>${asked.note}</p></div>`}
      <${Failure} message=${problem} />
      ${news}
      <${Answers} questions=${answered} busy=${busy} />`;
  }

  /** @param {string} value */
  const onAnswer = (value) =>
    asked && asked.answer?.value !== value
      ? keeper.send({ type: "enter", hand: number, key: asked.key, value })
      : onPick("");
  /** @param {string} key */
  function onPick(key) {
    setPicked({ key, on: sheet });
    keeper.rest();
    scrollTo(0, 0);
  }
  const answers = html`<${Answers} questions=${answered} busy=${busy} onPick=${onPick} />`;
  return html`
    <${Facts} hand=${hand} />
    ${
      asked
        ? html`<${Asking} question=${asked} busy=${busy} kept=${keeper.sending?.value} onAnswer=${onAnswer} />`
        : html`
            <div class="pad-question">
              <${Failure} message=${problem} />
              <h3>Tap the one that is wrong</h3>
            </div>
            ${answers}`
    }
    ${
      isEarlier || again
        ? html`<button class="button pad-undo" onClick=${() => keeper.turnTo()}><b>Leave it as it is</b></button>`
        : html`<${Undo} keeper=${keeper} sheet=${sheet} />`
    }
    ${news}
    ${asked && answered.length > 0 && html`<p class="aside">So far. Tap any to change it.</p>${answers}`}`;
}
