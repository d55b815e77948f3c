// The xtask puts this in the page's script. A route's parts come first in one file, which saves dozens of requests.

/** @type {Map<string, Promise<IteratorResult<Response, void> | undefined>>} */
const bundled = new Map();

/** @param {BufferSource} bytes */
const asWasm = (bytes) => new Response(bytes, { headers: { "content-type": "application/wasm" } });

/**
 * Gives each part of a file as soon as its last byte has come.
 * @param {string} url
 * @param {number[]} lengths
 */
async function* cutUp(url, lengths) {
  const reader = (await fetch(url)).body?.getReader();
  const bytes = new Uint8Array(lengths.reduce((sum, length) => sum + length));
  let [start, filled] = [0, 0];
  for (const length of lengths) {
    while (filled < start + length) {
      const next = (await reader?.read())?.value;
      if (!next) return;
      bytes.set(next, filled);
      filled += next.length;
    }
    yield asWasm(bytes.subarray(start, start + length));
    start += length;
  }
}

/**
 * Starts to fetch a file that holds these parts, one after another.
 * @param {string} url
 * @param {[name: string, length: number][]} parts
 */
export function fetchBundle(url, parts) {
  const lengths = parts.map(([, length]) => length);
  const pieces = cutUp(url, lengths);
  const next = () => pieces.next().catch(() => undefined);
  for (const [name] of parts) bundled.set(name, next());
}

/** @type {Promise<ArrayBuffer> | undefined} */
let smallParts;

/**
 * One of the parts that have no file of their own.
 * @param {URL} url
 * @param {[start: number, end: number]} place
 */
async function fetchSmallPart(url, place) {
  smallParts ??= fetch(new URL("small_parts.wasm", url)).then((response) => {
    if (!response.ok) throw new Error(`The host lacks ${response.url}.`);
    return response.arrayBuffer();
  });
  try {
    return asWasm((await smallParts).slice(...place));
  } catch (error) {
    smallParts = undefined;
    throw error;
  }
}

/**
 * What the splitter's loader calls in place of `fetch`. A part that the bundle did not bring is fetched now.
 * @param {URL} url
 */
export async function fetchPart(url) {
  const name = url.pathname.replace(/.*\//, "");
  const piece = bundled.get(name);
  bundled.delete(name);
  return (await piece)?.value ?? (name in SMALL_PARTS ? fetchSmallPart(url, SMALL_PARTS[name]) : fetch(url));
}
