import { audit } from "../support/audit";
import { cellsOf, DAILY, Player, PUZZLE, ROWS } from "../support/player";
import { expect, PHONE, test } from "../support/test";

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

  test("the front page is a few cards on one screen, with what awaits the player first", async ({ page, player }) => {
    const main = page.getByRole("main");
    const controls = main.getByRole("button").or(main.getByRole("link")).or(main.getByRole("radio"));
    const expectOneScreen = async (first: string | RegExp) => {
      await expect(controls.first()).toHaveAccessibleName(first);
      expect(await controls.count()).toBeLessThanOrEqual(12);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
    };
    await page.clock.setFixedTime("2026-12-24T12:00");
    await page.goto("./");
    await expectOneScreen("Play");

    await player.press(/^Daily A new/);
    await player.type(...DAILY["2026-12-24"]);
    await page.clock.setFixedTime("2026-12-25T12:00");
    await page.goto("./");
    await expectOneScreen("Daily Keep your 1-day streak");
    for (let games = 0; games < 3; games++) await player.quickBattle();
    await player.visit("Battleship");
    await expectOneScreen("Continue");
    await player.press("2 more games");
    await expect(player.control("Resume")).toHaveCount(2);
  });

  test("a first visit is prompted once to place and once to fire", async ({ page, player }) => {
    const tip = page.getByRole("note");
    await player.startPlacing();
    await expect(tip).toContainText("Drag a ship");
    await expect(player.control("Start battle")).toBeInViewport({ ratio: 1 });
    await player.press("Shuffle");
    await expect(tip).toHaveCount(0);
    await player.press("Start battle");
    await expect(tip).toHaveText("Choose a cell to fire at.");
    await player.fire("E5");
    await expect(tip).toHaveCount(0);

    await player.startPlacing();
    await player.control("Shuffle").waitFor();
    await expect(tip).toHaveCount(0);
    await player.press("Shuffle");
    await player.press("Start battle");
    await expect(player.status).toContainText("Your turn");
    await expect(tip).toHaveCount(0);
  });
});

test("a family game gives either player a head start, and each a colour", async ({ page, player }) => {
  const sea = () => player.board("Enemy waters").evaluate((it) => getComputedStyle(it).getPropertyValue("--sea"));
  await page.goto("./");
  await player.press("Play a friend");
  await player.press(/^Family game/);
  await player.nameFriends();
  await player.choose("Bo");
  await player.press("Quick battle");
  await expect(player.status).toContainText("Your turn, Bo");
  await expect(player.board("Enemy waters").getByRole("gridcell")).toHaveCount(36);
  const weapons = page.getByRole("group", { name: "Weapons" }).getByRole("button", { disabled: false });
  await expect(weapons).toHaveText(["Bomb", "Missile", "Blitz", "Nuke"]);
  const gold = await sea();
  await player.fire("A1");
  await expect(player.status).toContainText("Your turn, Ada");
  await page.reload();
  await expect(weapons).toHaveText(["Bomb", "Missile"]);
  expect(await sea()).not.toBe(gold);
});

test("a challenge is answered with a fleet, and both see who won the duel", async ({ page, player, friend }) => {
  const name = (who: typeof player) => who.page.getByRole("textbox", { name: "Your name" });
  await page.goto("./");
  await player.press("Play a friend");
  await player.press(/^Challenge/);
  await player.type(...ROWS);
  await name(player).fill("Ada");
  await friend.page.goto(await player.take("Copy link"));
  await expect(friend.title).toHaveText("A challenge from Ada");
  await friend.type("J9", "J10", ...ROWS.flatMap(cellsOf));
  await name(friend).fill("Bo");
  await friend.press("Challenge back");
  const answer = ["B1 B5", "D1 D4", "F1 F3", "H1 H3", "J1 J2"];
  await friend.type(...answer);
  await friend.page.reload();

  await page.goto(await friend.take("Copy link"));
  await expect(player.title).toHaveText("An answer from Bo");
  await expect(page.getByText("The score to beat is 19 shots")).toBeVisible();
  await player.type("A1", ...answer.flatMap(cellsOf));
  await expect(player.result).toContainText("Ada wins the challenge");
  await friend.page.goto((await player.take("Copy the result")).split("\n")[1]);
  await expect(friend.result).toContainText("Ada wins the challenge");
  await expect(friend.result).toContainText("Ada took 18 shots, and Bo took 19.");
  await player.press("Play again");
  await expect(player.control("Copy link")).toBeDisabled();
  await friend.review();
  await friend.choose("Bo");
  await friend.shotByShot();
  await expect(friend.status).toContainText("Bo fired at J9");
});

test("a duel without names has the same winner wherever its result is opened", async ({ page, player, friend }) => {
  await page.goto("challenge");
  await player.type(...ROWS);
  await friend.page.goto(await player.take("Copy link"));
  await friend.type("J9", "J10", ...ROWS.flatMap(cellsOf));
  await friend.press("Challenge back");
  const answer = ["B1 B5", "D1 D4", "F1 F3", "H1 H3", "J1 J2"];
  await friend.type(...answer);
  await page.goto(await friend.take("Copy link"));
  await player.type(...answer.flatMap(cellsOf));
  const link = (await player.take("Copy the result")).split("\n")[1];
  await expect(player.result).toContainText("The challenger wins the challengeThe challenger (you) took 17 shots");
  await friend.page.goto(link);
  await expect(friend.result).toContainText(/^The challenger wins the challenge.*the defender \(you\) took 19/);

  const reopened = new Player(await page.context().newPage());
  await reopened.page.goto(link);
  await expect(reopened.result).toContainText(
    "The challenger wins the challengeThe challenger, who sent the first link,",
  );
  await reopened.press("Review");
  await expect(reopened.title).toHaveText("The challenger sank the fleet in 17 shots");
});

test("the head start follows its person when sides are swapped, and into a rematch", async ({ page, player }) => {
  const weapons = page.getByRole("group", { name: "Weapons" }).getByRole("button", { disabled: false });
  await page.goto("friends");
  await player.press(/^Family game/);
  await player.nameFriends();
  await player.choose("Bo");
  await player.press("Swap sides");
  await expect(page.getByRole("textbox", { name: "Player 1" })).toHaveValue("Bo");
  await expect(page.getByRole("radio", { name: "Bo", exact: true })).toBeChecked();
  await page.reload();
  await player.press(/^Family game/);
  await expect(page.getByRole("radio", { name: "Bo", exact: true })).toBeChecked();
  await player.press("Quick battle");
  await expect(player.status).toContainText("Your turn, Bo");
  await expect(weapons).toHaveCount(4);

  await player.resign();
  await player.press("Play again");
  for (const [name, done] of [
    ["Bo", "Fleet ready"],
    ["Ada", "Start battle"],
  ]) {
    await player.press(`I am ${name}`);
    await player.press("Shuffle");
    await player.press(done);
  }
  await expect(player.status).toContainText("Your turn, Bo");
  await expect(weapons).toHaveCount(4);
});

test("the front page and the daily scores keep up with midnight, and with another tab", async ({ page, player }) => {
  const open = async (route: string) => {
    const tab = new Player(await page.context().newPage());
    await tab.page.goto(route);
    return tab;
  };
  await page.clock.setFixedTime("2026-12-24T22:00");
  await page.goto("./");
  await expect(player.control(/^Daily A new/)).toBeVisible();
  const scores = await open("leaderboard#daily");
  const solver = await open("daily#puzzle");
  await solver.skipWarmUp();
  await solver.type(...PUZZLE);
  await expect(player.control("Daily Puzzle done. Now try the battle")).toBeVisible();
  await expect(scores.figure("Day streak")).toHaveText("1");

  await page.clock.setFixedTime("2026-12-25T08:00");
  await expect(player.control("Daily Keep your 1-day streak")).toBeVisible();
  await page.clock.setFixedTime("2026-12-26T08:00");
  await expect(player.control(/^Daily A new/)).toBeVisible();
  await expect(scores.figure("Day streak")).toHaveText("0");
});

test("each control's name holds the words that are written on it", async ({ page, player }) => {
  await page.goto("./");
  await player.control("Play a friend").waitFor();
  expect(await audit(page)).toEqual([]);
  await expect(player.control("Play a friend")).toHaveAccessibleDescription("By link, or here");
});
