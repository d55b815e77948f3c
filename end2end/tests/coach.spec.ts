import { cellsOf, DAILY, ROWS } from "../support/player";
import { byTurns, CLASSIC, FLEET, stage } from "../support/staged";
import { expect, test } from "../support/test";

const SHIPS = ROWS.flatMap(cellsOf);
const WATER = [..."BDFHJ"].flatMap((row) => [1, 3, 5, 7, 9].map((column) => row + column));

test("a battle is graded unasked, and its review opens on what it cost", async ({ page, player }) => {
  const shots = ["I1", "I2", "A8", "B9", "B10", "A10", "A9", ...SHIPS.slice(0, 14)];
  await stage(player, { shots: byTurns(shots, WATER) });
  await player.fire("G3");
  await expect(player.figure("Smart shots")).toHaveText(/^\d\d%$/);
  await expect(player.figure("Luck")).toHaveText("Good");
  const accuracy = await player.figure("Smart shots").innerText();

  await player.review();
  await expect(player.figure("Smart shots")).toHaveText(accuracy);
  await expect(page.getByRole("heading", { name: /bad habits cost about \d shots/ })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Your chance of winning: first 5\d%.*last 100%$/ })).toBeVisible();
  await expect(
    page.getByText(/A good player needs about \d\d shots to sink these ships, and 4\d for ships placed/),
  ).toBeVisible();

  await player.press(/No ship could fit there 2 times · cost about 2 shots/);
  await expect(player.status).toHaveText("The gap at A9 is too small: it is 1 long, and the smallest ship left was 3.");
  await player.expectShots("Enemy waters", 6);
  await expect(player.cell("Enemy waters", "A9")).toHaveAccessibleDescription("a weak shot");
  await player.press("Try again");
  await player.fire("A9");
  await expect(player.status).toContainText("Look for a better one");
  await page.keyboard.type("e5");
  await page.keyboard.press("Enter");
  await expect(player.status).toContainText("That is the best on the board");
  await expect(player.control("Try again")).toBeFocused();
  await player.press("Lesson: Count the space");
  await expect(player.title).toHaveText("Count the space");
});

test("a clean game is told so, and shown its best shot", async ({ page, player }) => {
  await stage(player, { shots: byTurns(["E5", "F6", "D4", "G7", "C3"], WATER) });
  await player.resign();
  await player.review();
  await expect(page.getByRole("heading", { name: "Well played" })).toBeVisible();
  await expect(player.moments).toHaveText([/Shot 5 The best of the game.*fired at C3 and hit/]);
  await expect(player.control("Try again")).toHaveCount(0);
});

test("the progress page invites, and then ranks a game that was left before it was graded", async ({
  page,
  player,
}) => {
  const rank = page.getByRole("region", { name: "Your rank" });
  const rung = page.getByRole("listitem").filter({ hasText: "Pip" });
  await page.clock.setFixedTime("2026-12-24T12:00");
  await player.arrive();
  await player.visit("Progress");
  await expect(rank).toContainText("Deckhand8 points more to reach Petty Officer");
  await expect(rung).toContainText("Not played yet");
  await player.press("Play Pip");
  await player.press("Shuffle");
  await player.press("Start battle");
  await player.win();
  await player.visit("Progress");
  await expect(rung).toContainText("Won 1 · lost 0");
  await expect(page.getByRole("img", { name: /^1 game/ })).toBeVisible();

  const daily = { version: 1, day: "2026-12-24", date: 5, shots: DAILY["2026-12-24"].join("") };
  await player.store({ "wardroom/battleship/daily/2026-12-24": JSON.stringify(daily) });
  await page.reload();
  await expect(page.getByRole("img", { name: /^2 games/ })).toBeVisible();
  await expect(rank).toContainText(/Petty Officer.*\d+ of 70 points for smart shots/);
});

test("the Admiral speaks of a habit only once it has seen one", async ({ page, player, workers }) => {
  const fleets = ["A1-A5 J1-J4 A8-A10 J8-J10 E1-F1", FLEET];
  await stage(player, { level: "admiral", fleets });
  await player.resign();
  await workers.finished();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(player.result).not.toContainText("I have noticed");

  const memory = { fleets: Array(6).fill([CLASSIC, fleets[0]]), hunts: [] };
  await player.store({ "wardroom/battleship/memory/": JSON.stringify({ version: 1, memory }) });
  await page.reload();
  await expect(player.result).toContainText(/The Admiral: “I have noticed that .*the same places/);
});

test("an imported game of chess has turning points to try again", async ({ page, player, chess }) => {
  await page.goto("chess");
  await player.press("Import and export");
  await chess.importFile(Buffer.from("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"));
  await player.press("Review");
  await expect(player.moments).toHaveText([/3… Nf6 This allowed checkmate.*It allows Qxf7#/]);
  await expect(page.getByRole("img", { name: /^White’s chances: .*last 100%$/ })).toBeVisible();
  await expect(chess.square("g8")).toHaveAccessibleDescription("the move played");

  await player.press("Try again");
  await chess.click("a7 a6");
  await expect(player.status).toContainText(/a6 leaves 0%/);
  await page.keyboard.type("g6");
  await page.keyboard.press("Enter");
  await expect(player.status).toContainText("g6: that is the best, or as good.");
  await player.press("Try again");
  await player.press("Show the answer");
  await expect(player.status).toContainText("was best");
  await player.press("First");
  await expect(chess.square("e2")).toHaveAccessibleName("e2, white pawn");
  await player.press("Back to the game");
  await expect(chess.moves).toHaveCount(7);

  await player.press("Import and export");
  const shuffling = "1. Kh1 Kh7 2. Kg1 Kg8 3. Kh1 Kh7 4. Kg1 Kg8";
  await chess.importFile(Buffer.from(`[FEN "6k1/8/8/8/8/8/8/QR4K1 w - - 0 1"]\n\n${shuffling} 1/2-1/2`));
  await expect(chess.moves).toHaveCount(8);
  await player.press("Review");
  await expect(page.getByRole("img", { name: /first 100%.*last 50%$/ })).toBeVisible();
});

test("a premove is made when the reply comes, unless it is taken back", async ({ page, chess, workers }) => {
  const release = await workers.hold();
  await chess.start(["Computer", "White", "Cadet"]);
  await chess.type("e4");
  await chess.click("d2 d4");
  await expect(chess.news).toContainText("Premove: d2 to d4");
  await page.keyboard.press("Escape");
  await expect(chess.square("d4")).toHaveAccessibleDescription("");
  await chess.click("g1 f3");
  await expect(chess.square("f3")).toHaveAccessibleDescription("premove");
  release();
  await expect(chess.moves.nth(2)).toHaveText("Nf3");
});

test("the plays missed in Words are there to find again", async ({ page, player, words }) => {
  const turns = [
    ["H8 across HUB", "EIO"],
    ["pass", ""],
  ];
  await words.deal({ racks: ["HARBOUR", "SEAWAGT"], level: "cadet", turns });
  await player.resign();
  await player.press("Review");
  await expect(player.moments).toHaveText([/Turn 1 A play for 96 was there 80 points.*7 letters/]);
  await player.press("Try again");
  for (const [play, verdict] of [
    ["h8 across hurb", "HURB is not in the dictionary."],
    ["h8 across hour", "HOUR scores 16, and the best scores 96."],
    ["h2 across harbour", "HARBOUR scores 96. You found it."],
  ]) {
    await page.getByRole("textbox", { name: "Play to try" }).fill(play);
    await page.keyboard.press("Enter");
    await expect(player.status).toHaveText(verdict);
  }
  await player.press("Try again");
  await words.tile("O").click();
  await words.square("H8").click();
  await words.tile("R").click();
  await words.square("H9").click();
  await player.press("Check");
  await expect(player.status).toContainText("OR scores 4");
});
