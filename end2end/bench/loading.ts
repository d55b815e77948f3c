import type { Page } from "@playwright/test";
import { benchmark, note, report } from "../support/measure";
import { SlowNetwork } from "../support/slow-network";
import { test } from "../support/test";

// These are a page's own requests. The offline cache fills in the background, and is off here.

/** Each page's address, and what it shows once it can be used. */
const PAGES = {
  "Front page": ["./", "main button"],
  Rules: ["rules/", "main h1"],
  Leaderboard: ["leaderboard/", "main h1"],
  Daily: ["daily/", "[role=gridcell]"],
  Chess: ["chess/", "[role=gridcell]"],
  Words: ["words/", "[role=gridcell]"],
};
/** A browser with a window fetches this too. A headless one does not. */
const MANIFEST = "manifest.webmanifest";
const RUNS = 3;

/** The milliseconds from asking for the page to the first frame in which `selector` matches. */
async function timeToLoad(page: Page, address: string, selector: string) {
  await page.addInitScript((selector) => {
    const check = () =>
      document.querySelector(selector)
        ? Object.assign(window, { usable: performance.now() })
        : requestAnimationFrame(check);
    check();
  }, selector);
  await page.goto(address, { waitUntil: "commit" });
  return (await page.waitForFunction<number>("window.usable", null, { polling: 250 })).jsonValue();
}

benchmark(() => {
  for (const [name, [route, selector]] of Object.entries(PAGES)) {
    test(`${name}, on a slow network with an empty cache`, async ({ browser, baseURL, host }) => {
      const network = new SlowNetwork(new URL(baseURL ?? ""));
      const site = await network.start();
      const times = [];
      for (let run = 0; run < RUNS; run++) {
        host.sent.length = 0;
        const page = await browser.newPage({ serviceWorkers: "block" });
        times.push(await timeToLoad(page, site + route, selector));
        // Long enough for a worker to ask for its files, one after another.
        await page.waitForTimeout(1500);
        await page.close();
      }
      network.stop();
      const requests = host.sent.filter(({ path }) => !path.endsWith(MANIFEST)).length + 1;
      const kilobytes = host.sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
      note(`${name}: ${requests} requests, ${kilobytes.toFixed(0)} kB gzipped`);
      report(name, times);
    });
  }

  test("a battle, begun as soon as the front page allows", async ({ browser, baseURL }) => {
    const network = new SlowNetwork(new URL(baseURL ?? ""));
    const site = await network.start();
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await browser.newPage({ serviceWorkers: "block" });
      const loaded = timeToLoad(page, site, "[aria-label='Enemy waters']");
      await page.getByRole("button", { name: "Quick battle" }).dispatchEvent("click");
      times.push(await loaded);
      await page.close();
    }
    network.stop();
    report("A quick battle", times);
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
