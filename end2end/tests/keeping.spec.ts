import { readFile } from "node:fs/promises";
import { cellsOf, Player, ROWS } from "../support/player";
import { drag, mouse } from "../support/pointers";
import { expect, test } from "../support/test";

const field = ({ page }: Player, name: string) => page.getByRole("textbox", { name, exact: true });

test("a guest's name never touches the owner's, and sides can be swapped", async ({ page, player }) => {
  await page.goto("settings");
  await field(player, "Name").fill("Ada");
  await player.arrive("Sit together");
  await field(player, "Player 2").fill("Bo");
  await player.press("Swap sides");
  await expect(field(player, "Player 2")).toHaveValue("Ada");
  await field(player, "Player 1").fill("ada");
  await player.press("Quick battle");
  await expect(player.scoreboard).toContainText(/ada.*Ada 2/s);
  await player.visit("Settings");
  await expect(field(player, "Name")).toHaveValue("Ada");
});

test("a series among friends is offered in a new tab, and is played once", async ({ context, player }) => {
  await player.quickBattle("Sit together", "3 min");
  await player.resign();
  const later = new Player(await context.newPage());
  await later.page.goto("./");
  const games = later.page.getByRole("list", { name: "Unfinished games" }).getByRole("listitem");
  await expect(games).toHaveText([/3 min, 1:30 each.*score 0–1/]);
  await player.press("Play again");
  await player.press(/^I am/);
  await later.page.reload();
  await expect(games).toHaveCount(1);
});

test("a salvo half aimed survives a reload", async ({ page, player }) => {
  await player.battleUnder(["Salvo"]);
  await player.fire("A1", "B2");
  await expect(player.status).toContainText("Aim 3 more");
  await page.reload();
  await player.fire("C3", "D4", "E5");
  await player.press("Fire salvo");
  await expect.poll(() => player.shotsOn("Enemy waters")).toEqual(["A1", "B2", "C3", "D4", "E5"]);
});

test("the chess board stays flipped, at the move looked back to", async ({ page, player, chess }) => {
  await chess.start(["Two players"]);
  await chess.type("e4 e5");
  await player.press("Flip");
  await chess.moves.first().click();
  await page.reload();
  await expect(chess.board.getByRole("gridcell").first()).toHaveAccessibleName(/^h1/);
  await expect(chess.square("e7")).toHaveAccessibleName("e7, black pawn");
});

test("a rack's order and its laid tiles survive the rules and a reload, and Enter plays them", async ({
  page,
  player,
  words,
}) => {
  await words.deal({ racks: ["HARBOUR", "SEAWAGT"], level: "cadet" });
  await drag(mouse(page), words.tile("A"), words.slots.last());
  await words.square("H8").click();
  for (const letter of "HU") await words.tile(letter).click();
  const rack = await words.rack();
  await player.visit("Rules");
  await expect(page.getByRole("heading", { name: "Words", exact: true })).toBeInViewport();
  await page.goBack();
  await page.reload();
  await expect.poll(() => words.rack()).toBe(rack);
  await drag(mouse(page), words.tile("B"), words.square("H10"));
  await page.keyboard.press("Enter");
  await expect(words.turns).toHaveCount(2);
});

test("the leaderboard's view outlasts a review, and the front page has the best win of all", async ({
  page,
  player,
}) => {
  for (const [level, misses] of [
    ["Recruit", 0],
    ["Easy", 2],
  ] as const) {
    await player.quickBattle(level);
    await player.win(misses);
  }
  await player.visit("Battleship");
  await expect(player.control(/^Leaderboard 2 games/)).toContainText("best win 17 shots");
  await player.visit("Leaderboard");
  await player.choose("Recruit");
  await player.rows("Best wins").getByRole("link").click();
  await player.shotByShot();
  await page.getByRole("slider").fill("5");
  await page.reload();
  await expect(page.getByRole("slider")).toHaveValue("5");
  await page.goBack();
  await expect(page.getByRole("radio", { name: "Recruit" })).toBeChecked();
});

test("a challenge goes on when its link is opened again, and comes back signed", async ({ page, player, friend }) => {
  await page.goto("challenge");
  await player.type(...ROWS);
  const [link, ships] = [await player.take("Copy link"), ROWS.flatMap(cellsOf)];
  await friend.page.goto(link);
  await friend.type(...ships.slice(0, 3));
  await friend.page.goto(link);
  await friend.page.reload();
  await friend.type(...ships.slice(3));
  await field(friend, "Your name").fill("Bo");
  await page.goto(await friend.take("Copy replay link"));
  await expect(player.title).toHaveText("Bo sank the fleet in 17 shots");
  expect(await friend.storage()).toEqual({});
});

test("an export takes the settings, the Admiral's memory and a game under way along", async ({
  page,
  player,
  friend,
}) => {
  await player.quickBattle("Recruit");
  await player.win();
  await player.quickBattle();
  await player.fire("C3");
  await player.visit("Settings");
  await player.choose("Dark");
  const download = page.waitForEvent("download");
  await player.press("Export");

  await friend.page.goto("settings");
  await friend.importGames(await readFile(await (await download).path(), "utf8"));
  await expect(friend.status).toHaveText("Imported 2 games.");
  await expect(friend.page.getByRole("radio", { name: "Dark" })).toBeChecked();
  await expect(friend.page.getByText(/^From 1 game/)).toBeVisible();
  await friend.page.goto("play");
  expect(await friend.shotsOn("Enemy waters")).toEqual(["C3"]);
});

test("of two windows on one game, only one plays the computer", async ({ context, player }) => {
  await player.quickBattle("Admiral");
  const other = new Player(await context.newPage());
  await other.page.goto("play");
  const water = await other.enemyWater();
  for (let turn = 0; turn < 8; turn++) {
    await (turn % 4 < 2 ? player : other).fire(water[turn]);
    for (const window of [player, other]) await window.expectShots("Your fleet", turn + 1);
    expect(await other.shotsOn("Your fleet")).toEqual(await player.shotsOn("Your fleet"));
  }
  const locks = () => player.page.evaluate(async () => (await navigator.locks.query()).pending?.length);
  await expect.poll(locks).toBe(1);
  await player.page.close();
  await other.fire(water[8]);
  await other.expectShots("Your fleet", 9);
});

for (const agrees of [true, false]) {
  test(`once there is a result, a browser that ${agrees ? "agrees" : "declines"} to keep it is believed`, async ({
    page,
    player,
  }) => {
    // Counted in the page, so that no request can still be on its way when they are read.
    await page.addInitScript(`window.asked = 0; navigator.storage.persist = async () => ++asked > 0 && ${agrees}`);
    const asked = () => page.evaluate("asked");
    await player.quickBattle();
    expect(await asked()).toBe(0);
    await player.resign();
    await expect.poll(asked).toBe(1);
    await player.visit("Battleship");
    await player.control("Quick battle").waitFor();
    await expect(page.getByText("may delete your games")).toBeVisible({ visible: !agrees });
  });
}
