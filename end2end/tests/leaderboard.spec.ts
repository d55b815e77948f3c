import { readFile } from "node:fs/promises";
import type { Player } from "../support/player";
import { expect, test } from "../support/test";

async function again(player: Player) {
  await player.press("Play again");
  await player.press("Shuffle");
  await player.press("Start battle");
}

async function exportGames(player: Player) {
  const download = player.page.waitForEvent("download");
  await player.press("Export");
  return readFile(await (await download).path(), "utf8");
}

/** Looks at the leaderboard, and comes back. */
async function expectGames(player: Player, count: number) {
  await player.visit("Leaderboard");
  await player.page.getByRole("heading", { name: "Every game" }).waitFor();
  await expect(player.rows("Every game")).toHaveCount(count);
  await player.page.goBack();
}

test("wins are ranked for each level, and every game is listed", async ({ page, player }) => {
  await player.quickBattle("Recruit");
  await player.resign();
  for (const misses of [1, 5, 3]) {
    await again(player);
    await player.win(misses);
  }
  await expect(page.getByText("number 2 on the leaderboard")).toBeVisible();
  await player.press("See scores");

  await expect(player.rows("Best wins")).toHaveText([/^1You18/, /^2You20/, /^3You22/]);
  await expect(player.rows("Best wins").nth(1)).toHaveAttribute("aria-current", "true");
  await expect(player.rows("Every game")).toHaveText([/^Won/, /^Won/, /^Won/, /^Resigned/]);
  await expect(page.getByRole("definition")).toHaveText(["4", "75%", "3", "3"]);
  await player.choose("Hard");
  await expect(page.getByText("No wins here yet")).toBeVisible();
  await player.visit("Progress");
  await expect(page.getByRole("img", { name: "3 wins: the first took 18 shots, the latest 20" })).toBeVisible();
});

test("export, clear and import, in which reformatting makes no difference", async ({ player }) => {
  await player.quickBattle("Recruit");
  await player.win();
  await player.figure("Smart shots").getByText("%").waitFor();
  await player.visit("Settings");
  const file = await exportGames(player);

  await player.press("Clear");
  await player.confirm("Cancel");
  await expectGames(player, 1);
  await player.press("Clear");
  await player.confirm("Clear");
  await expectGames(player, 0);

  await player.importGames(`\ufeff${JSON.stringify(JSON.parse(file), null, 4).replaceAll("\n", "\r\n")}`);
  await expect(player.status).toHaveText("Imported 1 game.");
  await player.importGames(file);
  await expect(player.status).toHaveText("Imported 0 games, and skipped 1 already here.");
  await expectGames(player, 1);
  expect(await exportGames(player)).toBe(file);
});

test("a bad import gets a clear message and changes nothing", async ({ player }) => {
  await player.quickBattle();
  await player.resign();
  await player.visit("Settings");
  const [file, stored] = [await exportGames(player), await player.storage()];
  for (const [text, message] of [
    ['{"scores":[]}', "not a Wardroom export"],
    [file.slice(0, 200), "cut short"],
    [file + " ".repeat(20_000_000), "over 20 MB"],
  ]) {
    await player.importGames(text);
    await expect(player.status).toContainText(message);
  }
  expect(await player.storage()).toEqual(stored);
});
