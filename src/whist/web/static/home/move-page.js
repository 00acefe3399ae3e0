import { post } from "../shell/api.js";
import { Failure } from "../shell/fields.js";
import { Frame, Problem } from "../shell/frame.js";
import { useTask } from "../shell/hooks.js";
import { navigate } from "../shell/navigation.js";
import { html } from "../shell/ui.js";

/** The far end of a private link. It asks first, since the link works only once. */
export function Page() {
  const key = location.hash.slice(1);
  const { run, error } = useTask();

  async function move() {
    await post("/api/move", { key });
    navigate("/", { replace: true });
  }
  if (!key) {
    return html`<${Problem} title="This link is not whole"
      message="Its last part is missing. Copy the whole link from your other device." />`;
  }
  return html`
    <${Frame} title="Play on this device" paper narrow>
      <h1>Play on this device</h1>
      <p>
        This brings your games and your seats here, and shares this device's games with the other
        one. Go on only if you made the link yourself.
      </p>
      <${Failure} message=${error} />
      <div class="buttons">
        <button class="button primary" onClick=${() => run(move)}>Bring my games here</button>
        <a class="button" href="/">Not now</a>
      </div>
    <//>`;
}
