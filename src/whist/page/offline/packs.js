/**
 * The runtime's large files. Each is gzipped by the build, since a host may compress nothing, and
 * is kept where the service worker keeps its own, so that none is fetched twice.
 */
import { build } from "./build.js";
import { notFetched } from "./failure.js";

/** @typedef {keyof typeof build.packs} PackName */

export const SITE = new URL("../..", import.meta.url);

/** A browser may have no cache to lend, as over plain HTTP. The game then needs its network. */
const openCache = async () => self.caches?.open(`whist ${SITE}`).catch(() => undefined);

/** @param {Blob} blob */
async function integrityOf(blob) {
  const digest = await crypto.subtle.digest("SHA-256", await blob.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** `fetch` can check integrity itself, but then tells no progress. @param {URL} url @param {(bytes: number) => void} onBytes */
async function download(url, onBytes) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw notFetched();
  const counting = new TransformStream({
    transform(chunk, onward) {
      onBytes(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counting)).blob();
}

/** @param {PackName} name @param {(bytes: number) => void} onBytes */
async function packed(name, onBytes) {
  const { path, bytes, integrity } = build.packs[name];
  const [url, cache] = [new URL(path, SITE), await openCache()];
  const kept = await cache?.match(url).catch(() => undefined);
  if (kept) {
    onBytes(bytes);
    return kept.blob();
  }
  const blob = await download(url, onBytes);
  // With no room for it, it still serves for this visit.
  if (cache && (await integrityOf(blob)) === integrity) {
    await cache.put(url, new Response(blob)).catch(() => {});
  }
  return blob;
}

/**
 * Their contents, in order.
 * @param {PackName[]} names @param {(share: number) => void} onProgress From 0 to 1.
 */
export async function fetchPacks(names, onProgress) {
  const total = names.reduce((sum, name) => sum + build.packs[name].bytes, 0);
  let come = 0;
  /** @param {number} bytes */
  function count(bytes) {
    come += bytes;
    onProgress(Math.min(1, come / total));
  }
  /** @param {PackName} name */
  async function contents(name) {
    const stream = (await packed(name, count)).stream();
    return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }
  const outcomes = await Promise.allSettled(names.map(contents));
  return outcomes.map((outcome) => {
    if (outcome.status === "rejected") throw notFetched();
    return outcome.value;
  });
}
