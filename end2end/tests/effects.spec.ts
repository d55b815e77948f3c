import type { Page } from "@playwright/test";
import { Camera } from "../support/film";
import { cellsOf } from "../support/player";
import { byTurns, CLASSIC, FLEET, stage } from "../support/staged";
import { expect, PHONE, test } from "../support/test";

const SHIPS = FLEET.split(" ").flatMap(cellsOf);
const WATER = ["B1 B10", "D1 D10", "F1 F10"].flatMap(cellsOf);

const moving = (page: Page) =>
  page.evaluate(() => [...new Set(document.getAnimations().map((it) => (it as CSSAnimation).animationName))]);

test("nothing tells of a shot until it lands, not even of the last", async ({ page, player }) => {
  const camera = await Camera.watch(page);
  await stage(player, { shots: byTurns(SHIPS.slice(0, 16), WATER) });
  await camera.hold();
  const screen = async () =>
    (await page.getByRole("main").ariaSnapshot()).replace(/.*(timer|note).*\n|.*(Your turn|paragraph$).*\n/gm, "");
  await player.cell("Enemy waters", "I2").focus();
  const before = await screen();
  await page.keyboard.press("Enter");
  await camera.advance(200);
  expect(await moving(page)).toContain("fly");
  expect(await screen()).toBe(before);
  await camera.advance(100);
  await expect(player.title).toHaveText("Victory in 17 shots");
  expect(await moving(page)).toEqual(expect.arrayContaining(["explode", "founder", "toll"]));
  await expect(page.getByText("Destroyer sunk")).toBeAttached();
});

test("a shot in the air does not hold up the next", async ({ page, player }) => {
  const camera = await Camera.watch(page);
  await stage(player, { rules: { ...CLASSIC, firing: "streak" } });
  await camera.hold();
  await player.type("A1", "A2", "A3");
  await camera.advance(300);
  expect(await player.shotsOn("Enemy waters")).toEqual(["A1", "A2", "A3"]);
});

test("fires burn until the ship goes down, and rest when the game is left", async ({ page, player }) => {
  const camera = await Camera.watch(page);
  await stage(player, { shots: "I1 J10", level: "recruit", rules: { ...CLASSIC, firing: "single" } });
  await expect.poll(() => moving(page)).toEqual(expect.arrayContaining(["flicker", "smoke"]));
  await camera.hold();
  await camera.advance(31_000);
  await expect.poll(() => moving(page)).toEqual([]);
  await expect(player.cell("Enemy waters", "I1")).toHaveAccessibleName("I1, hit");
});

test("at the Instant pace a sinking is named, and nothing moves", async ({ page, player }) => {
  const camera = await Camera.watch(page);
  await player.quickBattle("Recruit");
  await camera.hold();
  await player.type(...(await player.enemyShips())[4]);
  await expect(page.getByText("Destroyer sunk").first()).toBeVisible();
  expect(await moving(page)).toEqual([]);
});

test("a last ship is announced", async ({ player }) => {
  await stage(player, { shots: byTurns(SHIPS.slice(0, 14), WATER) });
  await expect(player.scoreboard).not.toContainText("Last ship");
  await player.fire("G3");
  await expect(player.status).toContainText("G1–G3. Last ship!");
  await expect(player.scoreboard).toContainText(/Hard.*Last ship!/s);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

  test("being hit jolts the board and buzzes, unless that is switched off", async ({ page, player }) => {
    // Kept in the page, so that none can still be on its way when they are read.
    await page.addInitScript("window.buzzes = []; navigator.vibrate = (pattern) => !!buzzes.push(pattern)");
    const buzzes = () => page.evaluate("buzzes");
    const camera = await Camera.watch(page);
    // The computer's next shots can only be A3 and A4.
    await stage(player, { shots: "J1 B1 J2 B2 J3 A1 J4 A2" });
    await camera.hold();
    const trade = async (at: string) => {
      await player.type(at);
      for (const millis of [300, 500, 300]) await camera.advance(millis);
    };
    await trade("I1");
    expect(await moving(page)).toContain("jolt");
    expect(await buzzes()).toEqual([[90]]);

    await player.visit("Settings");
    await page.getByLabel("Vibration").uncheck();
    await page.goBack();
    await trade("J5");
    await expect(player.cell("Your fleet", "A4")).toHaveAccessibleName("A4, hit Carrier");
    // The jolt comes with the buzz, as the first hit showed.
    expect(await moving(page)).toContain("jolt");
    expect(await buzzes()).toEqual([[90]]);
  });

  test("the typed field is out of sight until a key is pressed", async ({ page, player }) => {
    await player.quickBattle();
    const field = page.getByRole("textbox", { name: "Cell to fire at" });
    const width = () => field.evaluate((it) => it.closest("form")?.clientWidth);
    expect(await width()).toBe(1);
    await page.keyboard.press("b");
    expect(await width()).toBeGreaterThan(80);
  });
});

test("a close win is told, leads to the next level, and is shared with one press", async ({ page, player }) => {
  await stage(player, { shots: byTurns(SHIPS.slice(0, 16), SHIPS), level: "medium" });
  await player.fire("I2");
  await expect(player.result).toContainText("Won by one shot");
  await expect(player.result).toContainText("One more hit would have sunk your last ship.");
  expect(await player.take("Share")).toMatch(/^Won by one shot: Me v Medium.*\n.*review#1-/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await player.press("Next: Captain Vane (Hard)");
  await player.press("Shuffle");
  await player.press("Start battle");
  await expect(player.scoreboard).toContainText("Hard");
  await player.resign();
  await expect(player.result).not.toContainText(/Next:|by one shot/);
  await player.press("Change game");
  await expect(player.control("Hard · Classic · Change")).toBeVisible();
});

test("a share sheet comes first, and raw text only if the clipboard fails too", async ({ page, player }) => {
  await player.quickBattle();
  await player.resign();
  await page.evaluate("navigator.share = async (data) => void (window.shared = data)");
  await player.press("Share");
  await expect.poll(() => page.evaluate("window.shared?.url")).toMatch(/review#1-/);
  await page.evaluate("navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error())");
  await player.press("Share");
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/^You resigned.*\n.*review#1-/);
});
