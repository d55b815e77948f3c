import type { Page } from "@playwright/test";
import { cellsOf, type Player, ROWS } from "../support/player";
import { expect, test } from "../support/test";

async function sailRows(player: Player) {
  await player.type(...ROWS);
  await player.press("Start battle");
  await player.board("Enemy waters").waitFor();
}

test("the Admiral plays a whole game from a worker that is never told where the ships are", async ({
  player,
  workers,
}) => {
  await player.arrive("Admiral");
  await player.press("Play");
  await sailRows(player);
  const ships = (await player.enemyShips()).flat();
  for (const [turn, at] of ships.slice(0, -1).entries()) {
    const [struck, sunk] = [await player.shotsOn("Your fleet"), await player.cells("Your fleet", /^sunk/)];
    await player.trade(at);
    await player.expectShots("Your fleet", turn + 1);

    const questions = await workers.questions();
    expect(questions).toHaveLength(turn + 1);
    const question = JSON.parse(questions[turn].replace(/^aim /, ""));
    expect(question).toEqual({
      briefing: [{ rows: 10, columns: 10, fleet: [5, 4, 3, 3, 2] }, expect.any(Array), expect.any(String), null, 1],
      memory: { fleets: [], hunts: [] },
      seed: expect.any(Number),
    });
    const [, rows, wrecks]: [unknown, string[], string] = question.briefing;
    const marked = cellsOf("A1 J10").filter((_, index) => "ox".includes(rows.join("")[index]));
    expect(marked).toEqual(struck.filter((at) => !sunk.includes(at)));
    expect(wrecks.split(" ").flatMap((ends) => (ends === "-" ? [] : cellsOf(ends)))).toEqual(sunk);
  }
  await player.trade(...ships.slice(-1));
  await expect(player.title).toHaveText("Victory in 17 shots");
});

test("it fires salvos on the largest board until it has won", async ({ page, player }) => {
  await player.battleUnder(["Salvo", "Weapons", "Named hits"], "12×12", "Admiral");
  const water = await player.enemyWater();
  const [prompt, defeat] = [player.status.getByText("Your turn"), player.title.filter({ hasText: "Defeat" })];
  while (!(await defeat.isVisible())) {
    const salvo = Number((await prompt.innerText()).match(/aim (\d+) shots/)?.[1] ?? 1);
    await player.type(water.splice(0, salvo).join(" "));
    await prompt.or(defeat).waitFor();
    await expect(player.status).toContainText("Admiral fires");
  }
  expect(await player.cells("Your fleet", /^sunk/)).toHaveLength(30);
  await expect(page.getByText(/^The Admiral won/)).toBeVisible();
});

test("its salvo shrinks with its fleet, and holds the weapon that it earns by falling behind", async ({ player }) => {
  await player.battleUnder(["Salvo", "Weapons", "Named hits"], "12×12", "Admiral");
  const smallestFirst = (await player.enemyShips()).reverse().flat();
  await player.trade(smallestFirst.slice(0, 10).join(" "));
  await expect(player.status).toContainText("Admiral fires 6 shots");
  await player.expectShots("Your fleet", 6);
  await player.trade(smallestFirst.slice(10, 20).join(" "));
  await expect(player.status).toContainText("Admiral fires 3 shots with a Missile");
});

test("it learns a fleet that keeps coming back, shows it, and can be made to forget", async ({ page, player }) => {
  await player.arrive("Admiral");
  await player.press("Play");
  for (let game = 0; game < 3; game++) {
    await sailRows(player);
    await player.resign();
    await player.press("Play again");
  }
  await sailRows(player);
  await player.trade(...(await player.enemyWater()).slice(0, 17));
  await expect(player.title).toHaveText("Defeat");
  expect((await player.shotsOn("Your fleet")).sort()).toEqual(ROWS.flatMap(cellsOf).sort());

  await page.goto("settings");
  await expect(page.getByText(/From 4 games.*same places/)).toBeVisible();
  await expect(player.cell("Where it expects your ships", "A1")).toHaveAccessibleDescription(/^9\d%$/);
  await page.getByRole("textbox", { name: "Name" }).fill("Someone else");
  await page.reload();
  await player.board("Where it expects your ships").waitFor();
  await player.press("Make it forget");
  await player.confirm("Forget");
  await page.reload();
  await expect(page.getByText("Nothing so far")).toBeVisible();
  await player.visit("Leaderboard");
  await expect(player.rows("Every game")).toHaveCount(4);
});

test("a late answer for an abandoned game is dropped", async ({ player, workers }) => {
  const finishedGames = async () => Object.entries(await player.storage()).filter(([key]) => key.includes("/done/"));
  const release = await workers.hold();
  await player.quickBattle("Admiral");
  await player.fire("E5");
  await workers.asked();
  await player.resign();
  await player.press("Play again");
  await sailRows(player);
  const abandoned = await finishedGames();
  expect(abandoned).toHaveLength(1);

  release();
  await workers.finished();
  await player.expectShots("Your fleet", 0);
  await player.trade("A1");
  await expect(player.status).toContainText("Admiral fires");
  await player.expectShots("Your fleet", 1);
  expect(await finishedGames()).toEqual(abandoned);
});

test("a pause holds its answer back, and a reload asks again", async ({ page, player, workers }) => {
  const release = await workers.hold();
  await player.quickBattle("Admiral");
  await player.fire("E5");
  await workers.asked();
  await player.press("Pause");
  release();
  await workers.finished();
  await player.expectShots("Your fleet", 0);

  await page.reload();
  await expect(player.status).toContainText("Paused");
  await player.expectShots("Your fleet", 0);
  await player.press("Resume");
  await expect(player.status).toContainText("Admiral fires");
  await player.expectShots("Your fleet", 1);
});

test("a worker that is slow to arrive costs no time, and can be asked again", async ({ page, player, workers }) => {
  await page.clock.install();
  const release = await workers.hold();
  await player.quickBattle("Admiral", "3 min");
  await player.fire("E5");
  await workers.asked();
  await page.clock.fastForward("05:00");
  await expect(page.getByRole("alert")).toContainText("could not start");
  release();
  await player.press("Retry");
  await expect(player.status).toContainText("Admiral fires");
  await expect(page.getByRole("main").locator(":focus")).toHaveCount(1);
});

test("a worker that arrives late, but before it is needed, plays", async ({ page, player, workers }) => {
  await page.clock.install();
  const release = await workers.hold();
  const started = page.waitForEvent("worker");
  await player.quickBattle("Admiral");
  await started;
  await page.clock.fastForward("01:00");
  release();
  await player.fire("E5");
  await expect(player.status).toContainText("Admiral fires");
});

const FAULTS: Record<string, { cause: (page: Page) => Promise<unknown>; errors: RegExp | null }> = {
  "its script is missing": {
    cause: (page) => page.context().route("**/worker.js", (route) => route.abort()),
    errors: null,
  },
  "its program is missing": {
    cause: (page) => page.context().route("**/*worker_bg.wasm", (route) => route.abort()),
    errors: /^TypeError: Failed to fetch\n.*battleship-worker\.js/,
  },
  "the browser has none": {
    cause: (page) => page.addInitScript(() => Reflect.deleteProperty(window, "Worker")),
    errors: null,
  },
};

for (const [fault, { cause, errors }] of Object.entries(FAULTS)) {
  test.describe(`when the worker cannot start because ${fault}`, () => {
    test.use({ expectedErrors: errors });

    test("the game waits, and goes on with Hard if the player chooses", async ({ page, player }) => {
      await cause(page);
      await player.quickBattle("Admiral");
      await player.fire("E5");
      await expect(page.getByRole("alert")).toContainText("could not start");
      await expect(player.scoreboard).toContainText("Admiral");
      await player.press("Continue against Hard");
      await expect(player.status).toContainText("Captain Vane fires");
      await player.press("Hint");
      await player.confirm("Show hint");
      await expect(player.status).toContainText("could not be worked out");
      await player.resign();
      await page.goto("review");
      await expect(page.getByRole("alert")).toContainText("could not be graded");
    });
  });
}
