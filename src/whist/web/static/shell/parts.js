/** Parts of the page that are fetched only when they are needed. */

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

/**
 * A module, once the sheets that it lists in `styles` have loaded too.
 * @template {{styles?: string[]}} Part
 * @param {Promise<Part>} imported
 */
export async function withStyles(imported) {
  const part = await imported;
  await Promise.all((part.styles ?? []).map(loadSheet));
  return part;
}
