import type { Page } from "@playwright/test";
import { cellsOf, type Player, ROWS } from "../support/player";
import { expect, test } from "../support/test";

/** Keeps the worker from loading until the function returned is called. */
async function delayWorker(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.context().route("**/battleship-worker_bg.wasm", async (route) => {
    await released;
    await route.continue().catch(() => "its worker is gone");
  });
  return release;
}

async function sailRows(player: Player) {
  await player.type(...ROWS);
  await player.press("Start battle");
  await player.board("Enemy waters").waitFor();
}

test("the Admiral plays a whole game from a worker that is never told where the ships are", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (this: Worker, message: string, ports: never) {
      sessionStorage.firstQuestion ??= message;
      post.call(this, message, ports);
    };
  });
  await player.arrive("Admiral");
  await player.press("Play");
  await sailRows(player);
  await player.trade(...(await player.enemyShips()).flat().slice(0, 16));
  await player.expectShots("Your fleet", 16);
  await player.trade((await player.enemyShips()).flat()[16]);
  await expect(player.title).toHaveText("Victory in 17 shots");
  expect(await page.evaluate(() => sessionStorage.firstQuestion)).toMatch(/^aim (?!.*[A-J]\d)/);
});

test("it answers a salvo with weapons on the largest board", async ({ player }) => {
  await player.battleUnder(["Salvo", "Weapons", "Named hits"], "Marathon", "Admiral");
  await player.type((await player.enemyWater()).slice(0, 10).join(" "));
  await player.expectShots("Your fleet", 10);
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
  await expect(page.getByText(/From 4 fleets.*same places/)).toBeVisible();
  await expect(player.cell("Where it expects your ships", "A1")).toHaveAccessibleDescription(/^9\d%$/);
  await page.getByRole("textbox", { name: "Name" }).fill("Someone else");
  await expect(page.getByText("Nothing so far")).toBeVisible();
  await page.getByRole("textbox", { name: "Name" }).fill("");
  await player.board("Where it expects your ships").waitFor();
  await player.press("Make it forget");
  await player.confirm("Forget");
  await page.reload();
  await expect(page.getByText("Nothing so far")).toBeVisible();
  await player.visit("Leaderboard");
  await expect(player.rows("Every game")).toHaveCount(4);
});

test("a late answer for an abandoned game is dropped", async ({ page, player }) => {
  const release = await delayWorker(page);
  await player.quickBattle("Admiral");
  await player.fire("E5");
  await player.resign();
  await player.press("Play again");
  await sailRows(player);
  release();
  await player.trade("A1");
  await expect(player.status).toContainText("Admiral fires");
  await player.expectShots("Your fleet", 1);
  await player.visit("Leaderboard");
  await expect(player.rows("Every game")).toContainText("–0");
});

test("a pause holds its answer back, and a reload asks again", async ({ page, player }) => {
  const release = await delayWorker(page);
  await player.quickBattle("Admiral");
  await player.fire("E5");
  await player.press("Pause");
  release();
  await page.reload();
  await player.expectShots("Your fleet", 0);
  await player.press("Resume");
  await player.expectShots("Your fleet", 1);
});

test("a worker that never arrives is given up on", async ({ page, player }) => {
  await page.clock.install();
  await delayWorker(page);
  await player.quickBattle("Admiral");
  await player.fire("E5");
  await expect(async () => {
    await page.clock.fastForward(5000);
    await expect(player.status).toContainText("Hard fires", { timeout: 500 });
  }).toPass();
});

test.describe("when the worker cannot start", () => {
  test.use({ expectedErrors: /./ });

  const FAULTS: Record<string, (page: Page) => Promise<unknown>> = {
    "its script is missing": (page) => page.context().route("**/worker.js", (route) => route.abort()),
    "its program is missing": (page) => page.context().route("**/*worker_bg.wasm", (route) => route.abort()),
    "the browser has none": (page) => page.addInitScript(() => Reflect.deleteProperty(window, "Worker")),
  };
  for (const [fault, cause] of Object.entries(FAULTS)) {
    test(`because ${fault}, the game goes on with Hard and says so`, async ({ page, player }) => {
      await cause(page);
      await player.quickBattle("Admiral");
      await player.fire("E5");
      await expect(page.getByRole("alert")).toContainText("goes on against Hard");
      await expect(player.status).toContainText("Hard fires");
      await player.press("Hint");
      await player.confirm("Show hint");
      await expect(player.status).toContainText("could not be worked out");
      await player.resign();
      await player.press("Play again");
      await sailRows(player);
      await expect(player.scoreboard).toContainText("Admiral");
      await page.goto("review");
      await expect(page.getByRole("alert")).toContainText("could not be graded");
    });
  }
});
