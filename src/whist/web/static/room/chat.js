import { changeSettings, settings } from "../settings/store.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../shell/ui.js";

const PHRASES = [
  "Hello!",
  "Well played!",
  "Thank you, partner",
  "Oops!",
  "One moment",
  "Good game!",
];
const LONGEST_MESSAGE = 300;

/** @param {{onSay: (text: string) => void}} props */
function Composer({ onSay }) {
  const [text, setText] = useState("");

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    if (text.trim()) onSay(text.trim());
    setText("");
  }
  return html`
    <div class="phrases" role="group" aria-label="Quick phrases">
      ${PHRASES.map((phrase) => html`<button class="button" onClick=${() => onSay(phrase)}>${phrase}</button>`)}
    </div>
    <form class="field-row" onSubmit=${onSubmit}>
      <input class="field" aria-label="Message" placeholder="Message" dir="auto" autocomplete="off"
        maxlength=${LONGEST_MESSAGE} value=${text}
        onInput=${(/** @type {any} */ event) => setText(event.target.value)} />
      <button class="button">Send</button>
    </form>`;
}

/**
 * The chat. Where room is short it is one line, which `onToggle` opens over the status box.
 * @param {{session: import("../table/live/session.js").Session,
 *   view: import("../shell/types.js").View, expanded?: boolean, onToggle?: () => void}} props
 */
export function Chat({ session, view, expanded = true, onToggle }) {
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  const muted = settings.muteChat;
  const messages = muted ? [] : view.chat;
  const mayTalk = view.me !== null && !view.removed;

  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [messages.at(-1)?.id, expanded]);

  return html`
    <section class=${classes("chat", expanded && "expanded")} aria-label="Chat">
      <div ref=${log} class="chat-log" role="log" aria-label="Messages" tabindex="0">
        ${!messages.length && html`<p class="aside">${muted ? "Chat is muted." : "No messages yet."}</p>`}
        ${messages.map(
          ({ id, name, text }) =>
            html`<p key=${id}><b><bdi>${name}</bdi>:</b> <bdi>${text}</bdi></p>`,
        )}
      </div>
      <button class="button chat-mute" onClick=${() => changeSettings({ muteChat: !muted })}>
        ${muted ? "Unmute" : "Mute"}
      </button>
      ${
        onToggle &&
        html`<button class="button chat-toggle" aria-expanded=${expanded} onClick=${onToggle}>
          ${expanded ? "Close" : "Chat"}
        </button>`
      }
      ${mayTalk && html`<${Composer} onSay=${(/** @type {string} */ text) => session.send({ type: "chat", text })} />`}
    </section>`;
}
