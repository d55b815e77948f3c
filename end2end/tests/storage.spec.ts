import { readFile } from "node:fs/promises";
import { Player } from "../support/player";
import { expect, test } from "../support/test";

test("damaged and newer data is set aside, can be downloaded, and the rest opens", async ({ page, player }) => {
  await player.quickBattle();
  await player.resign();
  const spoiled = {
    "wardroom/battleship/done/00000000000a": '{"version":1,"id":"0000',
    "wardroom/battleship/done/00000000000b": '{"version":99,"shape":"new"}',
    "wardroom/battleship/open/00000000000c": "null",
  };
  await player.store(spoiled);
  await page.goto("./");
  await player.visit("Leaderboard");
  await expect(page.getByRole("alert")).toContainText("2 damaged items and 1 item from a newer version");
  await expect(player.rows("Every game")).toHaveCount(1);

  const download = page.waitForEvent("download");
  await player.press("Download");
  expect(JSON.parse(await readFile(await (await download).path(), "utf8"))).toEqual(spoiled);
  expect(await player.storage()).toMatchObject(spoiled);

  await player.press("Delete");
  await player.confirm("Delete");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(Object.keys(await player.storage()).filter((key) => key in spoiled)).toEqual([]);
  await expect(player.rows("Every game")).toHaveCount(1);
});

test("two tabs on one game stay in step, and record it once", async ({ context, player }) => {
  await player.quickBattle("Recruit");
  const other = new Player(await context.newPage());
  await other.page.goto("play");
  const [first, second, ...rest] = (await player.enemyShips()).flat();
  await player.fire(first);
  await other.expectShots("Your fleet", 1);
  await other.fire(second);
  await player.expectShots("Your fleet", 2);
  await player.fire(...rest);
  await expect(other.title).toHaveText("Victory in 17 shots");
  await other.page.reload();
  await other.visit("Leaderboard");
  await expect(other.rows("Every game")).toHaveCount(1);
});

test("two tabs on different games keep each other's results", async ({ context, player }) => {
  await player.quickBattle("Easy");
  await player.fire("A1");
  const other = new Player(await context.newPage());
  await other.quickBattle("Hard");
  await player.page.reload();
  await expect(player.scoreboard).toContainText("Easy");
  await other.resign();
  await other.visit("Leaderboard");
  await player.resign();
  await expect(other.rows("Every game")).toHaveText([/Easy/, /Hard/]);
});

test("a second tab never winds the clock back", async ({ context, page, player }) => {
  await context.clock.install();
  await player.arrive();
  await context.clock.pauseAt(Date.now() + 60_000);
  await player.press("Quick battle");
  await player.cell("Enemy waters", "E5").focus();
  await context.clock.fastForward(40_100);
  const other = new Player(await context.newPage());
  await other.page.goto("play");
  await expect(other.clock).toBeVisible();
  await other.visit("Battleship");
  await other.control("Continue").waitFor();
  await context.clock.runFor(200);
  await expect(player.clock).toHaveText("0:40");
  await expect(player.cell("Enemy waters", "E5")).toBeFocused();
  await page.reload();
  await expect(player.clock).toHaveText("0:40");
});

test("several unfinished games are listed, to resume or discard", async ({ page, player }) => {
  for (const war of ["7×7", "Russian", "12×12"]) await player.quickBattle(war);
  await player.visit("Battleship");
  const games = page.getByRole("list", { name: "Unfinished games" }).getByRole("listitem");
  await expect(games).toHaveText([/12×12/, /Russian/, /7×7/]);
  await games.nth(1).getByRole("button", { name: "Discard" }).click();
  await player.confirm("Discard");
  await expect(games).toHaveText([/12×12/, /7×7/]);
  await player.press("Resume");
  await expect(player.board("Enemy waters").getByRole("gridcell")).toHaveCount(49);
});

const HINDRANCES = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  },
  full: () => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  },
};

for (const [state, hinder] of Object.entries(HINDRANCES)) {
  test(`with storage ${state}, the game plays and says so`, async ({ page, player }) => {
    await page.addInitScript(hinder);
    await player.quickBattle();
    await expect(page.getByRole("alert")).toContainText("nothing will be saved");
    await player.fire("A1", "A2");
    await player.visit("Battleship");
    await player.press("Continue");
    await player.expectShots("Your fleet", 2);
    await player.press("Dismiss");
    await player.resign();
    await player.visit("Leaderboard");
    await expect(player.rows("Every game")).toHaveCount(1);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}
