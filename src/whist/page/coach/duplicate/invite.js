/** Making a challenge out of hands that one has played. */
import { AskName } from "../../home/questions.js";
import { ForTheFamily } from "../../passphrase/asking.js";
import { LettingIn, Square, useLink } from "../../room/invitation.js";
import { get, post } from "../../shell/api.js";
import { Dialog } from "../../shell/dialog.js";
import { Choice, Copyable } from "../../shell/fields.js";
import { remember } from "../../shell/memory.js";
import { html, useState } from "../../shell/ui.js";

/** @import { api } from "../../shell/types.js" */

const MOST_HANDS = 30;

/** @param {{invitation: api.ChallengeLink}} props */
export function ChallengeInvitation({ invitation: first }) {
  const invitation = useLink(() => get(`/api/challenges/${first.id}`)).data ?? first;
  return html`
  <${LettingIn} link=${invitation} />
  ${
    invitation.reachable &&
    html`
      <div class="with-qr">
        <p>Send this link to as many friends as you like, or let them scan the square.</p>
        <${Square} link=${invitation} of="the challenge's link" />
      </div>`
  }
  <${Copyable} label="Link to the challenge" text=${invitation.link} />`;
}

/** @param {{hands: string[], onMade: (invitation: api.ChallengeLink) => void}} props */
function NewChallenge({ hands, onMade }) {
  const most = Math.min(hands.length, MOST_HANDS);
  const [number, setNumber] = useState(most);
  const options = [
    [most, most === 2 ? "Both" : `${most === hands.length ? "All" : "Last"} ${most}`],
    [1, "The last one"],
  ];

  /** @param {string} name */
  async function make(name) {
    onMade(await post("/api/challenges", { hands: hands.slice(-number), name }));
    remember("name", name);
  }
  return html`
    <p>Your friend plays the very cards that you had. Then you compare your results side by side.</p>
    ${most > 1 && html`<${Choice} label="Hands" value=${number} options=${options} onChange=${setNumber} />`}
    <${AskName} button="Make the link" onAnswer=${make} />`;
}

/** @param {{hands: string[], onClose: () => void}} props `hands` are ids, oldest first. */
export function ChallengeDialog({ hands, onClose }) {
  const [made, setMade] = useState(/** @type {api.ChallengeLink | null} */ (null));
  return html`
    <${Dialog} key=${made?.id} title="Challenge a friend" onClose=${onClose}>
      ${
        made
          ? html`
            <${ChallengeInvitation} invitation=${made} />
            <p><a href="/challenge/${made.id}">See the results</a> now, or later under Progress.</p>`
          : html`
            <${ForTheFamily} deed="Making a challenge">
              <${NewChallenge} hands=${hands} onMade=${setMade} />
            <//>`
      }
    <//>`;
}

/** @param {{hands: string[]}} props */
export function ChallengeButton({ hands }) {
  const [open, setOpen] = useState(false);
  return html`
    <button class="button" onClick=${() => setOpen(true)}>Challenge a friend</button>
    ${open && html`<${ChallengeDialog} hands=${hands} onClose=${() => setOpen(false)} />`}`;
}
