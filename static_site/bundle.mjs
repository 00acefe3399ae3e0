// Prints the page's files as JSON, each one's text by its name: the scripts bundled, the sheets with
// their fonts and pictures in them, and the rest as they are.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";

const [installed, page] = process.argv.slice(2);
const esbuild = createRequire(join(installed, "package.json"))("esbuild");

const NEEDS_A_SERVER = /(^|\/)drives\//;
const names = readdirSync(page, { recursive: true })
  .map((name) => name.replaceAll("\\", "/"))
  .filter((name) => !NEEDS_A_SERVER.test(name))
  .sort();

const leaveOutWhatNeedsAServer = {
  name: "needs a server",
  setup: (build) =>
    build.onResolve({ filter: NEEDS_A_SERVER }, ({ kind }) =>
      kind === "dynamic-import" ? { external: true } : undefined,
    ),
};

async function bundled(entryPoints, options) {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: page,
    entryPoints,
    outbase: page,
    outdir: join(page, "out"),
    write: false,
    bundle: true,
    minify: true,
    charset: "utf8",
    loader: { ".woff2": "dataurl", ".png": "dataurl", ".svg": "dataurl" },
    plugins: [leaveOutWhatNeedsAServer],
    ...options,
  });
  const nameOf = (path) => relative(join(page, "out"), path).replaceAll("\\", "/");
  return outputFiles.map(({ path, text }) => [nameOf(path), text]);
}

const files = [
  ...(await bundled(["offline/main.js", "offline/worker.js"], { format: "esm", target: "es2022" })),
  ...(await bundled(["offline/boot.js", "offline/service-worker.js"], { target: "es2022" })),
  ...(await bundled(["offline/check.js"], { target: "es5" })),
  ...(await bundled(names.filter((name) => name.endsWith(".css")))),
  ...names
    .filter((name) => /\.(json|svg)$/.test(name))
    .map((name) => [name, readFileSync(join(page, name), "utf8")]),
];
process.stdout.write(JSON.stringify(Object.fromEntries(files)));
