import { DIST, nestedBuild } from "../support/host";
import { expect, test } from "../support/test";

const ROUTES = {
  "./": "Battleship",
  "index.html": "Battleship",
  play: "Deploy your fleet",
  rules: "How to play",
  leaderboard: "Leaderboard",
  settings: "Settings",
  review: "Nothing to review yet",
  chess: "Chess",
  words: "Words",
  daily: "Daily battle",
  challenge: "Challenge a friend",
};

for (const site of [
  { folder: DIST, base: "/" },
  { folder: nestedBuild("first"), base: "/games/wardroom/" },
]) {
  test.describe(`served at ${site.base}`, () => {
    test.use({ site });

    test("every route opens by its link, and asks no other host", async ({ page, player, baseURL }) => {
      const requests: string[] = [];
      page.context().on("request", (request) => requests.push(request.url()));
      for (const [route, title] of Object.entries(ROUTES)) {
        expect((await page.goto(route))?.status()).toBe(200);
        await expect(player.title).toHaveText(title);
      }
      expect(requests).toContain(`${baseURL}rules`);
      expect(requests.filter((url) => !url.startsWith(baseURL ?? "?"))).toEqual([]);
    });

    test("links, Back and reload keep to the site", async ({ page, player, baseURL }) => {
      await player.quickBattle();
      await expect(page).toHaveURL(`${baseURL}play`);
      await player.visit("Rules");
      await expect(page).toHaveURL(`${baseURL}rules`);
      await page.goBack();
      await page.reload();
      await expect(player.board("Enemy waters")).toBeVisible();
    });

    test.describe("an unknown route", () => {
      test.use({ expectedErrors: /status of 404 .*\/no\/such\/page$/ });

      test("gets a helpful page", async ({ page, player }) => {
        await page.goto("no/such/page");
        await expect(player.title).toHaveText("Page not found");
        await player.press("Back to the menu");
        await expect(player.title).toHaveText("Battleship");
      });
    });
  });
}

/** Files that the rules need, and what the console says without each. */
const FAILED_LOADS = {
  "app.js": /ERR_FAILED at .*\/app\.js$/,
  "app_bg.wasm": /ERR_FAILED at .*\/app_bg\.wasm$|^TypeError: Failed to fetch\n.*\/app\.js/,
  "split_*.wasm": /ERR_FAILED at .*\/split_[^/]*\.wasm$|^TypeError: Failed to fetch\n.*\/app\.js/,
};

for (const [file, expectedErrors] of Object.entries(FAILED_LOADS)) {
  test.describe(`a failed load of ${file}`, () => {
    test.use({ expectedErrors });

    test("shows a message", async ({ page, player }) => {
      await page.route(`**/${file}`, (route) => route.abort());
      await page.goto("rules");
      await expect(page.getByRole("alert")).toContainText("Check your connection");
      await page.unrouteAll();
      await player.press("Reload");
      await expect(player.title).toHaveText("How to play");
    });
  });
}

test.describe("a panic", () => {
  test.use({ expectedErrors: /^RuntimeError: unreachable/ });

  test("shows a message", async ({ page, player }) => {
    await page.goto("./");
    await player.control("Quick battle").waitFor();
    await page.evaluate(() => {
      crypto.getRandomValues = () => {
        throw new Error("no entropy");
      };
    });
    await player.press("Quick battle");
    await expect(page.getByRole("alert")).toContainText("Something went wrong");
  });
});
