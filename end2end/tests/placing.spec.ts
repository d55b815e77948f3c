import { cellsOf, centre, type Player, ROWS } from "../support/player";
import { drag, finger, mouse, pen } from "../support/pointers";
import { expect, PHONE, test } from "../support/test";

const own = (player: Player, at: string) => player.cell("Your fleet", at);

/** The middle of one of a docked ship's cells. */
async function segment(player: Player, ship: string, index: number, length: number) {
  const box = await player.docked(ship).locator("svg").boundingBox();
  if (!box) throw new Error(`no ${ship} in the dock`);
  return { x: box.x + (box.width * (index + 0.5)) / length, y: box.y + box.height / 2 };
}

test.beforeEach(({ player }) => player.startPlacing());

test("the grabbed segment lands under the mouse or pen", async ({ page, player }) => {
  await drag(mouse(page), await segment(player, "Carrier", 3, 5), own(player, "B6"));
  await player.expectShip("Carrier", "B3 B7");
  await drag(await pen(page), own(player, "B4"), own(player, "F2"));
  await player.expectShip("Carrier", "F1 F5");
});

test("R and a right-click turn a ship in the air about the grabbed segment", async ({ page, player }) => {
  const pointer = mouse(page);
  await pointer.down(await segment(player, "Battleship", 1, 4));
  await pointer.move(own(player, "E5"));
  await expect(player.status).toHaveText("Battleship at E4–E7: it fits.");
  await page.keyboard.press("r");
  await expect(player.status).toHaveText("Battleship at D5–G5: it fits.");
  for (const ends of ["E4–E7", "D5–G5"]) {
    await page.mouse.down({ button: "right" });
    await page.mouse.up({ button: "right" });
    await expect(player.status).toContainText(ends);
  }
  await pointer.up();
  await player.expectShip("Battleship", "D5 G5");
});

test("the grab holds through scrolling and zooming", async ({ page, player }) => {
  await page.setViewportSize({ width: 900, height: 560 });
  await player.type("C2 C6");
  const pointer = mouse(page);
  await pointer.down(own(player, "C4"));
  await pointer.move(own(player, "D4"));
  await page.mouse.wheel(0, 60);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
  await page.setViewportSize({ width: 1100, height: 600 });
  await pointer.move(own(player, "G7"));
  await pointer.up();
  await player.expectShip("Carrier", "G5 G9");
});

test("an illegal drop says why, and the ship goes back", async ({ page, player }) => {
  await player.type("A1 A5", "C1 C4");
  const pointer = mouse(page);
  for (const [to, reason] of [
    [own(player, "E9"), "The Carrier would be off the board."],
    [own(player, "C3"), "The Carrier would overlap the Battleship."],
    [{ x: 1200, y: 750 }, "The Carrier would be off the board."],
  ] as const) {
    await drag(pointer, own(player, "A1"), to);
    await expect(player.status).toHaveText(reason);
    await player.expectShip("Carrier", "A1 A5");
    await player.expectShip("Battleship", "C1 C4");
  }
});

test("a docked ship turns by R or a right-click, and a ship can be dragged back", async ({ page, player }) => {
  await player.type("A1 A5");
  await player.docked("Destroyer").press("r");
  await drag(mouse(page), await segment(player, "Destroyer", 0, 2), own(player, "E5"));
  await player.expectShip("Destroyer", "E5 F5");
  await player.docked("Cruiser").click({ button: "right" });
  await expect(player.status).toHaveText("The Cruiser will lie across.");
  await drag(mouse(page), own(player, "A2"), player.docked("Submarine"));
  await player.expectShip("Carrier", null);
});

test("a double click on Start battle fires no shot", async ({ page, player }) => {
  await player.press("Shuffle");
  // So that no time passes between the two presses, however busy the machine is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.press("Start battle");
  await player.cell("Enemy waters", "I10").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.clock.resume();
  await player.type("A1");
  await expect(player.status).toContainText("You fire at A1");
  expect(await player.shotsOn("Enemy waters")).toEqual(["A1"]);
});

test("Escape puts a dragged ship back", async ({ page, player }) => {
  await player.type("A1 A5");
  const pointer = mouse(page);
  await pointer.down(own(player, "A1"));
  await pointer.move(own(player, "E1"));
  await expect(player.status).toContainText("E1–E5");
  await page.keyboard.press("Escape");
  await pointer.up();
  await player.expectShip("Carrier", "A1 A5");
});

test("a click selects, a second turns, and a turn at the edge is nudged", async ({ player }) => {
  await player.type("J1 J5");
  await own(player, "J1").click();
  await expect(player.docked("Carrier")).toHaveAttribute("aria-pressed", "true");
  await own(player, "J1").click();
  await player.expectShip("Carrier", "F1 J1");
  await player.press("Rotate");
  await player.expectShip("Carrier", "H1 H5");
  await own(player, "H5").click({ button: "right" });
  await player.expectShip("Carrier", "D5 H5");
});

test("typed ends are placed, or refused by the rule that they break", async ({ player }) => {
  await player.type("a5-a1", "c1,c3");
  for (const [ends, reason] of [
    ["e1 f2", "diagonal"],
    ["j8 j11", "off the board"],
    ["e1 e7", "Wrong length: the Battleship is 4 long, not 7."],
    ["a3 d3", "overlap the Carrier"],
    ["hello", "like B7"],
  ]) {
    await player.type(ends);
    await expect(player.status).toContainText(reason);
  }
  await player.expectShip("Carrier", "A1 A5");
  await player.expectShip("Cruiser", "C1 C3");
});

test("Shuffle, Clear, Undo and Last fleet", async ({ player }) => {
  await expect(player.control("Start battle")).toBeDisabled();
  await player.type(...ROWS);
  await player.press("Shuffle");
  const fleet = () => player.cells("Your fleet", /^[A-Z]/);
  await expect.poll(fleet).not.toEqual(ROWS.flatMap(cellsOf));
  expect(await fleet()).toHaveLength(17);
  await player.press("Clear");
  await player.expectShip("Carrier", null);
  await player.press("Undo");
  await player.press("Undo");
  await player.expectShip("Destroyer", "I1 I2");

  await player.press("Start battle");
  await player.resign();
  await player.press("Play again");
  await player.expectShip("Carrier", null);
  await player.press("Last fleet");
  await player.expectShip("Submarine", "G1 G3");
});

test("a reload keeps the ships placed so far", async ({ page, player }) => {
  await player.type("A1 A5", "C3 F3");
  await page.reload();
  await player.expectShip("Battleship", "C3 F3");
  await player.expectShip("Cruiser", null);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a finger drags without scrolling, and a second finger turns", async ({ page, player }) => {
    await page.setViewportSize({ width: 390, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight), "room to scroll").toBeGreaterThan(640);
    const touch = await finger(page);
    await drag(touch, await segment(player, "Carrier", 0, 5), own(player, "B2"));
    await player.expectShip("Carrier", "B2 B6");
    await touch.down(own(player, "B4"));
    await touch.move(own(player, "F6"));
    await touch.addSecond();
    await touch.up();
    await player.expectShip("Carrier", "D6 H6");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a cancelled touch puts the ship back, and the board still works", async ({ page, player }) => {
    await player.docked("Destroyer").tap();
    await own(player, "C3").tap();
    await player.expectShip("Destroyer", "C3 C4");
    const touch = await finger(page);
    await touch.down(own(player, "C3"));
    await touch.move(await centre(own(player, "H8")));
    await expect(player.status).toContainText("H8–H9");
    await touch.cancel();
    await player.expectShip("Destroyer", "C3 C4");
    await own(player, "C3").tap();
    await own(player, "C3").tap();
    await player.expectShip("Destroyer", "C3 D3");
  });
});
