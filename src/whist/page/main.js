import { routes } from "./routes.js";
import { applySettings, settingsKnown } from "./settings/store.js";
import { edition } from "./shell/edition.js";
import { Fetched } from "./shell/frame.js";
import { recall } from "./shell/memory.js";
import { followLaunch } from "./shell/owner.js";
import { kept } from "./shell/place.js";
import { Router } from "./shell/router.js";
import { guardTaps } from "./shell/taps.js";
import { html, render } from "./shell/ui.js";

/** Only someone who has given a name can have friends waiting. */
async function lookForTurns() {
  await settingsKnown();
  if (edition.served && recall("name", "")) (await import("./turns/turns.js")).turns.look();
}

if (edition.served) followLaunch();
applySettings();
lookForTurns().catch(() => {});
guardTaps();
render(
  html`<${Router} routes=${[...edition.routes, ...routes.filter(({ address }) => edition.has(address))]} />
    ${kept("restored", false) && html`<${Fetched} load=${() => import("./shell/restored.js")} part="Restored" quiet />`}`,
  /** @type {HTMLElement} */ (document.getElementById("app")),
);
