// The xtask puts this in the page's script. A route's parts come first in one file, which saves a dozen requests.

/** @type {Map<string, () => Promise<Response>>} */
const bundled = new Map();

/**
 * Starts to fetch a file that holds these parts, one after another.
 * @param {string} url
 * @param {[name: string, length: number][]} parts
 */
export function fetchBundle(url, parts) {
  const bytes = fetch(url).then((response) => response.arrayBuffer());
  bytes.catch(() => "each part reports its own failure");
  let start = 0;
  for (const [name, length] of parts) {
    const [from, headers] = [start, { "content-type": "application/wasm" }];
    bundled.set(name, async () => new Response((await bytes).slice(from, from + length), { headers }));
    start += length;
  }
}

/**
 * What the splitter's loader calls in place of `fetch`. A second try fetches the part alone.
 * @param {URL} url
 */
export function fetchPart(url) {
  const name = url.pathname.replace(/.*\//, "");
  const fromBundle = bundled.get(name);
  bundled.delete(name);
  return fromBundle ? fromBundle() : fetch(url);
}
