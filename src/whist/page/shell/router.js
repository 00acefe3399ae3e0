import { here } from "./edition.js";
import { Broken, Problem } from "./frame.js";
import { useListener, useLoaded } from "./hooks.js";
import { arrive, linkedPage, navigate } from "./navigation.js";
import { loadPart } from "./parts.js";
import { followPlace, leavePlace, notePlace, returnToPlace } from "./place.js";
import { html, useEffect, useErrorBoundary, useState } from "./ui.js";

/**
 * @typedef {{Page: (props: any) => unknown, styles?: string[]}} PageModule
 * @typedef {{address: string, load: (parts: Parts) => Promise<PageModule>, props?: object}} Route
 * @typedef {Record<string, string>} Parts Of an address, by their names.
 */

/** @param {Route} route @param {string} path */
const match = (route, path) => path.match(`^${route.address.replace(/{(\w+)}/g, "(?<$1>[^/]+)")}$`);

/** @param {Route[]} routes @param {string} path */
async function open(routes, path) {
  const route = routes.find((each) => match(each, path));
  if (!route) {
    return html`<${Problem} title="No such page" message="There is nothing at this address." />`;
  }
  const parts = match(route, path)?.groups ?? {};
  const { Page } = await loadPart(() => route.load(parts));
  return html`<${Page} key=${path} ...${route.props} ...${parts} />`;
}

const currentPath = () => here().pathname.replace(/(.)\/$/, "$1");

/** @param {{routes: Route[]}} props */
export function Router({ routes }) {
  const [path, setPath] = useState(currentPath);
  const { data: page, error, retrying } = useLoaded(() => open(routes, path), [path]);
  const [crash] = useErrorBoundary((failure) => console.error(failure));

  useEffect(followPlace, []);
  useListener(window, "click", (click) => {
    if (click.target instanceof Element && click.target.closest("a")) notePlace();
    const url = linkedPage(click);
    if (!url || !routes.some((route) => match(route, url.pathname))) return;
    click.preventDefault();
    navigate(url.pathname + url.search + url.hash);
  });
  useListener(window, "popstate", () => {
    if (currentPath() === path) returnToPlace();
    else leavePlace();
    setPath(currentPath());
  });

  useEffect(() => {
    if (page || error) arrive();
  }, [page, error]);

  if (crash) return html`<${Broken} />`;
  return error ? html`<${Broken} retrying=${retrying} />` : page;
}
