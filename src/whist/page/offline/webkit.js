/**
 * In iOS 18, WebKit crashes on the two small modules in which Pyodide uses WebAssembly's garbage
 * collection (WebKit bug 293113). Pyodide has JavaScript for both, which it uses wherever they do
 * not compile. So on WebKit they are made not to.
 */

/** Each is known by a function that it exports: the call trampoline, and the mark for an error. */
const CRASHING = ["trampoline_call", "JsvError_Check"];

/** An iPad calls itself a Mac, or whatever its browser likes. But only WebKit's errors have this. */
export const isWebKit = () => "line" in new Error();

/** It lasts as long as the worker. */
export function refuseCrashingModules() {
  /** @param {unknown} bytes */
  function check(bytes) {
    const isSmall = bytes instanceof Uint8Array && bytes.length < 4096;
    const name = isSmall && CRASHING.find((it) => String.fromCharCode(...bytes).includes(it));
    if (name) throw new WebAssembly.CompileError(`${name} may crash this browser.`);
  }

  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    check(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      check(bytes);
      return new Module(bytes);
    },
  });
}
