import { beat, company, deploy, PASSWORD, rowsOf, signUp, test } from "../support/online";
import { Rival } from "../support/rival";
import { expect } from "../support/test";

const PEOPLE = "People you have played";

test("nobody is counted to themselves, and the front page shows who is really waiting", async ({
  page,
  player,
  friend,
}) => {
  const card = (who = friend) => who.control("Find an opponent");
  await friend.page.goto("./");
  await page.goto("lobby");
  await expect(page.getByText("Nobody else is waiting.")).toBeVisible();
  await player.press("Find an opponent");
  await expect(card()).toHaveAccessibleDescription("Someone is waiting");
  await expect(page.getByRole("radio", { name: /^Battleship/ })).toHaveAccessibleName(/0 waiting/);
  const asked = page.waitForResponse("**/lobby/waiting");
  await player.visit("Battleship");
  expect(await (await asked).json()).toMatchObject({ queues: [] });
  await expect(card(player)).toHaveAccessibleDescription("Online, right now");
  await player.press("Stop looking");
  await expect(card()).toHaveAccessibleDescription("Online, right now");
});

test("the queue offers ten ships, and one who accepts either meets anyone", async ({ page, player, newcomer }) => {
  const pole = await newcomer({ locale: "pl" });
  await pole.page.goto("lobby");
  await pole.page.getByRole("main").getByRole("radio").nth(5).check();
  await pole.page.locator(".queue > button").first().click();

  await page.goto("lobby");
  await page.getByRole("radio", { name: "Classic" }).check();
  await page.reload();
  await player.press("Find an opponent");
  await expect(player.status).toHaveText("Someone is waiting with the other rules. Choose Either to meet them.");
  await player.choose("Either");
  await expect(page.getByRole("region", { name: "Dock" }).getByRole("button", { name: /Cutter/ })).toHaveCount(4);
  await expect(pole.page).toHaveURL(new RegExp(`online${new URL(page.url()).hash}$`));
});

test("an open game is left under its own rules, and is taken up later by one press", async ({
  page,
  player,
  friend,
}) => {
  await page.goto("lobby");
  await player.press("Leave a game for someone");
  await player.choose("7×7");
  await player.press("Put it in the lobby");
  await expect(page.getByRole("heading", { name: "It is in the lobby" })).toBeVisible();
  await player.press("Shuffle");
  await deploy(player);
  await page.getByRole("heading", { name: "Your fleet is ready" }).waitFor();
  await page.goto("lobby");
  await expect(rowsOf(player, "Open games")).toHaveText(
    /^You 7×7, salvo · 3 days per move · lasts about \d+ days ?Open$/,
  );
  await page.goto("about:blank");

  await friend.page.goto("lobby");
  await expect(rowsOf(friend, "Open games")).toContainText("Guest 7×7, salvo");
  await friend.press("Join");
  await friend.press("Shuffle");
  await deploy(friend);
  await friend.board("Enemy waters").waitFor();
  await page.goto("./");
  await expect(rowsOf(player, "Online games")).toContainText("Your move");
  await page.goto("lobby");
  await expect(page.getByText("None just now.")).toBeVisible();
});

test("people whom one has played show the score and who is here, and a challenge is declined or accepted", async ({
  page,
  player,
  friend,
  server,
}) => {
  const rival = await Rival.arrive(server, "Ada");
  await beat(player, rival);
  await page.goto("lobby");
  await expect(rowsOf(player, PEOPLE)).toContainText(/^Ada Chess, \d+ \w+ \d+ · You lead 1–0/);
  await player.press("Challenge");
  await expect(company(player)).toContainText("Waiting for an answer");
  expect(await rival.awaitGame()).toMatchObject({ game: "chess", timing: { days: 3 }, challenged: 1 });
  await rival.act("decline");
  await expect(page.getByText("Ada declined the challenge.")).toBeVisible();
  await expect(player.control("Rematch")).toBeHidden();

  await signUp(friend, "Cy");
  await friend.page.goto("rules");
  await page.goto("player#Cy");
  await expect(page.getByText("Here now · No games together yet")).toBeVisible();
  await player.press("More for Cy");
  await player.choose("5 min");
  await player.press("Offer this game");
  await expect(friend.page.getByRole("alert")).toContainText("Battleship: Guest challenges you. 5 minutes each.");
  await friend.press("Accept");
  for (const side of [player, friend]) {
    await expect(company(side)).toContainText("is here");
    await side.press("Shuffle");
    await deploy(side);
  }
  await player.board("Enemy waters").waitFor();
});

test("a challenge finds a guest who has long been away, and a block keeps its sender out until it is lifted", async ({
  page,
  player,
  server,
}) => {
  const rival = await Rival.arrive(server, "Ada", PASSWORD);
  await beat(player, rival);
  await page.goto("about:blank");
  await rival.challenge({ game: "words", mode: "race" });
  await page.clock.setSystemTime(Date.now() + 5 * 86_400_000);
  await page.goto("./");
  await expect(rowsOf(player, "Online games")).toContainText("Words with AdaYou are challenged");
  await player.press("Details");
  await expect(player.title).toHaveText("Ada challenges you");
  await player.press("Decline and block");
  await expect(page.getByText("You declined the challenge.")).toBeVisible();
  await expect(rival.challenge({ game: "chess" })).rejects.toThrow("cannot be reached");

  await player.press("Back to the lobby");
  await expect(rowsOf(player, "Blocked")).toContainText("Ada");
  await expect(rowsOf(player, PEOPLE)).toHaveCount(0);
  await player.press("Unblock");
  await expect(rowsOf(player, PEOPLE)).toContainText("You lead 1–0");
  await rival.challenge({ game: "chess" });
  await page.getByRole("alert").getByText("challenges you").waitFor();
  await rival.act("call off");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await rival.challenge({ game: "chess" });
  await player.press("Decline");
  await expect.poll(() => rival.view()).toMatchObject({ status: "called_off" });

  await player.press("More for Ada");
  await player.press("Block");
  await expect(rowsOf(player, "Blocked")).toContainText("Ada");
});

test("the front page leads to the queue in which someone is waiting", async ({ page, player, friend }) => {
  await friend.page.goto("lobby#chess");
  await friend.press("Find an opponent");
  await page.goto("./");
  await expect(player.control("Find an opponent")).toHaveAccessibleDescription("Chess: someone is waiting");
  await player.press("Find an opponent");
  await expect(player.board("Chessboard")).toBeVisible();
});
