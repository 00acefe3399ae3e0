/** A pasted list as it was read, to be ticked and edited before anyone is added. */
import { count } from "../../cards/names.js";
import { post } from "../../shell/api.js";
import { Dialog } from "../../shell/dialog.js";
import { Failure } from "../../shell/fields.js";
import { useTask } from "../../shell/hooks.js";
import { isolated } from "../../shell/text.js";
import { classes, html, useEffect, useId, useRef, useState } from "../../shell/ui.js";
import { KINDS } from "../words.js";
import { aFewOf, peopleWho } from "./who.js";

/**
 * @import { api } from "../../shell/types.js"
 * @import { DeskProps, DeskView } from "../types.js"
 * @typedef {api.NameRow & {toLookAt: boolean, listed?: boolean, partners: boolean}} Row Its place on the page is settled when it is read.
 * @typedef {{text: string, rows: Row[], question: api.ListQuestion | null, answer?: string}} List
 */

const LONGEST_NAME = 40;
const MOST_PLAYING = 200;
const TYPING_MS = 400;

/** @type {Record<NonNullable<Row["doubt"]>, string>} */
const DOUBTS = {
  not_a_name: "This does not look like a player.",
  absent: "They may not be coming.",
  unreadable: "Please type this name afresh.",
  repeat: "This name is on the list already.",
  note: "The note is left off.",
  surname: "Is the surname right?",
  odd: "Is all of this the name?",
};

/** @type {Record<string, string>} */
const ANSWERS = {
  each: "Different players",
  joined: "One player",
  turned: "One player, surname first",
  first_two: "The first two parts",
};

/** Blank for a row that is not to be added. @param {api.NameRow} row */
const wanted = ({ ticked, name }) => (ticked ? name.trim() : "");

/** @param {string} name */
const isTooLong = (name) => [...name].length > LONGEST_NAME;

/** @param {DeskProps["session"]} session @param {api.NameRow[]} rows @returns {Promise<api.Likeness[]>} */
async function likenessesOf(session, rows) {
  const names = rows.map(wanted).map((name) => (isTooLong(name) ? "" : name));
  return (await post(`${session.path}/likenesses`, { names })).likenesses;
}

/**
 * @param {DeskProps["session"]} session @param {DeskView} view @param {string} text
 * @param {Record<string, string>} [answers] @returns {Promise<List>}
 */
export async function readList(session, view, text, answers) {
  const listed = peopleWho(view, "playing").map(({ name }) => name);
  /** @type {api.NameList} */
  const { rows, question } = await post("/api/drives/names", { text, answers, listed });
  const found = await likenessesOf(session, rows);
  /** @param {api.NameRow} row @param {number} at */
  function placed(row, at) {
    const { like, regulars } = found[at];
    const here = row.doubt === "repeat" && listed.includes(row.name);
    const toLookAt = !here && Boolean(row.doubt || like.length || regulars.length);
    return { ...row, toLookAt, listed: here, partners: Boolean(row.paired) };
  }
  return { text, question, rows: rows.map(placed) };
}

/** Kept up to date as the names are edited. @param {DeskProps["session"]} session @param {Row[]} rows */
function useLikenesses(session, rows) {
  const [found, setFound] = useState(/** @type {api.Likeness[] | null} */ (null));
  useEffect(() => {
    let current = true;
    // They are only advice, so the list can be added without them.
    const ask = () =>
      likenessesOf(session, rows).then(
        (reply) => current && setFound(reply),
        () => current && setFound([]),
      );
    const timer = setTimeout(ask, found ? TYPING_MS : 0);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [rows.map(wanted).join("\n")]);
  return found ?? [];
}

/** @param {Row} row @param {api.Likeness} [likeness] */
function remarkOn(row, likeness) {
  if (!row.ticked) return !row.listed && row.doubt && DOUBTS[row.doubt];
  if (isTooLong(row.name.trim())) return `A name can have at most ${LONGEST_NAME} characters.`;
  if (likeness?.same) return "A second player of this name gets a number. A surname is clearer.";
  if (likeness?.like.length)
    return `The same person as ${likeness.like.map(isolated).join(" or ")}?`;
  return row.doubt && ["note", "surname", "odd"].includes(row.doubt) && DOUBTS[row.doubt];
}

/** @param {{row: Row, likeness?: api.Likeness, change: (change: Partial<Row>) => void}} props */
function Line({ row, likeness, change }) {
  const id = useId();
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => {
    if (!row.line && !row.name) field.current?.focus();
  }, []);
  const remark = remarkOn(row, likeness);
  const regulars = (row.ticked && likeness?.regulars) || [];
  const which = regulars.includes(row.name)
    ? "Which one is it? For someone new, add a surname."
    : "Have they come before, under this name?";
  /** @param {string} name */
  const rename = (name) => change({ name, ticked: true, doubt: null });
  /** @param {string} name */
  const regular = (name) => html`
    <button class="button" aria-pressed=${name === row.name} onClick=${() => rename(name)}><bdi>${name}</bdi></button>`;
  return html`
    <div class=${classes("checklist-line", !row.ticked && "unticked")}>
      <label class="desk-tick">
        <input type="checkbox" checked=${row.ticked} aria-label="Add ${row.name}"
          onChange=${() => change({ ticked: !row.ticked })} />
      </label>
      <input ref=${field} class="field" dir="auto" autocomplete="off" autocapitalize="words" spellcheck=${false}
        aria-label=${row.line ? `Name from line ${row.line}` : "Another name"} aria-describedby=${id}
        value=${row.name} onInput=${(/** @type {any} */ event) => rename(event.target.value)} />
      <p id=${id}>
        ${row.toLookAt && row.text && row.text !== row.name && html`<q><bdi>${row.text}</bdi></q> `}
        ${remark && html`<b>${remark}</b>`}
      </p>
      ${
        regulars.length > 0 &&
        html`<div class="buttons"><span>${which}</span>${regulars.map(regular)}</div>`
      }
    </div>`;
}

/** @param {{list: List, onAnswer: (answer: string) => void}} props */
function Layout({ list: { question, answer: chosen }, onAnswer }) {
  const id = useId();
  if (!question) return null;
  /** @param {api.ListAnswer} offered @param {number} at */
  const choice = ({ answer, gives }, at) => html`
    <label class="button desk-tick">
      <input type="radio" name=${id} checked=${chosen ? answer === chosen : !at} onChange=${() => onAnswer(answer)} />
      <span>${aFewOf(gives) || "Nobody"} <small>${ANSWERS[answer] ?? `Only part ${answer.at(-1)}`}</small></span>
    </label>`;
  return html`
    <fieldset class="checklist-layout">
      <legend>How are lines like <b><q><bdi>${question.text}</bdi></q></b> meant?</legend>
      <div class="desk-names">${question.answers.map(choice)}</div>
    </fieldset>`;
}

/** The names to add, and the places among them of each pair. @param {Row[]} rows @param {boolean} inPairs */
function toAdd(rows, inPairs) {
  const kept = rows.filter(wanted);
  const pairs = kept.flatMap((row, at) =>
    inPairs && row.partners && kept[at + 1] === rows[rows.indexOf(row) + 1]
      ? [/** @type {[number, number]} */ ([at, at + 1])]
      : [],
  );
  return { names: kept.map(wanted), pairs };
}

/**
 * @param {DeskProps & {list: List, onChange: (list: List) => void, onClose: () => void,
 *   onAdd: (names: string[], pairs: [number, number][]) => Promise<void>}} props
 */
export function Checklist({ session, view, list, onChange, onAdd, onClose }) {
  const { rows, question } = list;
  const likenesses = useLikenesses(session, rows);
  const { run, error } = useTask();
  const [failure, setFailure] = useState("");
  // An answer shows at once, while the list is being read again.
  const [asked, setAsked] = useState(/** @type {string | undefined} */ (undefined));
  const inPairs = KINDS[view.kind].fixedPairs;
  const { names, pairs } = toAdd(rows, inPairs);

  /** @param {number} at @param {Partial<Row>} change */
  const edit = (at, change) =>
    onChange({ ...list, rows: rows.map((row, it) => (it === at ? { ...row, ...change } : row)) });
  /** @param {string} answer */
  async function onAnswer(answer) {
    setAsked(answer);
    await readList(session, view, list.text, { [question?.about ?? ""]: answer }).then(
      (read) => onChange({ ...read, question, answer }),
      ({ message }) => setFailure(message),
    );
    setAsked(undefined);
  }
  function addRow() {
    const blank = { line: 0, text: "", name: "", doubt: null, ticked: true, paired: false };
    onChange({ ...list, rows: [...rows, { ...blank, toLookAt: false, partners: false }] });
  }

  /** A couple stay side by side. */
  const groups = rows.flatMap((row, at) =>
    rows[at - 1]?.paired ? [] : [row.paired ? [at, at + 1] : [at]],
  );
  /** @param {number[]} group */
  const isToLookAt = (group) => group.some((at) => rows[at].toLookAt);
  /** @param {number[]} group */
  function item(group) {
    const [first] = group;
    const couple = inPairs && group.length === 2;
    const line = (/** @type {number} */ at) => html`
      <${Line} row=${rows[at]} likeness=${likenesses[at]} change=${(/** @type {Partial<Row>} */ it) => edit(at, it)} />`;
    return html`
      <li key=${first} class=${classes(couple && "checklist-couple")}>
        ${group.map(line)}
        ${
          couple &&
          group.every((at) => rows[at].ticked) &&
          html`
            <label class="desk-tick">
              <input type="checkbox" checked=${rows[first].partners}
                onChange=${() => edit(first, { partners: !rows[first].partners })} />
              They are partners
            </label>`
        }
      </li>`;
  }
  /** @param {string | false} title @param {number[][]} own */
  const section = (title, own) =>
    own.length > 0 &&
    html`${title && html`<h3>${title} (${own.flat().length})</h3>`}<ul class="checklist">${own.map(item)}</ul>`;

  const doubtful = groups.filter(isToLookAt);
  const listed = groups.filter((group) => group.every((at) => rows[at].listed));
  const plain = groups.filter((it) => !isToLookAt(it) && !listed.includes(it));
  const tooMany = view.playing + names.length - MOST_PLAYING;
  const leftOut = rows.filter(({ ticked }) => !ticked).length;
  return html`
    <${Dialog} title="Check the names" wide onClose=${onClose}>
      <${Layout} list=${{ ...list, answer: asked ?? list.answer }} onAnswer=${onAnswer} />
      <p>Those that are ticked will play. Tap a name to change it.</p>
      ${section("To look at", doubtful)}
      ${section(doubtful.length > 0 && "The rest", plain)}
      <p><button class="button" onClick=${addRow}>One more name</button></p>
      ${section("Playing already", listed)}
      <div class="spread desk-beside desk-ticked">
        <p role="status">
          ${[pairs.length > 0 && count(pairs.length, "pair"), leftOut > 0 && `${leftOut} left out`].filter(Boolean).join(", ")}
        </p>
        <button class="button primary" disabled=${!names.length || tooMany > 0} onClick=${() => run(() => onAdd(names, pairs))}>
          Add ${count(names.length, "name")}
        </button>
        <${Failure} message=${tooMany > 0 ? `A drive holds ${MOST_PLAYING} players. Untick ${tooMany} more.` : error || failure} />
      </div>
    <//>`;
}
