import { expect, test } from "../support/test";

const WARS = {
  "4×4": [4, [3, 2]],
  "7×7": [7, [4, 3, 2]],
  Classic: [10, [5, 4, 3, 3, 2]],
  "11×11": [11, [5, 4, 4, 3, 3, 2, 2]],
  "12×12": [12, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]],
  Russian: [10, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]],
} as const;

for (const [war, [side, fleet]] of Object.entries(WARS)) {
  test(`${war} plays to its end through a reload, and has its own leaderboard`, async ({ page, player }) => {
    await player.quickBattle(war);
    await expect(player.board("Enemy waters").getByRole("gridcell")).toHaveCount(side * side);
    const ships = await player.enemyShips();
    expect(ships.map((ship) => ship.length)).toEqual(fleet);
    await player.type(...ships[0]);
    await page.reload();
    await player.board("Enemy waters").waitFor();
    await player.type(...ships.slice(1).flat());
    await expect(player.title).toHaveText(`Victory in ${ships.flat().length} shots`);

    await player.visit("Leaderboard");
    await expect(player.rows("Best wins")).toHaveCount(1);
    await page.getByRole("combobox", { name: "Board and rules" }).selectOption("Classic");
    await expect(player.rows("Best wins")).toHaveCount(war === "Classic" ? 1 : 0);
  });
}

test("a custom war is refused at once with the reason, or else played", async ({ page, player }) => {
  await player.arrive();
  await player.openHouseRules();
  const dialog = page.getByRole("dialog");
  const set = async (...values: string[]) => {
    for (const [index, name] of ["Rows", "Columns", "Ship lengths"].entries()) {
      await dialog.getByRole("textbox", { name }).fill(values[index]);
    }
  };
  for (const [reason, ...values] of [
    ["4 to 12 rows", "13", "6", "3 2"],
    ["1 to 6 cells long, not 7", "8", "8", "7 2"],
    ["1 to 10 ships, not 11", "8", "8", "1 1 1 1 1 1 1 1 1 1 1"],
    ["“two” is not a ship’s length", "8", "8", "3 two"],
    ["6 cells long cannot fit", "5", "5", "6"],
    ["cannot fit on a 4×4 board", "4", "4", "4 4 4 4 4"],
    ["too crowded to shuffle", "6", "6", "4 4 4 4 4 4 3 3 3 3"],
  ]) {
    await set(...values);
    await expect(dialog.getByRole("status")).toContainText(reason);
    await expect(player.control("Done")).toBeDisabled();
  }
  await set("9", "9", "5 4");
  await set("9", "9", "5 4 7");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("radio", { name: "Classic" })).toBeChecked();

  await player.openHouseRules();
  await set(" 5", "8", "1, 6, 2");
  await player.press("Done");
  await player.press("Quick battle");
  await expect(player.board("Enemy waters").getByRole("row")).toHaveCount(5);
  await player.win();
  await expect(page.getByText("5×8 with ships of length 6, 2 and 1")).toBeVisible();
});

test("with ships apart, contact is refused and the water around a wreck is marked", async ({ player }) => {
  await player.arrive("12×12");
  await player.houseRules("Ships apart");
  await player.press("Play");
  await player.type("A1 A5", "B6 B9");
  await expect(player.status).toContainText("would touch the Carrier");
  await player.press("Shuffle");
  await player.press("Start battle");
  await player.type(...(await player.enemyShips())[9]);
  const [marked] = await player.cells("Enemy waters", /^water/);
  await player.fire(marked);
  await expect(player.status).toContainText(`${marked} is clear water`);
  await expect(player.scoreboard).toContainText("2 hits · 2 shots");
});

test("a named hit says which ship, and can earn another shot", async ({ player }) => {
  await player.battleUnder(["Named hits", "A hit fires again", "Easier computer"]);
  const [at] = (await player.enemyShips())[1];
  await player.fire(at);
  await expect(player.cell("Enemy waters", at)).toHaveAccessibleName(`${at}, hit Battleship`);
  await expect(player.page.getByText("Ba", { exact: true })).toBeVisible();
  await expect(player.status).toContainText("hit on the Battleship. Fire again.");
  await player.expectShots("Your fleet", 0);
  await player.fire((await player.enemyWater())[0]);
  await expect(player.status).toContainText("Mr Plumb fires");
});

test("a salvo is all aimed before any result shows, and shrinks with the fleet", async ({ player }) => {
  await player.battleUnder(["Salvo"], "Recruit");
  const [water, ships] = [await player.enemyWater(), await player.enemyShips()];
  await expect(player.status).toContainText("aim 5 shots");
  await player.fire(water[0], ...ships[4], water[0], water[1], water[2]);
  await expect(player.status).toContainText("Aim 1 more");
  await player.expectShots("Enemy waters", 0);
  await player.fire(water[3]);
  await expect(player.status).toContainText("Check your shots");
  await player.expectShots("Enemy waters", 0);
  await player.press("Fire salvo");
  await expect(player.status).toContainText("You fire 5 shots: sunk the Destroyer");
  await expect(player.cell("Enemy waters", water[0])).toHaveAccessibleName(/unknown/);
  await player.expectShots("Your fleet", 4);
  await player.type(...ships.slice(0, 4).flat(), ...water.slice(4, 8));
  await expect(player.title).toHaveText(/^Victory/);
});
