import { shortened } from "../cloth/who.js";
import { changeSettings, settings } from "../settings/store.js";
import { useResize } from "../shell/hooks.js";
import { classes, html, useLayoutEffect, useMemo, useRef, useState } from "../shell/ui.js";
import { isOneDevice } from "../table/company.js";
import { hasPartners } from "./seat-words.js";

/**
 * @import { View } from "../shell/types.js"
 * @import { Session } from "../table/live/session.js"
 * @import { Bulletin } from "./news.js"
 */

/** @param {View} view */
const phrases = (view) => [
  "Hello!",
  "Well played!",
  hasPartners(view) ? "Thank you, partner" : "Bad luck!",
  "Oops!",
  "One moment",
  "Good game!",
];
const LONGEST_MESSAGE = 300;

/** Where room is short, the phrases take the log's place when asked. @param {{session: Session, view: View}} props */
function Composer({ session, view }) {
  const [text, setText] = useState("");
  const [choosing, setChoosing] = useState(false);

  // A refused message comes back, unless another has been begun.
  useLayoutEffect(() => setText(text || session.unsaid?.text || ""), [session.unsaid]);

  /** @param {string} words */
  function say(words) {
    if (words) session.say(words);
    setChoosing(false);
  }
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    say(text.trim());
    setText("");
  }
  return html`
    <form class="field-row" onSubmit=${onSubmit}>
      <input class="field" aria-label="Message" placeholder="Message" dir="auto" autocomplete="off"
        maxlength=${LONGEST_MESSAGE} value=${text}
        onInput=${(/** @type {any} */ event) => setText(event.target.value)} />
      <button class="button">Send</button>
      <button type="button" class="button phrases-toggle" aria-expanded=${choosing}
        onClick=${() => setChoosing(!choosing)}>Phrases</button>
    </form>
    <div class=${classes("phrases", choosing && "asked-for")} role="group" aria-label="Quick phrases">
      ${phrases(view).map((phrase) => html`<button class="button" onClick=${() => say(phrase)}>${phrase}</button>`)}
    </div>`;
}

/** A line runs the way that its message does, whatever the speaker's name. @param {Bulletin & {name?: string}} line */
const logLine = ({ id, name, text }) =>
  name === undefined
    ? html`<div key="news ${id}" class="news">${text}</div>`
    : html`<p key=${id} dir="auto"><b><bdi>${shortened(name)}</bdi>:</b> ${text}</p>`;

/**
 * Messages and the room's news, in the order that they came. Muting clears the log, and later news
 * is still told.
 * @param {{session: Session, view: View, news: Bulletin[]}} props
 */
function Log({ session, view, news }) {
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  const muted = settings.muteChat;
  const mutedAt = useMemo(() => view.version, [muted]);
  const lines = muted
    ? news.filter(({ id }) => id > mutedAt)
    : [...news, ...view.chat].sort((a, b) => a.id - b.id);
  const { unsaid } = session;
  // A refusal gives way to whatever is said next.
  const refusedAt = useMemo(() => lines.at(-1)?.id, [unsaid]);
  const refusal = refusedAt === lines.at(-1)?.id && unsaid?.why;

  function toEnd() {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }
  useLayoutEffect(toEnd, [lines.at(-1)?.id, refusal]);
  useResize(log, toEnd);

  return html`
    <div ref=${log} class="chat-log" role="log" aria-label="Messages" tabindex="0">
      ${(muted || !lines.length) && html`<p class="aside">${muted ? "Chat is muted." : "No messages yet."}</p>`}
      ${lines.map(logLine)}
      ${refusal && html`<div class="failure">Not sent. ${refusal}</div>`}
    </div>`;
}

/** Whether there is anyone to chat to on another device, or has been during this visit. @param {View} view */
export function useHasChat(view) {
  const had = useRef(false);
  const others = view.people.length - view.companions.length - Number(view.me !== null);
  had.current ||= others > 0 || view.chat.length > 0;
  return had.current || !isOneDevice(view);
}

/**
 * The chat. Where room is short it is its last line, which `onToggle` opens over the buttons.
 * @param {{session: Session, view: View, news: Bulletin[], expanded?: boolean,
 *   onToggle?: () => void}} props
 */
export function Chat({ session, view, news, expanded = true, onToggle }) {
  const muted = settings.muteChat;
  const mayTalk = view.me !== null && !view.removed;
  return html`
    <section class=${classes("chat", expanded && "expanded")} aria-label="Chat">
      <${Log} session=${session} view=${view} news=${news} />
      ${
        onToggle &&
        html`<button class="button chat-toggle" aria-expanded=${expanded} onClick=${onToggle}>
          ${expanded ? "Close" : "Chat"}
        </button>`
      }
      <button class="button chat-mute" onClick=${() => changeSettings({ muteChat: !muted })}>
        ${muted ? "Unmute" : "Mute"}
      </button>
      ${mayTalk && html`<${Composer} session=${session} view=${view} />`}
    </section>`;
}
