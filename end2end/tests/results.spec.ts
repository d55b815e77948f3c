import { cellsOf, DAILY, ROWS } from "../support/player";
import { byTurns, stage } from "../support/staged";
import { expect, PHONE, test } from "../support/test";

const SHIPS = ROWS.flatMap(cellsOf);
const WATER = [..."BDFHJ"].flatMap((row) => [10, 8, 6, 4].map((column) => row + column));
/** The player hits the Cruiser and wanders off, and the computer has one sure shot left. */
const DEFEAT = { shots: `${byTurns(["E2", ...WATER.slice(0, 15)], SHIPS.toSpliced(2, 1))} J4` };

test("a defeat offers advice and an easier opponent", async ({ page, player }) => {
  await stage(player, DEFEAT);
  await expect(player.title).toHaveText("Defeat");
  await expect(player.result).toContainText("Tip: When you hit a ship, sink it before you look for the others.");
  await player.press("Practise it");
  await expect(player.title).toHaveText("Finish what you start");
  await page.goBack();
  await player.press("Easier: Mr Plumb");
  await player.press("Shuffle");
  await player.press("Start battle");
  await expect(player.scoreboard).toContainText("Mr Plumb Medium");
});

test("a promotion is told once, on the result that earns it", async ({ page, player }) => {
  const promotion = player.control("Promoted! Petty Officer");
  await page.clock.setFixedTime("2026-12-24T12:00");
  await player.quickBattle("Recruit");
  await player.win();
  await player.figure("Smart shots").getByText("%").waitFor();
  await expect(promotion).toHaveCount(0);

  await page.goto("daily");
  await player.type(...DAILY["2026-12-24"]);
  await promotion.click();
  await expect(page.getByRole("region", { name: "Your rank" }).getByRole("heading")).toHaveText("Petty Officer");
  await expect(promotion).toHaveCount(0);
});

test("a review explains its marks, and is not graded again after a lesson", async ({ page, player, workers }) => {
  await stage(player, { shots: byTurns(["E2", ...WATER.slice(0, 7)], WATER) });
  await player.resign();
  await player.review();
  const keys = page.getByRole("list", { name: "What the marks mean" }).getByRole("listitem");
  await expect(keys).toHaveText(["This shot", "Weak shots", "Better shots", "An example, not a real ship"]);
  await expect(page.getByRole("main").locator(".phantom.lying")).toBeVisible();
  await expect(page.getByRole("main").locator(".silhouette")).toHaveCount(0);
  await player.figure("Admiral’s shots").getByText(/\d/).waitFor();
  await page.getByText("A good player needs").waitFor();
  await workers.finished();

  await player.press(/^Lesson:/);
  await player.figure("Misses left").waitFor();
  const asked = await workers.questions();
  await page.goBack();
  await player.graded();
  await page.getByText("A good player needs").waitFor();
  expect(await workers.questions()).toEqual(asked);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

  test("the result lies below both boards", async ({ player }) => {
    await stage(player, DEFEAT);
    await player.control("Practise it").click({ trial: true });
    const card = await player.result.boundingBox();
    for (const name of ["Your fleet", "Enemy waters"] as const) {
      const board = await player.board(name).boundingBox();
      expect(Number(board?.y) + Number(board?.height)).toBeLessThan(Number(card?.y));
    }
  });

  test("the leaderboard opens on scores, and the rules teach in one screen", async ({ page, player }) => {
    await player.quickBattle();
    await player.resign();
    await player.press("See scores");
    await expect(player.rows("Every game")).toBeInViewport();
    await player.visit("Rules");
    for (const picture of await page.getByRole("listitem").getByRole("img").all()) {
      await expect(picture).toBeInViewport({ ratio: 1 });
    }
    await expect(player.control("Play Battleship")).toBeInViewport({ ratio: 1 });
    await expect(page.getByText("Castling")).toBeHidden();
    await page.getByRole("heading", { name: "Chess", exact: true }).click();
    await expect(page.getByText("Castling")).toBeVisible();
  });
});
