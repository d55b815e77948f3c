import { deploy, join, test as online } from "../support/online";
import { type Player, ROWS } from "../support/player";
import { Rival } from "../support/rival";
import { FLEET, stage } from "../support/staged";
import { expect, PHONE, test } from "../support/test";

const line = ({ page }: Player) => page.getByRole("main").locator("q");
const face = ({ page }: Player) => page.locator("[data-mood]");

/** The text on screen that has the largest letters. */
const largestText = ({ page }: Player) =>
  page.getByRole("main").evaluate((main) => {
    const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    const texts: [number, string][] = [];
    while (walker.nextNode()) {
      const { parentElement, textContent } = walker.currentNode;
      if (!parentElement?.checkVisibility() || parentElement.closest(".unseen, .knell")) continue;
      if (textContent?.trim()) texts.push([parseFloat(getComputedStyle(parentElement).fontSize), textContent]);
    }
    return texts.sort(([one], [other]) => other - one)[0][1];
  });

test("the opponent has a name, a level and a face that follows the battle", async ({ page, player }) => {
  await page.clock.install();
  // The computer's next shot can only be A3.
  await stage(player, { shots: "I1 B1 J2 B2 J3 A1 J4 A2" });
  await expect(player.scoreboard).toContainText("Captain Vane Hard · 2 hits");
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.type("J5");
  await page.clock.runFor(300);
  await expect(face(player)).toHaveAttribute("data-mood", "aiming");
  for (const millis of [1000, 1000]) await page.clock.runFor(millis);
  await expect(face(player)).toHaveAttribute("data-mood", "pleased");
  await player.type("I2");
  // Nothing tells of a shot while it is in the air.
  await expect(line(player)).toHaveCount(0);
  await page.clock.runFor(300);
  await expect(face(player)).toHaveAttribute("data-mood", "hit");
  await expect(line(player)).toHaveText("Good shot. I will allow you one.");
});

test("the next game has other lines, a reload the same, and Settings none", async ({ page, player }) => {
  await player.quickBattle("Recruit");
  const greeting = await line(player).innerText();
  await player.win();
  await expect(face(player)).toHaveAttribute("data-mood", "beaten");
  const farewell = await line(player).innerText();
  await page.reload();
  await expect(line(player)).toHaveText(farewell);
  await player.quickBattle();
  await expect(line(player)).not.toHaveText(greeting);

  await player.visit("Settings");
  await page.getByLabel("The computer talks").uncheck();
  await page.goto("play");
  await expect(player.scoreboard).toContainText("Pip Recruit");
  await expect(face(player)).toBeVisible();
  await expect(line(player)).toHaveCount(0);
});

test("chess and Words have characters too", async ({ page, player, chess, words }) => {
  await chess.start(["Lieutenant"], "4k3/8/8/3q4/4P3/8/8/4K3 w - - 0 1");
  await expect(page.getByRole("region", { name: "Black" })).toContainText("Dr Finch Lieutenant");
  await chess.type("exd5");
  await expect(line(player)).toHaveText("I need a bandage.");

  await words.deal({ racks: ["RESTAIN", "QUIZOED"], level: "cadet" });
  await expect(page.getByRole("region", { name: "Scores" })).toContainText("Cook Cadet");
  await player.resign();
  await expect(face(player)).toHaveAttribute("data-mood", "pleased");
  await expect(line(player)).toHaveText("You do the washing-up.");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

  for (const [shots, headline] of Object.entries({
    "J10 J10": "Captain Vane missed",
    "J10 B1": "Missed you. That was close!",
    "J10 A1": "Your Carrier is hit!",
    "A1 J10": "You hit a ship!",
    "I1 J9 I2 J10": "You sank the Destroyer!",
    "J9 I1 J10 I2": "Your Destroyer sank!",
  })) {
    test(`the largest text is “${headline}”`, async ({ player }) => {
      await stage(player, { shots });
      expect(await largestText(player)).toBe(headline);
    });
  }

  test("the battle fills the screen, with the enemy's lengths and a fleet large enough to watch", async ({
    page,
    player,
  }) => {
    await stage(player, { shots: "J10 A1" });
    await expect(page.getByRole("list", { name: "Enemy ships" }).locator("b")).toHaveText(["5", "4", "3", "3", "2"]);
    for (const [height, side] of [
      [720, 160],
      [844, 220],
    ]) {
      await page.setViewportSize({ width: 390, height });
      const own = await player.board("Your fleet").boundingBox();
      expect(own?.width).toBeGreaterThan(side);
      expect(height - Number(own?.y) - Number(own?.height)).toBeLessThan(60);
    }
    await player.type("J10");
    await expect(player.status.getByText("J10 has already been fired at.")).toBeInViewport({ ratio: 1 });
  });
});

online("a battle of days shows the time left for the move, once", async ({ page, player, server }) => {
  const rival = await Rival.arrive(server, "Bo");
  await join(player, await rival.invite({ game: "battleship", clock: { days: 3 } }), "Ada");
  await rival.act(`place ${FLEET}`);
  await deploy(player, ...ROWS);
  await expect(player.clock).toHaveText("3 days left");
  await expect(page.getByText("days left")).toHaveCount(1);
});

test("weapons are one choice from the front page, and sit over their meter", async ({ page, player }) => {
  await page.goto("./");
  await page.getByRole("checkbox", { name: "Weapons" }).check();
  await player.press("Quick battle");
  const [weapons, meter] = ["Weapons", "Next weapon"].map((name) => page.getByRole("group", { name, exact: true }));
  await expect(meter).toHaveText("Missile after 9 more misses in a row");
  const [above, below] = [await weapons.boundingBox(), await meter.boundingBox()];
  expect(below?.x).toBe(above?.x);
  expect(Number(below?.y) - Number(above?.y) - Number(above?.height)).toBeLessThan(10);
});
