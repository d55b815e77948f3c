import type { Player } from "../support/player";
import { expect, test } from "../support/test";

/** Starts a battle in which time passes only when the test says so. */
async function startFrozen(player: Player, ...options: string[]) {
  await player.page.clock.install();
  await player.arrive(...options);
  await player.page.clock.pauseAt(Date.now() + 60_000);
  await player.press("Quick battle");
  await player.board("Enemy waters").waitFor();
}

test("the clock starts with the battle, and reads timestamps, not ticks", async ({ page, player }) => {
  await startFrozen(player);
  await expect(player.clock).toHaveText("0:00");
  await page.clock.fastForward("01:00:05");
  await expect(player.clock).toHaveText("1:00:05");
});

test("the clock stops on Pause, out of sight and on other pages", async ({ page, player }) => {
  await startFrozen(player);
  const leave = async () => {
    await player.visit("Battleship");
    await player.control("Continue").waitFor();
  };
  const stops: [() => Promise<void>, () => Promise<void>][] = [
    [() => player.press("Pause"), () => player.press("Resume")],
    [() => player.setHidden(true), () => player.setHidden(false)],
    [leave, () => player.press("Continue")],
  ];
  for (const [index, [stop, resume]] of stops.entries()) {
    await stop();
    await page.clock.fastForward("10:00");
    await resume();
    await player.status.getByText("Your turn").waitFor();
    await page.clock.fastForward(10_100);
    await expect(player.clock).toHaveText(`0:${index + 1}0`);
  }
});

test("nothing can be fired while paused, even after a reload", async ({ page, player }) => {
  await player.quickBattle();
  await player.press("Pause");
  await page.reload();
  await expect(player.status).toContainText("Paused");
  await player.type("a1");
  await player.press("Resume");
  await player.fire("B2");
  await expect(player.status).toContainText("You fire at B2");
  expect(await player.shotsOn("Enemy waters")).toEqual(["B2"]);
});

test("a reload resumes the same game and clock, even mid-reply", async ({ page, player }) => {
  await page.clock.install();
  await page.goto("./");
  await player.choose("5 min");
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.press("Quick battle");
  const fleet = await player.cells("Your fleet", /^water/);
  await page.clock.fastForward(42_100);
  await player.fire("D4");
  await page.reload();

  await expect(player.clock).toHaveText("4:18");
  expect(await player.cells("Your fleet", /^water/)).toEqual(fleet);
  expect(await player.shotsOn("Enemy waters")).toEqual(["D4"]);
  await page.clock.runFor(3000);
  await player.expectShots("Your fleet", 1);
  await page.reload();
  await expect(player.clock).toHaveText("4:15");
});

test("at zero, equal hits are a draw", async ({ page, player }) => {
  await startFrozen(player, "3 min");
  await expect(player.clock).toHaveText("3:00");
  await page.clock.fastForward("03:01");
  await expect(player.title).toHaveText("A draw");
  await expect(player.clock).toHaveText("0:00");
});

test("at zero more hits win, and that counts for neither rank nor streak", async ({ page, player }) => {
  await startFrozen(player, "3 min", "Recruit");
  await player.fire(...(await player.enemyShips()).flat().slice(1));
  await page.clock.fastForward("03:01");
  await expect(player.title).toHaveText("Victory on time");
  await page.clock.resume();
  await player.visit("Leaderboard");
  await expect(player.rows("Every game")).toHaveText([/Won on time/]);
  await expect(player.rows("Best wins")).toHaveCount(0);
  await expect(page.getByRole("definition")).toHaveText(["1", "100%", "0", "0"]);
});

test("waiting on a lead passes the turn, and the computer fires on", async ({ page, player }) => {
  await startFrozen(player, "3 min", "Recruit");
  const ships = (await player.enemyShips()).flat();
  await player.fire(...ships.slice(0, 16));
  await expect(player.status).toContainText("(9 seconds left)");
  await page.clock.runFor(9000);
  await expect(player.status).toContainText("You wait too long, and the turn passes.");
  await expect(player.scoreboard).toContainText(/16 shots.*17 shots/s);
});
