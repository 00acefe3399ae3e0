import { Broken, Problem } from "./frame.js";
import { arrive, linkedPage, navigate } from "./navigation.js";
import { withStyles } from "./parts.js";
import { html, useEffect, useErrorBoundary, useState } from "./ui.js";

/**
 * @typedef {{Page: (props: any) => unknown, styles?: string[]}} PageModule
 * @typedef {{path: RegExp, load: () => Promise<PageModule>}} Route
 */

/** @param {Route[]} routes @param {string} path */
async function open(routes, path) {
  const route = routes.find((each) => each.path.test(path));
  if (!route) {
    return html`<${Problem} title="No such page" message="There is nothing at this address." />`;
  }
  try {
    const { Page } = await withStyles(route.load());
    return html`<${Page} key=${path} ...${path.match(route.path)?.groups} />`;
  } catch (error) {
    console.error(error);
    return html`<${Broken} />`;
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
