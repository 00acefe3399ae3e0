import { routes } from "./routes.js";
import { applySettings } from "./settings/store.js";
import { Router } from "./shell/router.js";
import { html, render } from "./shell/ui.js";

applySettings();
render(
  html`<${Router} routes=${routes} />`,
  /** @type {HTMLElement} */ (document.getElementById("app")),
);
