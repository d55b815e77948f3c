// The pseudo-language of `target/sites/pseudo`: each letter has a mark below it, and some are repeated.
import type { Page } from "@playwright/test";

/** What may follow a letter. */
const EXTRA = "\\u0331?(?:.\\u0320)?";

export const fromPseudo = (text: string) => text.replace(/.\u0320|\u0331/g, "");

/** A pattern for the pseudo-language, from a name or pattern for English. */
function toPseudo(wanted: string | RegExp, isExact = false) {
  const literal = (text: string) => text.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&");
  const source = typeof wanted !== "string" ? wanted.source : isExact ? `^${literal(wanted)}$` : literal(wanted);
  const flags = typeof wanted !== "string" ? wanted.flags : isExact ? "" : "i";
  const stretch = (token: string) => (token.length === 1 ? `(?:${token}${EXTRA})` : token);
  return new RegExp(source.replace(/\\.|\[.*?\]|[A-Za-z]/g, stretch), flags);
}

type Options = { name?: string | RegExp; hasText?: string | RegExp; exact?: boolean };

/** Has every locator find its English in the pseudo-language, until the function returned is called. */
export function readPseudo(page: Page) {
  const byOptions = ({ name, hasText, ...rest }: Options = {}) => ({
    ...rest,
    ...(name && { name: toPseudo(name, rest.exact) }),
    ...(hasText && { hasText: toPseudo(hasText) }),
  });
  const byText = (text: string | RegExp, options?: Options) => [toPseudo(text, options?.exact)];
  const rewrites = {
    getByRole: (role: string, options?: Options) => [role, byOptions(options)],
    filter: (options?: Options) => [byOptions(options)],
    getByText: byText,
    getByLabel: byText,
  };
  const undos = [page, page.locator("*")].map(Object.getPrototypeOf).flatMap((prototype) =>
    Object.entries(rewrites).map(([method, rewrite]) => {
      const original = prototype[method];
      prototype[method] = function (...given: never[]) {
        return original.apply(this, Reflect.apply(rewrite, undefined, given));
      };
      return () => {
        prototype[method] = original;
      };
    }),
  );
  return () => undos.map((undo) => undo());
}

/** The words that can be read or heard, and that no message gave, but for addresses and the version. */
export async function unmarkedWords(page: Page) {
  const texts = await page.evaluate(() => {
    const SPOKEN = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"];
    const own = (element: Element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((text) => text.data),
      ...SPOKEN.map((name) => element.getAttribute(name) ?? ""),
      ...["::before", "::after"].flatMap((part) => getComputedStyle(element, part).content.match(/^".*"/) ?? []),
    ];
    return [
      document.title,
      ...[...document.querySelectorAll("body :not(script, style, noscript, option)")].flatMap(own),
    ];
  });
  const words = texts.flatMap(
    (text) => text.replace(/http\S+|1\.0\.0-\S+/g, "").match(/[A-Za-z]{2,}\d?(?![\u0320\u0331])/g) ?? [],
  );
  return [...new Set(words)];
}
