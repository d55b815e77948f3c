import { cellsOf, type Player, ROWS } from "../support/player";
import { expect, test } from "../support/test";

/** Hunts the fleet in rows: it wounds the Carrier twice, wanders off, and then sinks the lot. */
async function blunderOnce(player: Player) {
  await player.page.goto("challenge");
  await player.type(...ROWS);
  await player.page.goto(await player.take("Copy link"));
  await player.control("Fire").waitFor();
  await player.type("E5", "A1", "A2", "J10", ...ROWS.flatMap(cellsOf).slice(2));
  await player.review();
}

test("each step shows the odds as they were, the grade and the best shot", async ({ page, player }) => {
  await blunderOnce(player);
  await player.shotByShot();
  await expect(player.status).toContainText("Shot 1 · Best");
  await expect(player.status).toContainText("fired at E5 and missed. Its chance was 21%, the best on the board.");
  await expect(player.cell("Enemy waters", "A1")).toHaveAccessibleDescription("8%");
  await player.expectShots("Enemy waters", 0);

  await player.press("Next");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(player.status).toContainText(/Shot 4 · Mistake.*J10 and missed.*The best shot was A3, with \d\d%/);
  expect(await player.shotsOn("Enemy waters")).toEqual(["A1", "A2", "E5"]);
  await player.press("Show ships");
  await expect(player.cell("Enemy waters", "C1")).toHaveAccessibleName("C1, Battleship");

  await page.keyboard.press("End");
  await expect(player.status).toContainText("Shot 19");
  await page.getByRole("slider").click({ position: { x: 2, y: 40 } });
  await expect(player.status).toContainText("Shot 1 ·");
  await expect(player.figure("Smart shots")).toHaveText(/^\d\d%$/);
  await expect(player.figure("Luck")).toHaveText("Good");
  await expect(player.figure("Admiral’s shots")).toHaveText(/^\d\d$/);
  await expect(page.getByText("measures the aim")).toBeVisible();
});

test("Try again hides the odds until a better shot is found", async ({ page, player }) => {
  await blunderOnce(player);
  await player.shotByShot();
  await player.press("Try again");
  await expect(player.status).toContainText("J10 was a mistake here");
  await expect(player.cell("Enemy waters", "A3")).toHaveAccessibleDescription("");
  await player.fire("E5");
  await expect(player.status).toContainText("already been fired at");
  await page.keyboard.type("h8");
  await page.keyboard.press("Enter");
  await expect(player.status).toContainText(/H8 has a chance.*a mistake too/);
  await player.cell("Enemy waters", "A3").focus();
  await page.keyboard.press("Enter");
  await expect(player.status).toContainText("Found");
  await expect(player.cell("Enemy waters", "A3")).toHaveAccessibleDescription(/^\d\d%$/);
});

test("either side of any past game is reviewed, and the progress page plots its accuracy", async ({ page, player }) => {
  await player.quickBattle("7×7", "Hard");
  await player.win();
  await player.quickBattle("7×7", "Easy");
  await player.resign();
  await player.press("Review");
  await expect(page.getByText("No shots were fired")).toBeVisible();

  await player.visit("Leaderboard");
  await player.rows("Every game").last().getByRole("link", { name: "Review" }).click();
  await player.graded();
  await expect(player.title).toHaveText("Victory in 9 shots");
  const accuracy = await player.figure("Smart shots").textContent();
  await player.choose("Captain Vane");
  await player.shotByShot();
  await expect(player.status).toContainText("Captain Vane fired at D4");
  await page.reload();
  await player.graded();
  await player.visit("Progress");
  await expect(page.getByRole("img", { name: `1 game: the first had ${accuracy}` })).toBeVisible();
});

test("a salvo is graded whole, and sampled odds are marked", async ({ page, player }) => {
  await player.battleUnder(["Salvo"], "12×12", "Recruit");
  await player.type((await player.enemyWater()).slice(0, 10).join(" "));
  await player.expectShots("Your fleet", 10);
  await player.resign();
  await player.review();
  await player.shotByShot();
  await expect(player.status).toContainText(/Estimate.*scored no hits\. The aim was worth about \d\.\d hits/);
  await page.getByText("How shots are graded").click();
  await expect(page.getByText("the chances of all its cells are added up")).toBeVisible();
});

test("a hint shows the odds for one turn, and the game is marked and not ranked", async ({ page, player }) => {
  await player.quickBattle();
  await player.press("Hint");
  await player.confirm("Show hint");
  await expect(player.status).toContainText(
    /Hint: [EF][56] is best, with 21% chance of a hit\. Ships have the most space/,
  );
  await expect(player.cell("Enemy waters", "A1")).toHaveAccessibleName("A1, unknown");
  await expect(player.cell("Enemy waters", "A1")).toHaveAccessibleDescription("8%");
  await player.fire((await player.enemyWater()).at(-1) ?? "");
  await expect(player.cell("Enemy waters", "A1")).toHaveAccessibleDescription("");

  await page.reload();
  await player.win();
  await expect(page.getByText("with hints, so not ranked")).toBeVisible();
  await player.press("See scores");
  await expect(player.rows("Every game")).toContainText("with hints");
  await expect(page.getByText("No wins here yet")).toBeVisible();

  await player.quickBattle("Sit together");
  await expect(player.control("Fire")).toBeVisible();
  await expect(player.control("Hint")).toBeHidden();
});
