import { DAILY } from "../support/player";
import { expect, test } from "../support/test";

test.use({ timezoneId: "Europe/London" });

test("there is one ranked try, and its result gives away no position", async ({ page, player, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime("2026-12-25T12:00Z");
  await page.goto("./");
  await player.visit("Daily");
  await expect(page.getByText("Friday 25 December 2026 · only your first try counts")).toBeVisible();
  await player.type("J1", "j1");
  await expect(player.status).toHaveText("J1 has already been fired at.");
  await page.reload();
  await player.type(...DAILY["2026-12-25"]);
  await expect(player.status).toHaveText(/^All sunk in 18 shots, \d+ fewer than the Admiral\.$/);
  await expect(player.figure("Day streak")).toHaveText("1");

  const result = await player.take("Copy result");
  expect(result).toMatch(/^Wardroom daily 2026-12-25\n18 shots, \d+ fewer than the Admiral · streak 1\n🟦(🟧){4}💥/);
  expect(result).not.toMatch(/[A-J]\d/);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(result);

  await page.reload();
  await player.review();
  await expect(player.title).toHaveText("You sank the fleet in 18 shots");
  await player.press("Daily battle");
  await player.fire("A1");
  await page.reload();
  await expect(player.figure("Shots")).toHaveText("18");
  await expect(player.control("Play again")).toBeHidden();
});

test("a past day is practice, and a day to come is refused", async ({ page, player }) => {
  await page.clock.setFixedTime("2026-12-25T12:00Z");
  await page.goto("daily");
  await player.press("Thu 24 not played");
  await expect(page.getByText("practice only")).toBeVisible();
  await player.type(...DAILY["2026-12-24"]);
  await expect(player.status).toContainText("All sunk in 17 shots");
  await expect(player.figure("Day streak")).toHaveText("0");
  await player.press("Play again");
  await player.expectShots("Enemy waters", 0);

  await page.getByLabel("Another day").fill("2020-02-29");
  await player.press("Open");
  await expect(page.getByText("Saturday 29 February 2020")).toBeVisible();
  await page.goto("daily#2026-12-26");
  await expect(page.getByText("has not come yet")).toBeVisible();
});

test("midnight and the change of the clocks lose nothing", async ({ page, player }) => {
  const [saturday, sunday] = [DAILY["2027-03-27"], DAILY["2027-03-28"]];
  await page.clock.setFixedTime("2027-03-27T23:59Z");
  await page.goto("daily");
  await player.type(...saturday.slice(0, 5));
  await page.clock.setFixedTime("2027-03-28T00:30Z");
  await player.type(...saturday.slice(5, 10));
  await page.clock.setFixedTime("2027-03-28T01:30Z");
  await page.reload();
  await expect(page.getByText("Saturday 27 March 2027 · this try counts")).toBeVisible();
  await player.type(...saturday.slice(10));

  await player.press("Today’s battle");
  await player.press("Sat 27 17 shots");
  await expect(player.control("Copy result")).toBeVisible();
  await player.press("Practise");
  await player.expectShots("Enemy waters", 0);
  await player.press("Sun 28 not played");
  await expect(page.getByText("Sunday 28 March 2027")).toBeVisible();
  await player.type(...sunday);
  await expect(player.figure("Day streak")).toHaveText("2");
  // Summer time makes this Monday, though it is Sunday in UTC.
  await page.clock.setFixedTime("2027-03-28T23:30Z");
  await page.goto("daily");
  await expect(page.getByText("Monday 29 March 2027")).toBeVisible();
  await expect(player.figure("Day streak")).toHaveText("2");
});

test("a tab left open overnight turns to the new day", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-24T22:00Z");
  await page.goto("daily");
  await expect(page.getByText("Thursday 24 December 2026")).toBeVisible();
  await page.clock.setFixedTime("2026-12-25T09:00Z");
  await expect(page.getByText("Friday 25 December 2026 · only your first try counts")).toBeVisible();
});

test("a replay of today's battle does not spoil it", async ({ page, player, friend }) => {
  for (const tab of [page, friend.page]) await tab.clock.setFixedTime("2026-12-25T12:00Z");
  await page.goto("daily");
  await player.type(...DAILY["2026-12-25"]);
  await page.goto("review");
  const link = await player.take("Copy replay link");
  await friend.page.goto(link);
  await expect(friend.title).toHaveText("Play it first");
  // From a time zone ahead.
  await friend.page.clock.setFixedTime("2026-12-24T20:00Z");
  for (const route of ["/challenge", "/review"]) {
    await friend.page.goto(link.replace("/review", route));
    await expect(friend.title).toHaveText("Play it first");
  }
  await friend.page.clock.setFixedTime("2026-12-27T12:00Z");
  await friend.page.reload();
  await expect(friend.page.getByText("The daily battle of Friday 25 December 2026")).toBeVisible();
});

test("an abandoned try gives way to today's, and each result tells of its own day", async ({ page, player }) => {
  await page.clock.setFixedTime("2026-12-24T12:00Z");
  await page.goto("daily");
  await player.type(...DAILY["2026-12-24"].slice(0, 3));
  await page.clock.setFixedTime("2026-12-25T12:00Z");
  await page.reload();
  await player.type(...DAILY["2026-12-25"]);
  await player.press("Finish yesterday’s");
  await page.getByText("Thursday 24 December 2026 · this try counts").waitFor();
  await player.type(...DAILY["2026-12-24"].slice(3));
  await expect(player.figure("Day streak")).toHaveText("2");
  expect(await player.take("Copy result")).toMatch(/streak 1\n.*\/daily#2026-12-24$/s);
  await page.goto("leaderboard#daily");
  await expect(page.getByRole("table", { name: "Daily battles" }).getByRole("link")).toHaveCount(2);
});
