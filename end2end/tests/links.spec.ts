import { cellsOf, ROWS } from "../support/player";
import { expect, test } from "../support/test";

const NAME = "<img src=x> & Zoë";

test("a replay link opens the review in another browser, and touches nothing there", async ({
  page,
  player,
  friend,
}) => {
  await page.goto("settings");
  await page.getByRole("textbox", { name: "Name" }).fill(NAME);
  await player.quickBattle("Recruit");
  await player.win(3);
  await player.review();
  const link = await player.take("Copy replay link");
  expect(link.length).toBeLessThan(500);

  await friend.quickBattle();
  await friend.visit("Rules");
  const before = await friend.storage();
  await friend.page.goto(`${link}).`);
  await friend.graded();
  await expect(friend.title).toHaveText(`${NAME} wins in 20 shots`);
  await expect(friend.figure("Smart shots")).toHaveText((await player.figure("Smart shots").textContent()) ?? "");
  expect(await friend.storage()).toEqual(before);

  const [address, fragment] = link.split("#");
  // No message follows itself, or the one before would pass for it.
  for (const [broken, message] of [
    [fragment.slice(0, 40), "cut short or altered"],
    [`2${fragment.slice(1)}`, "newer version"],
    [fragment.replace(/(?<=^.{20})./, (letter) => (letter === "A" ? "B" : "A")), "cut short or altered"],
    [fragment.repeat(100), "too long"],
    ["%E0%A4%A", "not a link to a game"],
    ["game-0123456789ab", "browser where it was played"],
  ]) {
    await friend.page.goto(`${address}#${broken}`);
    await expect(friend.page.getByText(message)).toBeVisible();
  }
});

test("a friend sinks a challenge through a reload, and sends back the replay", async ({ page, player, friend }) => {
  await page.goto("settings");
  await page.getByRole("textbox", { name: "Name" }).fill(NAME);
  await player.visit("Battleship");
  await player.press("Play a friend");
  await player.press(/^Challenge/);
  await player.type(...ROWS.slice(0, 2));
  await page.reload();
  await player.type(...ROWS.slice(2));
  const link = await player.take("Copy link");
  expect(link).not.toMatch(/A1.?A5|I1.?I2/);

  await friend.page.goto(link.replace("/challenge", "/review"));
  await friend.press("Play it");
  await expect(friend.title).toHaveText(`A challenge from ${NAME}`);
  const ships = ROWS.flatMap(cellsOf);
  await friend.type("J10", ...ships.slice(0, 6));
  await friend.page.reload();
  await friend.expectShots("Enemy waters", 7);
  await friend.type(...ships.slice(6));
  await expect(friend.status).toHaveText(/^All sunk in 18 shots, \d+ fewer than the Admiral/);
  expect(await friend.storage()).toEqual({});

  await page.goto(await friend.take("Copy replay link"));
  await expect(player.title).toHaveText("The player sank the fleet in 18 shots");
  await player.shotByShot();
  await expect(player.status).toContainText("fired at J10 and missed");
});
