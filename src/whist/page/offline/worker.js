/** Runs `whist.offline` under Pyodide, away from the page, and lends it storage and packs. */
import { plain, tooOld } from "./failure.js";
import * as shelf from "./shelf.js";
import { isWebKit, refuseCrashingModules } from "./webkit.js";

/** @type {PackName[]} */
const AT_FIRST = ["loader", "emscripten", "wasm", "python", "whist"];

// `unpackArchive` and `invalidate_caches` would import much that the game has no other use for.
const INSTALL = `
import sys, zipfile
with zipfile.ZipFile("/tmp/pack.zip") as pack:
    pack.extractall("/app")
sys.path_importer_cache.pop("/app", None)
`;

/** @type {any} */
let pyodide;
/** @type {Promise<(request: string) => Promise<string>>} */
let started;
/** @type {(packs: Blob[]) => void} */
let onPacks;
/** Each part is asked for once, and one at a time. @type {Map<PackName, Promise<void>>} */
const supplied = new Map();

/** The page downloads them. @param {PackName[]} lacking @returns {Promise<Blob[]>} */
const askFor = (lacking) =>
  new Promise((resolve) => {
    onPacks = resolve;
    postMessage({ lacking });
  });

/** @template T @param {Blob} blob @param {string} path @param {() => T} use */
async function asFile(blob, path, use) {
  pyodide.FS.writeFile(path, new Uint8Array(await blob.arrayBuffer()), { canOwn: true });
  try {
    return await use();
  } finally {
    pyodide.FS.unlink(path);
  }
}

/** @param {Blob} archive */
const install = (archive) => asFile(archive, "/tmp/pack.zip", () => pyodide.runPython(INSTALL));

/** @param {PackName} part */
function supply(part) {
  const earlier = Promise.allSettled(supplied.values());
  async function add() {
    await earlier;
    await install((await askFor([part]))[0]).finally(() => postMessage({ lacking: [] }));
  }
  if (!supplied.has(part)) supplied.set(part, add());
  return supplied.get(part);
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

/** @param {Blob} content @param {string} type */
const urlOf = (content, type) => URL.createObjectURL(new Blob([content], { type }));

/** @param {Blob} script */
const run = (script) =>
  import(urlOf(script, "text/javascript")).catch((error) => {
    throw error instanceof SyntaxError ? tooOld() : error;
  });

/** @param {typeof SITE} site */
async function start({ build, lock }) {
  if (isWebKit()) refuseCrashingModules();
  const [loaderScript, emscriptenScript, wasm, python, whist] = await askFor(AT_FIRST);
  const [loader, emscripten] = await Promise.all([loaderScript, emscriptenScript].map(run));
  // Pyodide would wait for ever on a module that this browser cannot compile.
  if (!WebAssembly.validate(await wasm.arrayBuffer())) throw tooOld();
  const [wasmUrl, pythonUrl] = [urlOf(wasm, "application/wasm"), urlOf(python, "application/zip")];
  pyodide = await loader.loadPyodide({
    // The name that Pyodide adds to its folder's falls into the fragment.
    indexURL: `${wasmUrl}#/`,
    stdLibURL: pythonUrl,
    lockFileContents: lock,
    createPyodideModule: emscripten.default,
    env: { PYTHONPATH: "/app" },
  });
  for (const url of [wasmUrl, pythonUrl]) URL.revokeObjectURL(url);
  await install(whist);
  const answer = pyodide.pyimport("whist.offline.bridge").connect(lend, build);
  postMessage({ lacking: [], isReady: true });
  return answer;
}

/**
 * A body that is a file reaches Python as a `path`.
 * @param {number} id @param {[method: string, address: string, body: unknown]} request
 */
async function respond(id, [method, address, body]) {
  const [answer, path] = [await started, `/tmp/body-${id}`];
  const ask = (/** @type {unknown} */ sent) => answer(JSON.stringify([method, address, sent]));
  const reply = await (body instanceof Blob ? asFile(body, path, () => ask({ path })) : ask(body));
  postMessage({ id, ...JSON.parse(reply) });
}

self.onmessage = ({ data: { site, packs, id, request } }) => {
  if (packs) return onPacks(packs);
  if (site) started = start(site);
  (site ? started : respond(id, request)).catch((error) =>
    postMessage({ id, error: plain(error) }),
  );
};
