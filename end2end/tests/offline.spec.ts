import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { DIST, nestedBuild } from "../support/host";
import { expect, test } from "../support/test";

const NESTED = { folder: nestedBuild("first"), base: "/games/wardroom/" };

// Chromium may complain when it looks for a newer service worker on a host that is down.
test.use({ serviceWorkers: "allow", expectedErrors: /^An unknown error occurred when fetching the script/ });

/** Waits until the build is in the cache, and the page's own look for a newer one is over. */
async function cached(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // A look that is under way would answer for the next one too.
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
}

/** Listens for the next build to be found. Its `outcome` is `installed`, or `redundant` if it is refused. */
function watchInstall(page: Page) {
  return page.evaluateHandle(async () => {
    const registration = await navigator.serviceWorker.ready;
    const outcome = new Promise<ServiceWorkerState | undefined>((settle) => {
      registration.addEventListener("updatefound", () => {
        const { installing } = registration;
        if (installing?.state !== "installing") return settle(installing?.state);
        installing.addEventListener("statechange", () => settle(installing.state));
      });
    });
    return { registration, outcome };
  });
}

for (const site of [{ folder: DIST, base: "/" }, NESTED]) {
  test.describe(`served at ${site.base}`, () => {
    test.use({ site });

    test("after one visit, every page works with no network", async ({ page, player, chess, words, host }) => {
      await page.goto("./");
      await cached(page);
      host.down = true;
      for (const route of ["rules", "rules/", "rules/index.html?from=chat#chess"]) {
        await page.goto(route);
        await expect(player.title).toHaveText("How to play");
      }
      await player.battleUnder(["Weapons"], "7×7", "Admiral");
      await player.trade("A1");
      await expect(player.status).toContainText("Admiral fires");
      await player.resign();
      await player.review();
      await player.press("See scores");
      await expect(player.rows("Every game")).toHaveCount(1);
      await chess.start(["Black"]);
      await expect(chess.moves).toHaveCount(1);
      await words.start();
      await words.pass();
      await expect(words.turns).toHaveCount(2);
    });

    test("the manifest makes it installable", async ({ page, context, baseURL }) => {
      await page.goto("rules");
      const devtools = await context.newCDPSession(page);
      const { errors, manifest } = await devtools.send("Page.getAppManifest");
      expect(errors).toEqual([]);
      expect(manifest).toMatchObject({ name: "Wardroom", startUrl: baseURL, display: "kStandalone" });
      for (const { url } of manifest.icons ?? []) expect((await page.request.get(url)).status()).toBe(200);
      expect(manifest.icons?.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
    });
  });
}

test.describe("when a new build is published", () => {
  test.use({ site: NESTED });

  test("it replaces the old one whole, and keeps the game", async ({ page, player, host }) => {
    await player.quickBattle();
    await player.fire("C3");
    await cached(page);
    host.folder = nestedBuild("next");
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("A new version");

    // The old page goes on with its own parts, which the host no longer has.
    await player.fire("D4");
    await player.visit("Settings");
    await expect(page.getByText(/^Wardroom \d+\./)).toBeVisible();

    host.down = true;
    await player.press("Update");
    await expect(page.getByText(/^Wardroom 99+\b/)).toBeVisible();
    await page.goto("play");
    expect(await player.shotsOn("Enemy waters")).toEqual(["C3", "D4"]);
  });

  test("one that arrives only in part is not used", async ({ page, player, host }) => {
    await page.goto("./");
    await cached(page);
    const install = await watchInstall(page);
    host.folder = nestedBuild("next");
    host.missing = /split_.*\.wasm$/;
    await install.evaluate(async ({ registration }) => void (await registration.update()));
    expect(await install.evaluate(({ outcome }) => outcome)).toBe("redundant");
    expect(host.statuses(host.missing)).toContain(404);
    await page.reload();
    await player.visit("Settings");
    await expect(page.getByText(/^Wardroom \d+\./)).toBeVisible();
  });
});

const cachedFiles = (page: Page) =>
  page.evaluate(async () => {
    const counts = (await caches.keys()).map(async (name) => (await (await caches.open(name)).keys()).length);
    return Promise.all(counts);
  });

test("it answers for no other site's pages, and leaves when another app takes its address", async ({
  page,
  player,
  host,
}) => {
  await page.goto("./");
  await cached(page);
  for (const path of ["/blog/", "/rules/other.html", "/"]) host.others.set(path, "<h1>Not Wardroom</h1>");
  host.others.set("/service-worker.js", "");
  for (const route of ["blog/", "rules/other.html"]) {
    await page.goto(route);
    await expect(player.title).toHaveText("Not Wardroom");
  }
  await expect(async () => {
    await page.goto("./");
    expect(await player.title.innerText()).toBe("Not Wardroom");
  }).toPass();
});

test("it opens again on a host that redirects the base address", async ({ page, player, host }) => {
  host.redirects.set("/", "/index.html");
  await page.goto("./");
  await cached(page);
  host.down = true;
  await page.goto("./");
  await expect(player.title).toHaveText("Battleship");
});

test("a cache that the browser has emptied is refilled on the next visit", async ({ page, player, host }) => {
  await page.goto("./");
  await cached(page);
  const whole = await cachedFiles(page);
  await page.evaluate(async () => void (await Promise.all((await caches.keys()).map((name) => caches.delete(name)))));
  await page.reload();
  await expect.poll(() => cachedFiles(page)).toEqual(whole);
  host.down = true;
  await page.goto("chess");
  await expect(player.title).toHaveText("Chess");
});

test("a new service worker that fails to install leaves the live cache alone", async ({ page, player, host }) => {
  await page.goto("./");
  await cached(page);
  const install = await watchInstall(page);
  const script = await readFile(`${DIST}/service-worker.js`, "utf8");
  host.others.set("/service-worker.js", script.replace('"files":[', '"files":["absent.txt",'));
  await install.evaluate(async ({ registration }) => void (await registration.update()));
  expect(await install.evaluate(({ outcome }) => outcome)).toBe("redundant");
  host.down = true;
  await page.goto("rules");
  await expect(player.title).toHaveText("How to play");
});
