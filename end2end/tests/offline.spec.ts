import type { Page } from "@playwright/test";
import { DIST, nestedBuild } from "../support/host";
import { expect, test } from "../support/test";

const NESTED = { folder: nestedBuild("first"), base: "/games/wardroom/" };

test.use({ serviceWorkers: "allow", expectedErrors: /fetching the script|404/ });

const cached = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

for (const site of [{ folder: DIST, base: "/" }, NESTED]) {
  test.describe(`served at ${site.base}`, () => {
    test.use({ site });

    test("after one visit, every page works with no network", async ({ page, player, chess, words, host }) => {
      await page.goto("./");
      await cached(page);
      host.down = true;
      for (const [route, title] of Object.entries({ rules: "How to play", "no/such": "Page not found" })) {
        await page.goto(route);
        await expect(player.title).toHaveText(title);
      }
      await player.battleUnder(["Weapons"], "Quick", "Admiral");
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
    host.folder = nestedBuild("next");
    host.missing = /split_extras/;
    const outcome = await page.evaluate(async () => {
      const { installing } = (await (
        await navigator.serviceWorker.ready
      ).update()) as unknown as ServiceWorkerRegistration;
      return new Promise((settled) => installing?.addEventListener("statechange", () => settled(installing.state)));
    });
    expect(outcome).toBe("redundant");
    await page.reload();
    await player.visit("Settings");
    await expect(page.getByText(/^Wardroom \d+\./)).toBeVisible();
  });
});
