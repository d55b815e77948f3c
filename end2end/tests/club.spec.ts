import { readFile } from "node:fs/promises";
import { audit } from "../support/audit";
import { ChessPlayer } from "../support/chess";
import { company, field, invite, join, PASSWORD, playChess, signIn, signUp, test } from "../support/online";
import type { Player } from "../support/player";
import { expect, PHONE } from "../support/test";

async function queueForChess(player: Player) {
  await player.page.goto("lobby");
  await player.page.getByRole("radio", { name: /^Chess/ }).check();
  await player.press("Find an opponent");
}

/** Has two who were paired at chess make a move each, and the second resign. */
async function beat(winner: Player, loser: Player) {
  const { news } = new ChessPlayer(winner);
  await news.getByText(/move|thinking|Waiting/).waitFor();
  await playChess((await news.innerText()).includes("Your move") ? [winner, loser] : [loser, winner], "e4 e5");
  await new ChessPlayer(loser).moves.getByText("e5").waitFor();
  await loser.press("Resign");
  await loser.confirm("Resign");
  await winner.result.waitFor();
}

test("one press finds an opponent, who calls a player away from the computer", async ({ page, player, friend }) => {
  await page.goto("./");
  await player.press("Find an opponent");
  await expect(player.status).toContainText("Nobody else is in this queue");
  await player.press("Play the computer meanwhile");
  await player.fire("E5");
  await expect(page.getByRole("complementary", { name: "Queue" })).toContainText("In the queue for Battleship");

  await friend.page.goto("lobby");
  await friend.page.getByRole("radio", { name: "Battleship 1 waiting 0 playing" }).waitFor();
  await friend.press("Find an opponent");
  for (const side of [player, friend]) await expect(company(side)).toContainText(/Guest( 2)? is here/);
  await expect(company(player)).toContainText(/Begin in \d:\d\d/);
  expect(page.url()).toBe(friend.page.url());
  await expect(page.getByRole("complementary", { name: "Queue" })).toHaveCount(0);
  await player.visit("Battleship");
  await player.control("Continue").waitFor();
  await expect(page.getByRole("list", { name: "Online games" })).toContainText("Battleship with Guest");

  await friend.press("Cancel game");
  await friend.confirm("Yes, cancel it");
  await friend.press("Back to the lobby");
  await friend.page.getByRole("radio", { name: "Battleship 0 waiting 0 playing" }).waitFor();
});

test("stopping, or leaving the site, gives up one's place", async ({ page, player, server }) => {
  const waiting = async () => (await server.call("/lobby")).crowds[0].waiting;
  await page.goto("lobby");
  for (const leave of [() => player.press("Stop looking"), () => page.goto("about:blank")]) {
    await player.press("Find an opponent");
    await expect.poll(waiting).toBe(1);
    await leave();
    await expect.poll(waiting).toBe(0);
  }
});

test("a rated game is watched, and then shows on the leaderboard and both pages", async ({
  page,
  player,
  friend,
  browser,
  baseURL,
}) => {
  await signUp(player, "Zoë O’Hara");
  await signUp(friend, "Bo");
  for (const side of [player, friend]) await queueForChess(side);
  await expect(company(player)).toContainText("Bo (1500, new) is here");

  const watcher = await browser.newPage({ baseURL });
  await watcher.goto("lobby");
  await watcher.getByRole("list", { name: "Live games" }).getByRole("link", { name: "Watch" }).click();
  await watcher.getByText("You are watching").waitFor();
  await watcher.close();

  await beat(player, friend);
  await expect(player.result).toContainText("Your rating is now 1662 (+162). It settles after ten games.");
  await expect(friend.result).toContainText("Your rating is now 1338 (−162). It settles after ten games.");
  await friend.press("New opponent");
  await expect(friend.page.getByRole("radio", { name: /^Chess/ })).toBeChecked();
  await expect(friend.status).toContainText("Nobody else");

  await player.visit("Leaderboard");
  await player.press("Ratings");
  const rows = page.getByRole("list", { name: "Chess" }).getByRole("listitem");
  await expect(rows).toHaveText(["Zoë O'Hara 1 game 1662, new", "Bo 1 game 1338, new"]);
  await player.press("Zoë O'Hara");
  await expect(player.title).toHaveText("Zoë O'Hara");
  await page.getByRole("img", { name: /1500 at first, 1662 now/ }).waitFor();
  await expect(page.getByRole("list", { name: "Recent games" })).toContainText("Won +162");
  await player.press("Bo");
  await expect(page.getByRole("list", { name: "Recent games" })).toContainText("Lost −162");
});

test.describe("an account", () => {
  test.use({ expectedErrors: /status of 4\d\d/ });

  test("brings its games to another device, and takes in the guest there", async ({ page, player, friend, server }) => {
    const { token } = await server.call("/players", undefined, { name: "Cy" });
    const answer = async (link: string, ...actions: string[]) => {
      const [id, code] = link.split("#")[1].split("-");
      await server.call(`/games/${id}/join`, token, { invite: code });
      for (const [nth, action] of actions.entries()) await server.call(`/games/${id}/actions`, token, { nth, action });
    };
    await answer(await invite(player, "Chess"), "resign");
    await player.result.waitFor();
    await answer(await invite(player, "Words"));
    await answer(await invite(friend, "Chess"));
    await signUp(player, "Ada");

    await signIn(friend, "Ada", "not the password", "They are mine");
    await expect(friend.page.getByRole("alert")).toHaveText("That name or password is wrong.");
    await signIn(friend, "ada", PASSWORD, "They are mine");
    await friend.page.getByText("You are signed in as Ada.").waitFor();
    for (const side of [player, friend]) {
      await side.visit("Battleship");
      await expect(side.page.getByRole("list", { name: "Online games" }).getByRole("listitem")).toHaveCount(2);
    }
    await expect.poll(async () => Object.keys(await friend.storage()).join()).toContain("chess/done/");

    await page.goto("account");
    const [download] = await Promise.all([page.waitForEvent("download"), player.press("Download my data")]);
    const data = JSON.parse(await readFile(await download.path(), "utf8"));
    expect([data.name, data.games.length]).toEqual(["Ada", 3]);
  });

  test("can be signed out of, recovered, given a new password and deleted", async ({ page, player, friend }) => {
    const code = await signUp(player, "Ada");
    await player.press("Go to the lobby");
    await player.press("Find an opponent");
    await expect(player.status).toContainText("Nobody else");
    await player.press(/^Account Signed/);
    await player.press("Sign out");
    await expect(page.getByRole("complementary", { name: "Queue" })).toHaveCount(0);
    await expect(player.status).toHaveText("You are signed out.");
    await field(player, "Name").fill("ADA");
    await field(player, "Password").fill(PASSWORD);
    await player.press("Create account");
    await expect(page.getByRole("alert")).toContainText("looks like it, is taken");

    await player.choose("Recover");
    await field(player, "Recovery code").fill(code);
    await field(player, "New password").fill("second password");
    await player.press("Recover account");
    await player.press("I have saved it");
    await signIn(friend, "Ada", "second password");
    await friend.control("Sign out").waitFor();

    await field(player, "Current password").fill("second password");
    await field(player, "New password").fill("third password");
    await player.press("Change password");
    await player.press("I have saved it");
    await friend.page.reload();
    await friend.page.getByText("You have been signed out").waitFor();

    await player.press("Delete my account");
    await field(player, "Password").fill("third password");
    await player.press("Delete for good");
    await expect(player.status).toHaveText("Your account is deleted.");
    await page.goto("player#Ada");
    await expect(player.title).toHaveText("No such player");
  });
});

test("a device that is signed out during a game is told so", async ({ page, player, friend, server }) => {
  await signUp(player, "Ada");
  await join(friend, await invite(player, "Chess"));
  const { token } = await server.call("/account/sign-in", undefined, { name: "Ada", password: PASSWORD });
  await server.call("/account/password", token, { password: PASSWORD, new_password: "second password" });
  await page.getByRole("alert").getByText("You have been signed out").waitFor();
});

test("opening a game with a friend gives up one's place in the queue", async ({ page, player, friend }) => {
  await join(player, await invite(friend, "Chess"));
  await player.visit("Battleship");
  await player.press("Find an opponent");
  await expect(player.status).toContainText("Nobody else");
  await player.visit("Battleship");
  await page.getByRole("complementary", { name: "Queue" }).waitFor();
  await player.press("Open");
  await expect(page.getByRole("complementary", { name: "Queue" })).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 720 }, colorScheme: "dark" });

  test("each screen of the club fits and works for everyone", async ({ page, player, friend }) => {
    const look = async (landmark: string) => {
      await page.getByText(landmark).first().waitFor();
      expect(await audit(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    };
    await page.goto("./");
    await look("Find an opponent");
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
    await page.goto("account");
    await look("Create account");
    await signUp(player, "Wolfgang Wilhelmsson");
    await look("Change password");
    await signUp(friend, "Bo");
    await queueForChess(player);
    await look("Nobody else");
    await queueForChess(friend);
    await beat(player, friend);
    await player.press("Your rating");
    await look("Recent games");
    await page.goto("leaderboard#rated");
    await look("1662, new");
  });
});
