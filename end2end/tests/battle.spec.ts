import { centre, ROWS } from "../support/player";
import { expect, PHONE, test } from "../support/test";

test("a newcomer's first shot is their second action", async ({ page, player }) => {
  await page.goto("./");
  await expect(player.control("Medium · Classic · Change")).toBeVisible();
  await player.press("Quick battle");
  await player.fire("B7");
  await expect(player.cell("Enemy waters", "B7")).toHaveAccessibleName(/^B7, (miss|hit)$/);
  await expect(player.status).toContainText(/You fire at B7: (miss|hit)\. Mr Plumb fires at .* Your turn\./);
  await player.expectShots("Your fleet", 1);
});

test("a shot misses, hits or sinks, and is named for it", async ({ page, player }) => {
  await player.quickBattle();
  const [water] = await player.enemyWater();
  const [bow, stern] = (await player.enemyShips())[4];
  await player.fire(water, bow);
  await expect(player.cell("Enemy waters", water)).toHaveAccessibleName(`${water}, miss`);
  await expect(player.cell("Enemy waters", bow)).toHaveAccessibleName(`${bow}, hit`);
  await player.fire(stern);
  await expect(player.cell("Enemy waters", bow)).toHaveAccessibleName(`${bow}, sunk Destroyer`);
  await expect(player.status).toContainText(`sunk the Destroyer, 2 long, ${bow}–${stern}.`);
  await expect(page.getByRole("list", { name: "Enemy ships" })).toContainText("Destroyer, 2 long, sunk");
  await expect(player.scoreboard).toContainText("You 2 hits · 3 shots");

  await player.press("Log");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(6);
  await expect(page.getByRole("dialog").getByRole("listitem").last()).toContainText(`You fire at ${water}: miss.`);
});

test("a repeated or impossible cell is refused, and costs no turn", async ({ player }) => {
  await player.quickBattle();
  await player.fire("C3", "C3");
  await expect(player.status).toContainText("C3 has already been fired at.");
  await player.type("k1");
  await expect(player.status).toContainText("K1 is off the board.");
  await player.type("zz");
  await expect(player.status).toContainText("like B7");
  await player.expectShots("Your fleet", 1);
  await player.type(" j 10");
  await expect(player.status).toContainText("You fire at J10");
  await player.expectShots("Your fleet", 2);
});

test("however fast the clicks, turns alternate", async ({ page, player }) => {
  await page.clock.install();
  await page.goto("./");
  await player.press("Quick battle");
  const points = await Promise.all(["A1", "A2", "A3", "A4"].map((at) => centre(player.cell("Enemy waters", at))));
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const { x, y } of points) await page.mouse.dblclick(x, y);
  await page.clock.runFor(300);
  await player.expectShots("Enemy waters", 1);
  await player.expectShots("Your fleet", 0);
  for (const millis of [1000, 4000]) await page.clock.runFor(millis);
  await player.expectShots("Your fleet", 1);
  expect(await player.shotsOn("Enemy waters")).toEqual(["A1"]);
});

test("the page is the same wherever the enemy's ships are", async ({ page, player }) => {
  const seen = [];
  for (let game = 0; game < 2; game++) {
    await player.arrive();
    await player.press("Play");
    await player.type(...ROWS);
    await player.press("Start battle");
    await page.mouse.move(0, 0);
    await expect(player.board("Enemy waters")).toBeVisible();
    const html = (await page.locator("body").innerHTML()).replace(/\d+:\d\d/, "");
    seen.push({ html, ships: await player.enemyShips() });
  }
  expect(seen[0].ships).not.toEqual(seen[1].ships);
  expect(seen[0].html).toEqual(seen[1].html);
});

test("a win says who won, in how many shots and how long", async ({ page, player }) => {
  await player.quickBattle("Recruit");
  await player.win(2);
  await expect(player.title).toHaveText("Victory in 19 shots");
  await expect(page.getByText(/You won in .*\d+ seconds? against Pip · Classic · your best so far/)).toBeVisible();
  await page.reload();
  await expect(player.title).toHaveText("Victory in 19 shots");
});

test("the third game is as the first, and a loss reveals the fleet", async ({ player }) => {
  await player.quickBattle("Hard");
  for (let game = 0; game < 3; game++) {
    const ships = await player.enemyShips();
    expect(ships.map((ship) => ship.length)).toEqual([5, 4, 3, 3, 2]);
    await player.dawdle();
    await expect(player.title).toHaveText("Defeat");
    expect(await player.cells("Your fleet", /^sunk/)).toHaveLength(17);
    expect(await player.cells("Enemy waters", /Carrier/)).toEqual(ships[0]);
    await player.press("Play again");
    await player.press("Shuffle");
    await player.press("Start battle");
  }
});

test("Resign asks first", async ({ player }) => {
  await player.quickBattle();
  await player.press("Resign");
  await player.confirm("Cancel");
  await expect(player.control("More")).toBeFocused();
  await player.fire("A1");
  await player.resign();
  await expect(player.title).toHaveText("You resigned");
  await expect(player.title).toBeFocused();
  expect(await player.cells("Enemy waters", /^unknown/)).toEqual([]);
});

test("a whole game by keyboard alone, with the focus staying put", async ({ page, player }) => {
  const keys = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (selector: ReturnType<typeof player.control>) => {
    for (let presses = 0; !(await selector.evaluate((it) => it === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(40);
      await keys("Tab");
    }
  };
  await player.arrive("Recruit");
  await tabTo(player.control("Play"));
  await keys("Enter");
  await tabTo(player.cell("Your fleet", "A1"));
  await keys("Enter", "ArrowDown", "r", "Enter", "End", "Enter", "Delete", "Enter", "ArrowLeft", "Enter");
  await player.expectShip("Battleship", "B1 E1");
  await player.expectShip("Submarine", "B9 D9");
  await tabTo(player.docked("Destroyer"));
  await keys("Enter", "PageDown", "r", "Enter");
  await player.expectShip("Destroyer", "J9 J10");
  await tabTo(player.control("Start battle"));
  await keys("Enter");

  await expect(player.cell("Enemy waters", "A1")).toBeFocused();
  await keys("ArrowDown", "ArrowRight", "Enter");
  await expect(player.status).toContainText("You fire at B2");
  await expect(player.cell("Enemy waters", "B2")).toBeFocused();
  await player.type("h8");
  await expect(player.cell("Enemy waters", "H8")).toBeFocused();
  await player.win();
  await tabTo(player.control("Play again"));
  await keys("Enter");
  await expect(player.title).toHaveText("Place your ships");
});

test("leaving mid-turn raises no error, and the reply comes on return", async ({ page, player }) => {
  await page.clock.install();
  await page.goto("./");
  await player.press("Quick battle");
  await player.board("Enemy waters").waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.fire("E5");
  await player.visit("Rules");
  await expect(player.title).toHaveText("How to play");
  const stored = await player.storage();
  await page.clock.runFor(10_000);
  expect(await player.storage()).toEqual(stored);
  await page.clock.resume();
  await player.visit("Battleship");
  await player.press("Continue");
  await player.expectShots("Your fleet", 1);
});

test("marks differ in shape, not only in colour", async ({ player }) => {
  await player.quickBattle();
  const [water] = await player.enemyWater();
  const ships = await player.enemyShips();
  await player.fire(water, ships[0][0], ...ships[4]);
  const shape = (at: string) =>
    player.cell("Enemy waters", at).evaluate((cell) => {
      const { content, borderRadius, rotate } = getComputedStyle(cell, "::before");
      return [content, borderRadius, rotate].join();
    });
  expect(new Set(await Promise.all([water, ships[0][0], ships[4][0], ships[1][0]].map(shape))).size).toBe(4);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole game by touch", async ({ player }) => {
    await player.quickBattle("Recruit");
    for (const at of (await player.enemyShips()).flat()) await player.cell("Enemy waters", at).tap();
    await expect(player.title).toHaveText("Victory in 17 shots");
  });
});
