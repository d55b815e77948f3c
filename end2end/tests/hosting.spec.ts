import type { Route } from "@playwright/test";
import { DIST, nestedBuild } from "../support/host";
import { expect, test } from "../support/test";

const ROUTES = {
  "./": "Battleship",
  "index.html": "Battleship",
  play: "Place your ships",
  rules: "How to play",
  leaderboard: "Leaderboard",
  progress: "Progress",
  settings: "Settings",
  review: "Nothing to review yet",
  chess: "Chess",
  words: "Words",
  daily: "Daily battle",
  challenge: "Challenge a friend",
  friends: "Play a friend",
  puzzles: "Puzzles",
  learn: "Learn",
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
        await player.press("Back to the front page");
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

test.describe("a part that is held up", () => {
  test.use({ expectedErrors: FAILED_LOADS["split_*.wasm"] });

  test("shows that it is loading, then says so, and Retry fetches it in place", async ({ page, player }) => {
    await page.clock.install();
    await page.goto("./");
    const held = new Promise<Route>((hold) => page.route("**/split_chess.wasm", hold, { times: 1 }));
    await player.visit("Chess");
    await expect(page.getByRole("progressbar", { name: "Loading" })).toBeVisible();
    await page.clock.fastForward(12_000);
    await expect(page.getByRole("alert")).toContainText("slow to load");
    await (await held).abort();
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await player.press("Retry");
    await expect(player.title).toHaveText("Chess");
  });

  test("says so too if it is the first", async ({ page }) => {
    await page.clock.install();
    await page.route("**/app_bg.wasm", () => {});
    await page.goto("./", { waitUntil: "commit" });
    await page.getByText("Hide your ships").waitFor();
    await page.clock.fastForward(12_000);
    await expect(page.getByRole("alert")).toContainText("slow to load");
  });
});

test("the libraries' notices are a link away", async ({ page, player }) => {
  await page.goto("settings");
  await player.press("Licences");
  await expect(page.getByText(/leptos \d.*: MIT/)).toContainText("Permission is hereby granted");
});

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
