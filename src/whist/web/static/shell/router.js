import { Problem } from "./frame.js";
import { arrive, linkedPage, navigate } from "./navigation.js";
import { html, useEffect, useErrorBoundary, useState } from "./ui.js";

/**
 * @typedef {{Page: (props: any) => unknown, styles?: string[]}} PageModule
 * @typedef {{path: RegExp, load: () => Promise<PageModule>}} Route
 */

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} name A path under /static/. */
function loadSheet(name) {
  if (!sheets.has(name)) {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = `/static/${name}`;
    const loaded = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = reject;
    });
    sheets.set(name, loaded);
    document.head.append(link);
  }
  return sheets.get(name);
}

/** @param {{message: string}} props */
const Broken = ({ message }) => html`
  <${Problem} title="This page did not open" message=${message}>
    <button class="button primary" onClick=${() => location.reload()}>Try again</button>
  <//>`;

/** @param {Route[]} routes @param {string} path */
async function open(routes, path) {
  const route = routes.find((each) => each.path.test(path));
  if (!route) {
    return html`<${Problem} title="No such page" message="There is nothing at this address." />`;
  }
  try {
    const { Page, styles = [] } = await route.load();
    await Promise.all(styles.map(loadSheet));
    return html`<${Page} key=${path} ...${path.match(route.path)?.groups} />`;
  } catch (error) {
    console.error(error);
    return html`<${Broken} message="The server could not be reached. Your games are safe." />`;
  }
}

const currentPath = () => location.pathname.replace(/(.)\/$/, "$1");

/** @param {{routes: Route[]}} props */
export function Router({ routes }) {
  const [path, setPath] = useState(currentPath);
  const [page, setPage] = useState(/** @type {unknown} */ (null));
  const [crash] = useErrorBoundary((error) => console.error(error));

  useEffect(() => {
    addEventListener("popstate", () => setPath(currentPath()));
    addEventListener("click", (click) => {
      const url = linkedPage(click);
      if (!url || !routes.some((route) => route.path.test(url.pathname))) return;
      click.preventDefault();
      navigate(url.href);
    });
  }, []);

  useEffect(() => {
    open(routes, path).then((opened) => path === currentPath() && setPage(opened));
  }, [path]);

  useEffect(arrive, [page]);

  return crash ? html`<${Broken} message="Something went wrong. Your games are safe." />` : page;
}
