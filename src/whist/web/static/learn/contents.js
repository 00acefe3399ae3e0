import { Card } from "../cards/card.js";
import { Frame } from "../shell/frame.js";
import { html } from "../shell/ui.js";
import { LESSONS } from "./lesson.js";

export const styles = ["learn/contents.css"];

export const Page = () => html`
  <${Frame} title="Learn">
    <header class="learn-welcome">
      <h1>Learn Whist</h1>
      <p>The rules take five minutes. Playing well can take a lifetime.</p>
    </header>
    <ul class="guides">
      ${LESSONS.map(
        ({ topic, title, about, cards }) => html`
          <li>
            <a href="/learn/${topic}">
              <span class="guide-fan" aria-hidden="true">
                ${cards.map((card) => html`<${Card} card=${card} />`)}
              </span>
              <span><b>${title}</b> ${about}</span>
            </a>
          </li>`,
      )}
    </ul>
  <//>`;
