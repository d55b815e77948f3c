import type { Browser, Page } from "@playwright/test";
import { benchmark, note, report } from "../support/measure";
import { test as online } from "../support/online";
import { Rival } from "../support/rival";
import { SlowNetwork } from "../support/slow-network";
import { test } from "../support/test";

// These are a page's own requests. The offline cache fills in the background, and is off here.

/** What is not the prerendered HTML. */
const LIVE = "body > main";

/** Each page's address, and what it shows once it can be read or used. */
const PAGES = {
  "Front page, to read": ["./", "main h1"],
  "Rules, to read": ["rules/", "main h1"],
  "Front page": ["./", `${LIVE} button`],
  Rules: ["rules/", `${LIVE} h1`],
  "Placing ships": ["play/", `${LIVE} [role=gridcell]`],
  Leaderboard: ["leaderboard/", `${LIVE} h1`],
  Settings: ["settings/", `${LIVE} h1`],
  "Play a friend": ["friends/", `${LIVE} h1`],
  Daily: ["daily/", `${LIVE} [role=gridcell]`],
  Chess: ["chess/", `${LIVE} [role=gridcell]`],
  Words: ["words/", `${LIVE} [role=gridcell]`],
};
/** A browser with a window fetches this too. A headless one does not. */
const MANIFEST = "manifest.webmanifest";
const RUNS = 3;
/** The browser's language. The addresses name none, which is the slower way to a translation. */
const LOCALE = process.env.LOCALE ?? "en";

/** The milliseconds from asking for the page to the first frame in which `selector` matches. */
async function timeToLoad(page: Page, address: string, selector: string) {
  await page.addInitScript((selector) => {
    const check = () =>
      document.querySelector(selector)
        ? Object.assign(window, { usable: performance.now() })
        : requestAnimationFrame(check);
    requestAnimationFrame(check);
  }, selector);
  await page.goto(address, { waitUntil: "commit" });
  return (
    await page.waitForFunction(() => Reflect.get(window, "usable") as number, null, { polling: 250 })
  ).jsonValue();
}

/** Times first visits to a site over the slow network. */
async function timeVisits(browser: Browser, site = "", visit: (page: Page, site: string) => Promise<number>) {
  const network = new SlowNetwork(new URL(site));
  const [slowSite, times] = [await network.start(), [] as number[]];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ serviceWorkers: "block", locale: LOCALE });
    times.push(await visit(page, slowSite));
    await page.close();
  }
  network.stop();
  return times;
}

benchmark(() => {
  for (const [name, [route, selector]] of Object.entries(PAGES)) {
    test(`${name}, on a slow network with an empty cache`, async ({ browser, baseURL, host }) => {
      const times = await timeVisits(browser, baseURL, async (page, site) => {
        host.sent.length = 0;
        const time = await timeToLoad(page, site + route, selector);
        // Long enough for a worker to ask for its files, one after another.
        await page.waitForTimeout(1500);
        return time;
      });
      const requests = host.sent.filter(({ path }) => !path.endsWith(MANIFEST)).length + 1;
      const kilobytes = host.sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
      note(`${name}: ${requests} requests, ${kilobytes.toFixed(0)} kB gzipped`);
      report(name, times);
    });
  }

  test("a battle, begun as soon as the front page allows", async ({ browser, baseURL }) => {
    const times = await timeVisits(browser, baseURL, async (page, site) => {
      const loaded = timeToLoad(page, site, `${LIVE} .enemy [role=grid]`);
      await page.locator(".at-once").click();
      return loaded;
    });
    report("A quick battle", times);
  });

  // Only the server has these, and it sends Brotli.
  online("an invitation and the lobby", async ({ browser, baseURL, server }) => {
    const link = await (await Rival.arrive(server, "Ada")).invite({ game: "battleship" });
    for (const [name, route] of Object.entries({ "An invitation": link, "The lobby": "lobby" })) {
      report(name, await timeVisits(browser, baseURL, (page, site) => timeToLoad(page, site + route, `${LIVE} h1`)));
    }
  });

  test("requests from the front page to a battle's result", async ({ page, player, host }) => {
    await player.arrive();
    await page.reload();
    await player.choose("Recruit");
    host.sent.length = 0;
    for (const action of ["Play", "Shuffle", "Start battle"]) await player.press(action);
    await player.win();
    note(`A battle and its result: ${host.sent.length} more requests`);
  });
});
