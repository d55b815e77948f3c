import { expect, test } from "../support/test";

test("a name is any text of up to 24 characters, and stays text", async ({ page, player }) => {
  await page.goto("settings");
  const field = page.getByRole("textbox", { name: "Name" });
  await field.fill("🐙".repeat(30));
  await expect(field).toHaveValue("🐙".repeat(24));
  await expect(player.status.first()).toHaveText("A name holds up to 24 characters.");

  const name = "<img src=x onerror=a()>";
  await field.fill(name);
  await player.quickBattle("Recruit");
  await expect(player.scoreboard).toContainText(name);
  await player.win();
  await player.visit("Leaderboard");
  await expect(player.rows("Best wins")).toContainText([name]);
});

test("the chosen avatar sails into battle", async ({ page, player }) => {
  await page.goto("settings");
  await expect(page.getByRole("group", { name: "Picture" }).getByRole("radio")).toHaveCount(10);
  await player.choose("Whale");
  const whale = await page.locator("label", { hasText: "Whale" }).locator("svg").innerHTML();
  await player.quickBattle();
  expect(await player.scoreboard.locator("svg").first().innerHTML()).toBe(whale);
});

test("the theme follows the device until one is chosen, and is remembered", async ({ page, player }) => {
  const [paper, night] = ["rgb(245, 239, 224)", "rgb(11, 23, 36)"];
  const expectPage = (colour: string) => expect(page.locator("body")).toHaveCSS("background-color", colour);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("settings");
  await expectPage(night);
  await player.choose("Light");
  await expectPage(paper);
  await page.reload();
  await expectPage(paper);
  await page.emulateMedia({ colorScheme: "light" });
  await player.choose("Dark");
  await expectPage(night);
  await player.choose("Automatic");
  await expectPage(paper);
});

for (const [pace, wait] of Object.entries({ Normal: 750, Slow: 1800 })) {
  test(`at the ${pace} pace the reply takes ${wait} ms`, async ({ page, player }) => {
    await page.clock.install();
    await page.goto("settings");
    await player.choose(pace);
    await player.visit("Battleship");
    await page.clock.pauseAt(Date.now() + 60_000);
    await player.press("Quick battle");
    await player.fire("A1");
    await page.clock.runFor(wait - 50);
    await player.expectShots("Enemy waters", 1);
    await expect(player.status.locator("[data-meanwhile]")).toHaveAttribute("data-meanwhile", "Mr Plumb is aiming…");
    await page.clock.runFor(100);
    await expect(player.status.locator("[data-meanwhile]")).toHaveAttribute("data-meanwhile", "Look out!");
    await page.clock.runFor(300);
    await player.expectShots("Your fleet", 1);
  });
}
