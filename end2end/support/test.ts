import { type BrowserContext, type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { ChessPlayer } from "./chess";
import { DIST, Host } from "./host";
import { Player } from "./player";
import { WordsPlayer } from "./words";
import { Workers } from "./workers";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

type Fixtures = {
  /** The folder to serve, and the sub-path to serve it under. */
  site: { folder: string; base: string };
  host: Host;
  player: Player;
  chess: ChessPlayer;
  words: WordsPlayer;
  /** Brings someone else, in a browser of their own. */
  newcomer: (options?: BrowserContextOptions) => Promise<Player>;
  friend: Player;
  workers: Workers;
  /** Console errors that the test means to cause, each followed by ` at ` and its address. Any other fails it. */
  expectedErrors: RegExp | null;
  quietConsole: undefined;
};

/** Starts listening for errors. The function returned fails if any but those expected have come. */
function watchConsole(context: BrowserContext, expected: RegExp | null) {
  const errors: string[] = [];
  context.on("weberror", (error) => errors.push(error.error().stack || error.error().message));
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} at ${message.location().url}`);
  });
  return () => expect(errors.filter((error) => !expected?.test(error))).toEqual([]);
}

export const test = base.extend<Fixtures>({
  site: [{ folder: DIST, base: "/" }, { option: true }],
  expectedErrors: [null, { option: true }],
  host: async ({ site }, use) => {
    const host = new Host(site.folder, site.base);
    await use(host);
    host.stop();
  },
  baseURL: async ({ host }, use) => use(await host.start()),
  player: async ({ page }, use) => use(new Player(page)),
  chess: async ({ player }, use) => use(new ChessPlayer(player)),
  words: async ({ player }, use) => use(new WordsPlayer(player)),
  newcomer: async ({ browser, baseURL, expectedErrors }, use) => {
    const opened: [BrowserContext, () => void][] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      opened.push([context, watchConsole(context, expectedErrors)]);
      return new Player(await context.newPage());
    });
    for (const [context] of opened) await context.close();
    for (const [, expectQuiet] of opened) expectQuiet();
  },
  friend: async ({ newcomer }, use) => use(await newcomer()),
  workers: async ({ page }, use) => use(await Workers.watch(page)),
  quietConsole: [
    async ({ context, expectedErrors }, use) => {
      const expectQuiet = watchConsole(context, expectedErrors);
      await use(undefined);
      expectQuiet();
    },
    { auto: true },
  ],
});
