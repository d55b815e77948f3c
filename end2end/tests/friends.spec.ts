import type { Player } from "../support/player";
import { expect, test } from "../support/test";

const FLEETS = { Ada: ["A1 A3", "C1 C2"], Bo: ["B4 D4", "A1 B1"] };

/** No ship is drawn on a board, or named in a cell. */
async function expectNoFleet({ page }: Player) {
  await expect(page.locator(".vessel:not(.wreck)")).toHaveCount(0);
  await expect(page.getByRole("gridcell", { name: /, (hit )?(Cruiser|Destroyer|water)/ })).toHaveCount(0);
}

async function deployBoth(player: Player) {
  for (const [name, ships] of Object.entries(FLEETS)) {
    await expect(player.title).toHaveText(`Pass the device to ${name}`);
    await expectNoFleet(player);
    await player.press(`I am ${name}`);
    await player.expectShip("Cruiser", null);
    await expect(player.control("Last fleet")).toHaveCount(0);
    await player.type(...ships);
    await player.press(name === "Ada" ? "Fleet ready" : "Start battle");
  }
}

/** Fires at each cell in turn, once the board has been turned to whoever is next. */
async function takeTurns(player: Player, ...cells: string[]) {
  for (const at of cells) {
    await expect(player.status).toContainText("Your turn");
    await player.type(at);
    await expect(player.status).toContainText(`fires at ${at}`);
  }
}

async function begin(player: Player, ...options: string[]) {
  await player.arrive("4×4", ...options);
  await player.nameFriends();
  await player.press("Play");
}

test("passing the device: a cover hides each fleet, after a reload too", async ({ page, player }) => {
  await begin(player, "Pass the device");
  await deployBoth(player);
  for (const [name, at] of [
    ["Ada", "B4"],
    ["Bo", "A1"],
  ] as const) {
    await expect(player.title).toHaveText(`Pass the device to ${name}`);
    await expectNoFleet(player);
    await player.press(`I am ${name}`);
    await expect(page.locator(".vessel")).toHaveCount(2);
    await expect(player.cell("Your fleet", FLEETS[name][1].slice(0, 2))).toHaveAccessibleName(/Destroyer/);
    await player.fire(at, "D1");
    await expect(player.status).toContainText(`${name} fires at ${at}: hit.`);
    await player.expectShots("Enemy waters", 1);
    await (name === "Ada" ? player.press("End turn") : page.reload());
  }
  await expect(player.title).toHaveText("Pass the device to Ada");
  await expectNoFleet(player);
  await expect(player.status).toHaveText("");
  await player.press("I am Ada");
  await expect(player.status).toContainText("Bo fires at A1: hit on your Cruiser. Your turn, Ada.");
});

test("a reload while placing covers the ships", async ({ page, player }) => {
  await begin(player, "Sit together");
  await player.press("I am Ada");
  await player.type("A1 A3");
  await page.reload();
  await expect(player.title).toHaveText("Pass the device to Ada");
  await expectNoFleet(player);
  await player.press("I am Ada");
  await player.expectShip("Cruiser", "A1 A3");
});

test("sitting together: no fleet shows, and a series alternates who starts", async ({ page, player }) => {
  await begin(player, "Sit together");
  await deployBoth(player);
  await takeTurns(player, "B4", "A1", "C4");
  await page.reload();
  await expect(player.status).toContainText("Ada fires at C4: hit. Your turn, Bo.");
  await expectNoFleet(player);
  await takeTurns(player, "D1", "D4", "D2", "A1", "D3", "B1");
  await expect(player.title).toHaveText("Ada wins in 5 shots");
  await expect(page.locator(".vessel")).toHaveCount(4);

  await player.press("Play again");
  await deployBoth(player);
  await expect(player.status).toContainText("Your turn, Bo");
  await expect(player.scoreboard).toContainText("1 win");
  await player.resign();
  await expect(page.getByText("games won 2–0")).toBeVisible();
  await player.visit("Leaderboard");
  await expect(player.rows("Best wins")).toHaveText([/^1Ada5/]);
  await expect(player.rows("Every game")).toHaveText([/^Ada won by resignation/, /^Ada wonAda v Bo/]);
});

test("each has half the time, none runs under the cover, and running out loses", async ({ page, player }) => {
  await page.clock.install();
  await begin(player, "Pass the device", "3 min");
  await deployBoth(player);
  await page.clock.pauseAt(Date.now() + 600_000);
  await player.press("I am Ada");
  await page.clock.fastForward(20_100);
  await player.fire("D1");
  await page.clock.fastForward("05:00");
  await player.press("End turn");
  await player.press("I am Bo");
  await expect(player.clock).toHaveText(["1:10", "1:30"]);
  await page.clock.fastForward("01:31");
  await expect(player.title).toHaveText("Ada wins on time");
});

test("whoever presses Resign resigns, even as the turn passes", async ({ page, player }) => {
  await page.clock.install();
  await player.arrive("Sit together");
  await player.nameFriends();
  await page.clock.pauseAt(Date.now() + 600_000);
  await player.press("Quick battle");
  await player.cell("Enemy waters", "E5").dblclick();
  await player.press("Resign");
  await page.clock.runFor(2000);
  await expect(page.getByRole("dialog")).toContainText("a win for Bo");
  await player.confirm("Resign");
  await expect(player.title).toHaveText("Bo wins by resignation");
  await player.expectShots("Your fleet", 1);
  await player.expectShots("Enemy waters", 0);
});
