import { routes } from "./routes.js";
import { applySettings } from "./settings/store.js";
import { edition } from "./shell/edition.js";
import { Router } from "./shell/router.js";
import { html, render } from "./shell/ui.js";

applySettings();
render(
  html`<${Router} routes=${[...edition.routes, ...routes.filter(({ address }) => edition.has(address))]} />`,
  /** @type {HTMLElement} */ (document.getElementById("app")),
);
