// What a visitor has before the wasm arrives, and as it takes over.
import type { Page } from "@playwright/test";
import { nestedBuild } from "../support/host";
import { test as online } from "../support/online";
import { expect, PHONE, test } from "../support/test";

/** Opens a page with its code held back. The function returned lets the code come, and take over. */
async function openEarly(page: Page, route: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.wasm", (request) => released.then(() => request.continue()));
  await page.goto(route, { waitUntil: "domcontentloaded" });
  return async () => {
    release();
    await page.locator("#splash").waitFor({ state: "detached" });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
}

/** Each heading, control, paragraph and picture that is shown, with its place. */
const layout = (page: Page) =>
  page.locator(":is(header, main) :is(h1, h2, a, button, input, p, [role=img], .vessel)").evaluateAll((all) =>
    all
      .filter((element) => element.checkVisibility())
      .map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return `${element.textContent?.trim().slice(0, 30)} at ${[x, y, width, height].map(Math.round)}`;
      }),
  );

async function expectNoJump(page: Page, route: string) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const takeOver = await openEarly(page, route);
  const before = await layout(page);
  expect(before.length).toBeGreaterThan(15);
  await takeOver();
  expect(await layout(page)).toEqual(before);
}

for (const route of ["./", "rules"]) {
  test(`nothing jumps on ${route} as the code takes over`, ({ page }) => expectNoJump(page, route));
  test.describe("on a phone", () => {
    test.use(PHONE);
    test(`nothing jumps on ${route}`, ({ page }) => expectNoJump(page, route));
    online(`nothing jumps on ${route}, with a server`, ({ page }) => expectNoJump(page, route));
  });
}

test.describe("with no JavaScript, under a sub-path", () => {
  test.use({ javaScriptEnabled: false, site: { folder: nestedBuild("first"), base: "/games/wardroom/" } });

  test("the front page and the rules can be read, and lead to each other", async ({ page, player }) => {
    await page.goto("./");
    await expect(page).toHaveTitle("Battleship · Wardroom");
    await player.press(/^Rules How to play/);
    await expect(page.getByText("A flame means a hit")).toBeVisible();
    await page.goto("rules/#chess");
    await expect(page.getByText("Castling")).toBeVisible();
    await player.press("Play Battleship");
    await expect(player.title).toHaveText("Battleship");
  });
});

test("an early choice and the last early press are kept, and start one battle", async ({ page, player }) => {
  const takeOver = await openEarly(page, "./");
  await page.getByRole("checkbox", { name: "Weapons" }).check();
  await player.press("Play");
  await player.control("Quick battle").dblclick();
  await takeOver();
  await expect(player.control("Missile")).toBeVisible();
  expect(Object.keys(await player.storage()).filter((key) => key.includes("/open/"))).toHaveLength(1);
});

test("a press that is held as the code takes over is kept", async ({ page, player }) => {
  const takeOver = await openEarly(page, "./");
  await player.control("Quick battle").hover();
  await page.mouse.down();
  await takeOver();
  await page.mouse.up();
  await expect(player.board("Enemy waters")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a reader keeps their place, their open chapter and their menu", async ({ page, player }) => {
    const takeOver = await openEarly(page, "rules");
    await page.getByRole("heading", { name: "Weapons" }).click();
    await player.press("Menu");
    await expect(player.control("Learn")).toBeVisible();
    await page.evaluate(() => scrollTo(0, 300));
    await takeOver();
    expect(await page.evaluate(() => scrollY)).toBe(300);
    await expect(page.getByText("Hits 13 cells")).toBeVisible();
    await expect(player.control("Learn")).toBeVisible();
  });
});

test("someone with a game under way is not shown a newcomer's front page first", async ({ page, player }) => {
  await player.quickBattle();
  await player.fire("A1");
  const takeOver = await openEarly(page, "./");
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(player.control("Play")).toBeHidden();
  await takeOver();
  await expect(player.control("Continue")).toBeVisible();
});

test("nor is someone who has chosen another opponent", async ({ page, player }) => {
  await player.arrive("Admiral");
  await openEarly(page, "./");
  await expect(player.control("Quick battle")).toBeHidden();
});

test.describe("if the code cannot be fetched", () => {
  test.use({ expectedErrors: /ERR_FAILED|Failed to fetch/ });

  test("the rules can still be read", async ({ page }) => {
    await page.route("**/*.wasm", (request) => request.abort());
    await page.goto("rules");
    await expect(page.getByRole("alert")).toContainText("Something went wrong");
    await page.getByText("A flame means a hit").click({ trial: true });
  });
});

online("the menu offers online play and signing in only where there is a server", async ({ page, player, host }) => {
  await page.goto("./");
  await player.visit("Sign in");
  await expect(page.getByRole("radio", { name: "Sign in" })).toBeChecked();
  await page.goto(await host.start());
  await expect(player.control("Learn")).toBeVisible();
  for (const name of ["Sign in", "Lobby", "Find an opponent"]) await expect(player.control(name)).toHaveCount(0);
});
