import { readFile } from "node:fs/promises";
import { DAILY, type Player, PUZZLE } from "../support/player";
import { expect, test } from "../support/test";

test.use({ timezoneId: "Europe/London" });

/** Fires in reading order until the try has ended. */
async function fail(player: Player) {
  await player.control("Fire").waitFor();
  for (const at of await player.cells("Enemy waters", /^unknown/)) {
    if (await player.result.isVisible()) break;
    await player.type(at);
  }
  await expect(player.status).toContainText("No misses left");
}

/** Takes the board's advice to the end, and returns the shots. */
async function follow(player: Player) {
  const shots = [];
  for (await player.press("Show me"); !(await player.result.isVisible()); ) {
    const [at] = (await player.status.innerText()).match(/\w\d(?= works now)/) ?? [""];
    shots.push(at);
    await player.type(at);
  }
  return shots;
}

test("a puzzle shows the fleet that got away, and first tries raise the level", async ({ page, player }) => {
  const deal = async (steps: number) => {
    const course = { steps, solved: steps, tried: steps, puzzle: { level: 1, seed: 1 } };
    await player.store({ "wardroom/battleship/puzzles": JSON.stringify({ version: 1, course }) });
    await page.reload();
  };
  await player.arrive();
  await player.press("Puzzles Level 1");
  await expect(player.status).toContainText(/Sink a ship that is \d cells long. You are allowed one miss/);
  await expect(page.getByText("Find the shots that always work")).toBeVisible();
  await deal(2);
  await fail(player);
  expect(await player.cells("Enemy waters", /Cruiser|Battleship/)).not.toEqual([]);
  await page.reload();
  await expect(player.result).toContainText("you go down a step. 2 steps to level 2");
  const shots = await follow(player);
  await expect(player.result).toContainText("Only a first try counts");

  await deal(2);
  await player.type(shots[0]);
  await page.reload();
  await player.type(...shots.slice(1));
  await expect(player.result).toContainText("Up to level 2");
  await player.press("Next puzzle");
  await expect(page.getByText("Level 2 of 10")).toBeVisible();
  await expect(player.figure("Misses left")).toHaveText("2");
});

test("a lesson is played on the board, and is kept in an export", async ({ page, player, friend }) => {
  await player.arrive();
  await page.goto("learn");
  await expect(page.getByRole("main").getByRole("listitem")).toHaveCount(6);
  await player.press(/^Count the space/);
  await player.type("C2", "C3", "C4", "C5");
  await player.press("One more");
  await fail(player);
  expect(await follow(player)).toEqual(["F1", "F2", "F3"]);
  await player.press("Next: Finish what you start");
  await expect(player.status).toContainText("Two hits in a line");

  await player.visit("Settings");
  const download = page.waitForEvent("download");
  await player.press("Export");
  await friend.page.goto("settings");
  await friend.importGames(await readFile(await (await download).path(), "utf8"));
  await friend.status.getByText("Imported").waitFor();
  await friend.page.goto("learn");
  await expect(friend.control(/^Count the space ?, done/)).toBeVisible();
});

test("the daily puzzle follows a warm-up, and its three tries keep the streak", async ({ page, player }) => {
  await page.clock.setFixedTime("2026-12-23T12:00Z");
  await player.arrive();
  await player.visit("Daily");
  await player.press("Today’s puzzle Not started");
  await expect(player.title).toHaveText("An easy one first");
  await fail(player);
  await follow(player);
  await player.control("Today’s puzzle").press("Enter");
  await expect(player.title).toHaveText("Daily puzzle 357");
  for (const left of ["Two tries left", "One try left"]) {
    await fail(player);
    await expect(player.result).toContainText(left);
    await player.control("Try again").press("Enter");
  }
  await fail(player);
  await expect(player.result).toContainText(/It begins with \w\d. Streak 1 · next puzzle in 12 hours 0 minutes/);

  await page.clock.setFixedTime("2026-12-24T23:15Z");
  await player.press("Today’s puzzle");
  await expect(player.title).toHaveText("Daily puzzle 358");
  await player.type(...PUZZLE);
  await expect(player.result).toContainText("Streak 2 · next puzzle in 45 min");
  const results = page.getByRole("list", { name: "Your daily puzzles" }).getByRole("listitem");
  await expect(results).toHaveText(["First try 1", "Second try 0", "Third try 0", "Not solved 1"]);
  const shared = await player.take("Copy result");
  expect(shared).toMatch(/^Wardroom puzzle 358\n1\/3 · streak 2\n[🟦🟧💥]+\n\S+daily#puzzle-2026-12-24$/u);

  await player.press("Today’s battle Not started");
  await player.type(...DAILY["2026-12-24"]);
  const games = page.getByRole("navigation", { name: "Today’s games" }).getByRole("link");
  await expect(games).toHaveText(["Today’s battle Won in 17 shots", "Today’s puzzle Solved on try 1"]);
  await expect(player.figure("Day streak")).toHaveText("2");
  await expect(player.figure("Smart shots")).toHaveText(/^\d\d%$/);
  expect(await player.take("Copy result")).toMatch(/\nSmart shots \d\d%\n/);
  await page.goto("daily#puzzle-2026-12-25");
  await expect(player.title).toHaveText("No puzzle on that day");
});

test("a daily puzzle goes on across midnight, and keeps the streak", async ({ page, player }) => {
  const before = { version: 1, day: "2026-12-23", tries: { earlier: [[], []], shots: [], solved: false } };
  await page.clock.setFixedTime("2026-12-24T23:58Z");
  await page.goto("daily#puzzle");
  await player.store({ "wardroom/battleship/puzzle/2026-12-23": JSON.stringify(before) });
  await page.reload();
  await player.type(...PUZZLE.slice(0, 2));
  await page.clock.setFixedTime("2026-12-25T00:01Z");
  await page.reload();
  await expect(player.title).toHaveText("Daily puzzle 358");
  await player.press(/^Today’s battle/);
  await expect(player.figure("Day streak")).toHaveText("1");
  await expect(player.control("Today’s puzzle Try 1 of 3")).toBeVisible();

  await page.clock.setFixedTime("2026-12-25T09:00Z");
  await page.goto("daily#puzzle");
  await expect(player.title).toHaveText("Daily puzzle 359");
  await player.press("Finish yesterday’s");
  await expect(player.title).toHaveText("Daily puzzle 358");
  await player.type(...PUZZLE.slice(2));
  await expect(player.result).toContainText("Streak 2");
});

test("a daily puzzle that is left untouched overnight gives way to the new day's", async ({ page, player }) => {
  await page.clock.setFixedTime("2026-12-24T22:00Z");
  await page.goto("daily#puzzle");
  await player.skipWarmUp();
  await expect(player.title).toHaveText("Daily puzzle 358");
  await page.clock.setFixedTime("2026-12-25T08:00Z");
  await expect(player.title).toHaveText("Daily puzzle 359");
});

test("the daily scores list puzzles, and count each day once", async ({ page, player }) => {
  await page.clock.setFixedTime("2026-12-24T12:00Z");
  await page.goto("daily#puzzle");
  await player.skipWarmUp();
  await player.type(...PUZZLE);
  await page.goto("leaderboard#daily");
  await expect(player.figure("Days")).toHaveText("1");
  await expect(page.getByRole("table", { name: "Daily puzzles" })).toContainText("1 of 3Thursday 24 December 2026");
  await expect(page.getByText("None yet")).toHaveCount(0);
  await player.press("Play today’s battle");
  await player.type(...DAILY["2026-12-24"]);
  await page.goto("leaderboard#daily");
  await expect(player.figure("Fewest shots")).toHaveText("17");
  await expect(player.figure("Days")).toHaveText("1");
  await player.press("Open");
  await expect(player.result).toContainText("Solved, first try");
});

test.describe("with a worker that cannot be fetched", () => {
  test.use({ expectedErrors: /ERR_FAILED|Failed to fetch/ });

  test("a puzzle says so, and Retry makes it", async ({ page, player }) => {
    await page.context().route("**/*-worker_bg.wasm", (route) => route.abort());
    await page.goto("puzzles");
    await expect(page.getByRole("alert")).toContainText("The puzzle could not be made");
    await page.context().unrouteAll();
    await player.press("Retry");
    await expect(player.figure("Misses left")).toHaveText("1");
  });
});
