/** One score pad: for whoever keeps it, and for those who follow it. */
import { LettingIn, Square, useLink } from "../room/invitation.js";
import { get, request } from "../shell/api.js";
import { Dialog } from "../shell/dialog.js";
import { edition } from "../shell/edition.js";
import { Copyable, Failure } from "../shell/fields.js";
import { Frame, Problem, Waiting } from "../shell/frame.js";
import { useTask, useWatched } from "../shell/hooks.js";
import { remember } from "../shell/memory.js";
import { navigate } from "../shell/navigation.js";
import { classes, html, useEffect, useMemo, useState } from "../shell/ui.js";
import { Hand, Undo } from "./hand.js";
import { Keeper } from "./keeper.js";
import { NameFields } from "./names.js";
import { Lines } from "./sheet.js";
import { verdict } from "./words.js";

/**
 * @import { Sheet } from "./keeper.js"
 * @typedef {{keeper: Keeper, sheet: Sheet, onClose: () => void}} DialogProps
 */

export const styles = ["pad/pad.css", "room/invitation.css"];

const FOLLOW_MS = 2000;

/** @param {DialogProps} props */
function FollowDialog({ keeper, onClose }) {
  const { data: link, error } = useLink(() => get(`${keeper.path}/invitation`));
  return html`
    <${Dialog} title="Let others follow" onClose=${onClose}>
      <${Failure} message=${error} />
      ${
        link &&
        html`
          <${LettingIn} link=${link} />
          <div class="with-qr">
            <p>They see the score on their own phones as you enter it. They cannot change it.</p>
            <${Square} link=${link} of="the pad's link" />
          </div>
          <${Copyable} label="The link" text=${link.link} />`
      }
    <//>`;
}

/** @param {DialogProps} props */
function NamesDialog({ keeper, sheet, onClose }) {
  const [names, setNames] = useState(sheet.names);
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    await keeper.send({ type: "rename", names });
    if (keeper.sheet !== sheet) onClose();
  }
  return html`
    <${Dialog} title="Correct the names" onClose=${onClose}>
      <form onSubmit=${onSubmit}>
        <${NameFields} names=${names} onChange=${setNames} />
        <${Failure} message=${keeper.failure || keeper.delay} />
        <button class="button primary" aria-disabled=${keeper.busy}>Save the names</button>
      </form>
    <//>`;
}

/** @param {DialogProps} props */
function DeleteDialog({ keeper, onClose }) {
  const { run, error } = useTask();
  async function erase() {
    await request("DELETE", keeper.path);
    remember("padUsed", null);
    navigate("/pad", { replace: true });
  }
  return html`
    <${Dialog} title="Delete this pad?" onClose=${onClose}>
      <p>Its game will no longer count in the family's totals. <strong>This cannot be undone.</strong></p>
      <div class="buttons">
        <button class="button primary" onClick=${onClose}>Keep it</button>
        <button class="button" onClick=${() => run(erase)}>Delete it</button>
      </div>
      <${Failure} message=${error} />
    <//>`;
}

/** @param {{keeper: Keeper}} props */
const Keeping = ({ keeper }) => html`
  <button class="button" onClick=${() => print()}>Print</button>
  <${edition.parts.Download ?? "a"} class="button" href="${keeper.path}/sheet.csv" download>Save as a spreadsheet<//>`;

/** @param {{keeper: Keeper, sheet: Sheet}} props */
const Ending = ({ keeper, sheet }) => html`
  <div class="pad-ending">
    <div role="status"><h2>${verdict(sheet)}</h2></div>
    <div class="buttons">
      ${sheet.mine && html`<a class="button primary large" href="/pad">Play again</a>`}
      <${Keeping} keeper=${keeper} />
    </div>
    ${sheet.mine && html`<${Undo} keeper=${keeper} sheet=${sheet} />`}
  </div>`;

/** A follower looks again and again. The scorer does on coming back, in case another device was used. @param {Keeper} keeper */
function useLatest(keeper) {
  useWatched(keeper);
  useEffect(() => {
    const look = () => document.hidden || keeper.show();
    let isLooking = false;
    const timer = setInterval(async () => {
      if (isLooking || keeper.sheet?.mine !== false || keeper.isGone) return;
      isLooking = true;
      await look();
      isLooking = false;
    }, FOLLOW_MS);
    addEventListener("visibilitychange", look);
    keeper.open();
    return () => {
      keeper.close();
      clearInterval(timer);
      removeEventListener("visibilitychange", look);
    };
  }, [keeper]);
}

/** @param {{id: string}} props */
export function Page({ id }) {
  const keeper = useMemo(() => new Keeper(id), [id]);
  const [{ Open }, setDialog] = useState(/** @type {{Open?: Function}} */ ({}));
  useLatest(keeper);
  const { sheet, failure, delay } = keeper;
  // For the home page's way back.
  useEffect(() => {
    if (sheet?.mine) remember("padUsed", sheet.hand && new Date().toISOString());
  }, [sheet]);
  if (keeper.isGone || (failure && !sheet)) {
    return html`<${Problem} title="This pad did not open" message=${failure} />`;
  }
  if (!sheet) return html`<${Waiting} message=${delay || "Opening the score pad…"} />`;

  /** @param {Function} Open @param {string} words */
  const opener = (Open, words) =>
    html`<button class="button" onClick=${() => setDialog({ Open })}>${words}</button>`;
  /** @param {number} hand */
  function onCorrect(hand) {
    scrollTo(0, 0);
    keeper.turnTo(hand);
  }
  return html`
    <${Frame} title="Score pad">
      <div class=${classes("pad", keeper.busy && "busy")}>
        <section class="panel paper pad-now">
          ${
            sheet.hand
              ? html`<${Hand} keeper=${keeper} sheet=${sheet} hand=${sheet.hand} />`
              : html`<${Ending} keeper=${keeper} sheet=${sheet} />`
          }
          <div class="in-sight" role="status">
            ${delay && html`<p class="advice">${delay}</p>`}
          </div>
          <${Failure} message=${Open ? "" : failure} />
        </section>
        <section class="panel paper pad-sheet">
          <${Lines} sheet=${sheet} onCorrect=${sheet.mine ? onCorrect : undefined} />
        </section>
        <div class="buttons pad-more">
          ${sheet.mine && edition.served && opener(FollowDialog, "Let others follow")}
          ${sheet.hand && html`<${Keeping} keeper=${keeper} />`}
          ${
            sheet.mine
              ? html`
                  ${opener(NamesDialog, "Correct the names")} ${opener(DeleteDialog, "Delete this pad")}
                  <a class="button" href="/pad#family">The family's games</a>`
              : html`<p class="aside">You are following. Only the scorer can change this pad.</p>`
          }
        </div>
      </div>
      ${Open && html`<${Open} keeper=${keeper} sheet=${sheet} onClose=${() => setDialog({})} />`}
    <//>`;
}
