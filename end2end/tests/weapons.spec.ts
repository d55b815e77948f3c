import type { Player } from "../support/player";
import { expect, PHONE, test } from "../support/test";

const blast = (player: Player) => player.page.locator(".blast");
const meter = (player: Player) => player.page.getByRole("group", { name: "Next weapon" });

test("each weapon is earned by misses, previewed, and counts as one shot", async ({ page, player }) => {
  await player.battleUnder(["Weapons"], "Recruit");
  await expect(player.control("Missile")).toBeDisabled();
  await player.type((await player.enemyWater())[0]);
  await player.expectShots("Your fleet", 1);
  // The meter shows the nearer of the two ways, which a lucky reply changes.
  const isBehind = (await player.cells("Your fleet", /^hit/)).length > 0;
  await expect(meter(player)).toHaveText(
    isBehind ? "Missile if you fall 5 more hits behind" : "Missile after 8 more misses in a row",
  );
  await player.earn("Nuke");
  await expect(meter(player)).toHaveText("No more weapons to earn.");
  await page.reload();
  let struck = (await player.shotsOn("Enemy waters")).length;
  const shots = struck;

  // The misses so far lie in the top rows, clear of these blasts.
  for (const [weapon, at, cells] of [
    ["Missile", "J10", 3],
    ["Nuke", "H4", 13],
  ] as const) {
    await player.press(weapon);
    await player.cell("Enemy waters", at).hover();
    await expect(blast(player)).toHaveCount(cells);
    await player.fire(at);
    await expect(player.status).toContainText(`You fire a ${weapon} at ${at}`);
    struck += cells;
    await player.expectShots("Enemy waters", struck);
    await expect(player.control(weapon)).toBeDisabled();
  }
  await player.press("Blitz");
  await expect(blast(player)).toHaveCount(0);
  await player.press("Fire");
  await expect(player.status).toContainText("You fire a Blitz");
  await expect(player.scoreboard).toContainText(new RegExp(`You \\d+ hits? · ${shots + 3} shots`));
});

test("the computer earns weapons by the same rule, and fires them", async ({ page, player }) => {
  await player.battleUnder(["Weapons", "A hit fires again"]);
  const [water] = await player.enemyWater();
  await player.type(...(await player.enemyShips()).flat().slice(0, 7), water);
  await player.press("Log");
  await expect(page.getByRole("dialog")).toContainText("Mr Plumb earns a Missile.");
  await expect(page.getByRole("dialog")).toContainText("Mr Plumb fires a Missile");
});

test("in a salvo a weapon replaces one shot, and any shot can be taken back", async ({ page, player }) => {
  await player.battleUnder(["Weapons", "Salvo"], "Recruit");
  await player.earn("Missile");
  await page.keyboard.press("Escape");
  await player.control("Missile").press("Enter");
  await expect(player.board("Enemy waters").locator(":focus")).toHaveCount(1);
  await player.type("H5");
  await player.press("Bomb");
  await expect(blast(player)).toHaveCount(5);
  await player.type("H5");
  await expect(player.status).toContainText("Aim the Missile");
  await player.type("G7", "J1", "J2", "J3", "J4");
  await player.press("Log");
  await expect(page.getByRole("dialog")).toContainText(/You fire \d shots with a Missile/);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a blast is previewed by one tap, and fired by a second", async ({ player }) => {
    await player.battleUnder(["Weapons"], "Recruit");
    await player.earn("Missile");
    const struck = (await player.shotsOn("Enemy waters")).length;
    await player.control("Missile").tap();
    for (const [at, cells] of Object.entries({ J1: 3, G5: 5 })) {
      await player.cell("Enemy waters", at).tap();
      await expect(player.status).toContainText(`Tap ${at} again`);
      await expect(blast(player)).toHaveCount(cells);
    }
    await player.expectShots("Enemy waters", struck);
    await player.cell("Enemy waters", "G5").tap();
    await player.expectShots("Enemy waters", struck + 5);
  });
});
