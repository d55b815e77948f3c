import type { Page } from "@playwright/test";
import { expect, test } from "../support/test";

const CONTROL = 2;

/** Presses the key at a place on the keyboard, on a layout where it gives this character. */
async function press(page: Page, code: string, key: string, modifiers = 0) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, modifiers, text: modifiers ? "" : key });
  await browser.send("Input.dispatchKeyEvent", { type: "keyUp", code, key, modifiers });
}

for (const [layout, turn, undo] of [
  ["Russian", ["KeyR", "к"], ["KeyZ", "я"]],
  ["Hebrew", ["KeyR", "ר"], ["KeyZ", "ז"]],
  ["AZERTY", ["KeyR", "r"], ["KeyW", "z"]],
  ["Dvorak", ["KeyO", "r"], ["Slash", "z"]],
] as const) {
  test(`a ship is turned, and the turn undone, on the ${layout} layout`, async ({ page, player }) => {
    await player.startPlacing();
    await player.type("A1 A5");
    await player.cell("Your fleet", "A1").hover();
    await press(page, turn[0], turn[1]);
    await player.expectShip("Carrier", "A1 E1");
    await press(page, undo[0], undo[1], CONTROL);
    await player.expectShip("Carrier", "A1 A5");
  });
}

test("a Latin layout's other letter in the place of R turns nothing", async ({ page, player }) => {
  await player.startPlacing();
  await player.type("A1 A5");
  await player.cell("Your fleet", "A1").hover();
  await press(page, "KeyR", "p");
  await expect(page.getByRole("textbox")).toHaveValue("p");
  await player.expectShip("Carrier", "A1 A5");
});

test("a move is typed, from anywhere, in characters that look the same", async ({ page, player, chess }) => {
  await player.quickBattle("Recruit");
  await press(page, "KeyD", "В");
  await player.type("7");
  await expect(player.status).toContainText("You fire at B7");
  await press(page, "KeyC", "Ｃ");
  await press(page, "Digit3", "３");
  await page.keyboard.press("Enter");
  await expect(player.status).toContainText("You fire at C3");

  await chess.start(["Two players"]);
  await chess.square("a1").focus();
  await press(page, "KeyT", "е");
  await page.keyboard.type("4\n");
  await expect(chess.moves).toHaveText(["e4"]);
});

test("tiles are laid by the keys' Latin letters on a Russian layout", async ({ page, words }) => {
  await words.deal({ racks: ["RESTAIN", "QUIZOED"], level: "cadet" });
  for (const [place, key] of ["Rк", "Eу", "Sы", "Tе"]) await press(page, `Key${place}`, key);
  await expect(words.news).toContainText("REST:");
});
