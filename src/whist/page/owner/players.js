/** Getting someone back in, when no device of theirs knows them any more. */
import { count } from "../cards/names.js";
import { LettingIn, Square, useLink } from "../room/invitation.js";
import { Dialog } from "../shell/dialog.js";
import { Copyable, Failure } from "../shell/fields.js";
import { useLoaded } from "../shell/hooks.js";
import { html, useId, useState } from "../shell/ui.js";
import { asOwner } from "./api.js";
import { when } from "./backups.js";

/** @import { api } from "../shell/types.js" */

/** Until more are asked for, so that the rest of the page stays in sight. */
const FEW = 4;

/** @param {api.FoundPlayer} player */
const nameOf = ({ names, organises }) =>
  names.join(" or ") || (organises.length ? "An organiser" : "No name");

/** @param {api.FoundPlayer} player */
const about = ({ organises, hands, devices, last_seen }) =>
  [
    ...[...new Set(organises.slice(0, 2))].map((drive) => `organises ${drive}`),
    `${count(hands, "hand")} played`,
    ...devices.slice(0, 3),
    `last seen ${when(last_seen)}`,
  ].join(" · ");

/** @param {{player: api.FoundPlayer, onClose: () => void}} props */
function LinkDialog({ player, onClose }) {
  const { data, error } = useLink(() => asOwner("POST", "/move-link", { player: player.id }));
  return html`
    <${Dialog} title="The way back in" onClose=${onClose}>
      <p class="own-words"><b><bdi>${nameOf(player)}</bdi></b>: ${about(player)}.</p>
      <${Failure} message=${error} />
      ${
        data &&
        html`
          <div class="with-qr">
            <p>
              ${data.reachable && "Let them scan the square with their own device, or send them the link. "}
              <strong>Give it to nobody else:</strong> whoever opens it plays as them. It works once,
              within ${data.minutes} minutes.
            </p>
            <${Square} link=${data} of="the private link" />
          </div>
          <${Copyable} label="Private link" text=${data.link} />
          <p><a class="button" href="/move${new URL(data.link).hash}">Open it on this computer</a></p>
          <${LettingIn} link=${data} />`
      }
    <//>`;
}

export function BackIn() {
  const id = useId();
  const [name, setName] = useState("");
  const [all, setAll] = useState(false);
  const [chosen, setChosen] = useState(/** @type {api.FoundPlayer | null} */ (null));
  /** @type {{data?: api.PlayersFound, error?: string}} */
  const { data, error } = useLoaded(
    () => asOwner("GET", `/players?${new URLSearchParams({ name })}`),
    [name],
  );
  const found = data?.players ?? [];
  const shown = all || name ? found : found.slice(0, FEW);

  return html`
    <p>Has someone a new tablet, or has Whist forgotten them? Their games are still here.</p>
    <div class="question">
      <label for=${id}>Their name, or a drive that they organise</label>
      <div class="field-row">
        <input id=${id} class="field" type="search" maxlength="100" autocomplete="off" value=${name}
          onInput=${(/** @type {any} */ event) => setName(event.target.value)} />
      </div>
    </div>
    <${Failure} message=${error} />
    <ul class="owners-list">
      ${shown.map(
        (player) => html`
          <li key=${player.id}>
            <p><b><bdi>${nameOf(player)}</bdi></b> <small>${about(player)}</small></p>
            <button class="button" aria-label="Make a link for ${nameOf(player)}" onClick=${() => setChosen(player)}>
              Make a link
            </button>
          </li>`,
      )}
    </ul>
    <p role="status">
      ${data && !found.length && (name ? "Nobody has that name. Try its first letters." : "Nobody has played yet.")}
      ${data?.more && shown === found && "There are more. Type a name to find them."}
    </p>
    ${shown.length < found.length && html`<button class="button" onClick=${() => setAll(true)}>Show more</button>`}
    ${chosen && html`<${LinkDialog} player=${chosen} onClose=${() => setChosen(null)} />`}`;
}
