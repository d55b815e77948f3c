import type { Locator } from "@playwright/test";
import { centre, type Player } from "../support/player";
import { expect, PHONE, test } from "../support/test";

/** Stops the page's clock, so that the time between two presses is exactly what the test says. */
async function freeze({ page }: Player) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

async function tapTwice({ page }: Player, target: Locator, gap: number) {
  const { x, y } = await centre(target);
  await page.touchscreen.tap(x, y);
  await page.clock.runFor(gap);
  await page.touchscreen.tap(x + 3, y - 3);
}

test("a double click on what covers the board fires nothing", async ({ page, player }) => {
  await freeze(player);
  await player.quickBattle();
  await player.fire("A1");
  await player.press("Pause");
  await page.getByText("Press here to continue").first().dblclick();
  for (const [opener, closer] of [
    ["Log", "Close"],
    ["Resign", "Cancel"],
  ]) {
    await player.press(opener);
    await player.control(closer).dblclick();
  }
  await player.fire("J10");
  await expect(player.status).toContainText("You fire at J10");
  expect(await player.shotsOn("Enemy waters")).toEqual(["A1", "J10"]);
});

test("a double click asks to discard a game, and does not answer too", async ({ player, chess }) => {
  await freeze(player);
  await chess.start(["Two players"]);
  await chess.type("e4");
  await chess.start(["Two players"]);
  await player.press("New game");
  await player.control("Discard").dblclick();
  await expect(player.control("Are you sure?")).toBeVisible();
});

test("a held Enter presses once", async ({ page, player }) => {
  await player.quickBattle();
  await player.control("More").focus();
  for (let repeats = 0; repeats < 2; repeats++) await page.keyboard.down("Enter");
  await expect(player.control("Pause")).toBeVisible();
});

test("a notice that arrives moves nothing", async ({ page, player }) => {
  await player.quickBattle();
  const before = await player.board("Enemy waters").boundingBox();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await player.fire("A1");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  expect(await player.board("Enemy waters").boundingBox()).toEqual(before);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

  test("a second tap, a second after a shot, does not fire the friend's", async ({ page, player }) => {
    await freeze(player);
    await player.quickBattle("Sit together");
    await tapTwice(player, player.cell("Enemy waters", "E5"), 1000);
    await expect(player.status).toContainText("Your turn, Player 2");
    await page.clock.runFor(1300);
    await player.cell("Enemy waters", "E6").tap();
    await expect(player.status).toContainText("Player 2 fires at E6");
  });

  test("quick taps on neighbouring cells all count", async ({ player }) => {
    await freeze(player);
    await player.quickBattle("12×12");
    for (const at of ["E5", "E6", "F6"]) await player.cell("Enemy waters", at).tap();
    await player.expectShots("Enemy waters", 3);
  });

  test("a double tap neither lifts a cover nor presses what was under it", async ({ page, player, words }) => {
    await freeze(player);
    await words.deal({ racks: ["HARBOUR", "SEAWAGT"] });
    await tapTwice(player, player.control("I am Ada"), 200);
    await expect(page.getByRole("dialog")).toBeHidden();
    await page.keyboard.type("hub");
    await page.clock.runFor(1000);
    const { x, y } = await centre(player.control(/^Play/));
    await page.touchscreen.tap(x, y);
    // A long name makes the button reach this far.
    await player.control("I am Bo").evaluate((button) => {
      button.style.cssText = "position: fixed; inset: 0";
    });
    await page.clock.runFor(450);
    await page.touchscreen.tap(x, y);
    await expect(player.control("I am Bo")).toBeVisible();
  });

  for (const height of [720, 640, 560]) {
    test(`End turn is in sight and covers no button, ${height} px high`, async ({ page, player }) => {
      await page.setViewportSize({ width: 390, height });
      await player.arrive("Pass the device");
      await player.press("Quick battle");
      await player.press("I am Player 1");
      await player.fire("A1");
      await expect(player.control("End turn")).toBeInViewport({ ratio: 1 });
      const [end, more] = await Promise.all(["End turn", "More"].map((name) => player.control(name).boundingBox()));
      expect((end?.y ?? 0) + (end?.height ?? 0)).toBeLessThanOrEqual(more?.y ?? 0);
    });
  }
});
