/** Runs `whist.offline` under Pyodide, away from the page, and lends it storage and downloads. */
import { build } from "./build.js";
import { plain, tooOld } from "./failure.js";
import { fetchPacks } from "./packs.js";
import * as shelf from "./shelf.js";

/** @import { PackName } from "./packs.js" */

/** @type {PackName[]} */
const AT_FIRST = ["wasm", "python", "whist", "loader", "emscripten"];

// `unpackArchive` and `invalidate_caches` would import much that the game has no other use for.
const INSTALL = `
import sys, zipfile
with zipfile.ZipFile("/tmp/pack.zip") as pack:
    pack.extractall("/app")
sys.path_importer_cache.pop("/app", None)
`;

/** @type {any} */
let pyodide;
/** @type {Promise<(request: string) => Promise<string>> | null} */
let started = null;

/** @param {"game" | "players"} what @param {PackName[]} names */
const fetchShowing = (what, names) =>
  fetchPacks(names, (share) => postMessage({ loading: { what, share } }));

/** @param {ArrayBuffer} archive */
function install(archive) {
  pyodide.FS.writeFile("/tmp/pack.zip", new Uint8Array(archive), { canOwn: true });
  pyodide.runPython(INSTALL);
  pyodide.FS.unlink("/tmp/pack.zip");
}

/** @param {PackName} part */
async function supply(part) {
  try {
    install((await fetchShowing("players", [part]))[0]);
  } finally {
    postMessage({ loading: null });
  }
}

/** What `whist.offline.bridge` asks of the browser. @param {string} asked */
async function lend(asked) {
  const [name, ...values] = JSON.parse(asked);
  /** @type {Record<string, Function>} */
  const lent = { get: shelf.get, under: shelf.under, write: shelf.write, supply };
  try {
    return JSON.stringify({ reply: await lent[name](...values) });
  } catch (error) {
    return JSON.stringify({ error: plain(error) });
  }
}

/** @param {ArrayBuffer} content @param {string} type */
const urlOf = (content, type) => URL.createObjectURL(new Blob([content], { type }));

/** @param {ArrayBuffer} script */
const run = (script) =>
  import(urlOf(script, "text/javascript")).catch((error) => {
    throw error instanceof SyntaxError ? tooOld() : error;
  });

async function start() {
  const [wasm, python, whist, ...scripts] = await fetchShowing("game", AT_FIRST);
  const [loader, emscripten] = await Promise.all(scripts.map(run));
  // Pyodide would wait for ever on a module that this browser cannot compile.
  if (!WebAssembly.validate(wasm)) throw tooOld();
  const [wasmUrl, pythonUrl] = [urlOf(wasm, "application/wasm"), urlOf(python, "application/zip")];
  pyodide = await loader.loadPyodide({
    // The name that Pyodide adds to its folder's falls into the fragment.
    indexURL: `${wasmUrl}#/`,
    stdLibURL: pythonUrl,
    lockFileContents: build.lock,
    createPyodideModule: emscripten.default,
    env: { PYTHONPATH: "/app" },
  });
  for (const url of [wasmUrl, pythonUrl]) URL.revokeObjectURL(url);
  install(whist);
  return pyodide.pyimport("whist.offline.bridge").connect(lend, build.name);
}

/** A message with no `request` only asks that Python be running. */
self.onmessage = async ({ data: { id, request } }) => {
  try {
    started ??= start().finally(() => postMessage({ loading: null }));
    const answer = await started;
    postMessage({ id, ...(request && JSON.parse(await answer(JSON.stringify(request)))) });
  } catch (error) {
    postMessage({ id, error: plain(error), unstarted: !pyodide });
  }
};
