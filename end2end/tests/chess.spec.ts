import { readFile } from "node:fs/promises";
import { drag, finger, mouse } from "../support/pointers";
import { expect, PHONE, test } from "../support/test";

const FRIENDS = ["Two players"];
const ODD = "r3k3/6P1/8/3pP3/8/8/8/R3K2R w KQq d6 0 20";

test("a move is made by drag, clicks, keys or typing, and is shown", async ({ page, chess }) => {
  await chess.start(FRIENDS);
  await drag(mouse(page), chess.square("e2"), chess.square("e4"));
  await chess.click("f7");
  await expect(chess.square("f5")).toHaveAccessibleDescription("legal move");
  await chess.click("f6");
  await chess.square("d2").focus();
  for (const key of ["Enter", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.type("a7a6");
  await page.keyboard.press("Enter");
  await chess.type("Qh5");
  await expect(chess.moves).toHaveText(["e4", "f6", "d4", "a6", "Qh5+"]);
  await expect(chess.square("e8")).toHaveAccessibleDescription("in check");
  await expect(chess.square("h5")).toHaveAccessibleName("h5, white queen");
  await expect(chess.square("d1")).toHaveAccessibleDescription("last move");

  await drag(mouse(page), chess.square("b7"), chess.square("b5"));
  await expect(chess.news).toContainText("would leave the king in check");
  await expect(chess.moves).toHaveCount(5);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags and taps, with the board flipped too", async ({ page, player, chess }) => {
    await chess.start(FRIENDS);
    await drag(await finger(page), chess.square("g1"), chess.square("f3"));
    await player.press("Flip");
    await expect(chess.board.getByRole("gridcell").first()).toHaveAccessibleName("h1, white rook");
    await chess.square("d7").tap();
    await chess.square("d5").tap();
    await expect(chess.moves).toHaveText(["Nf3", "d5"]);
  });
});

test("en passant, castling and a choice of promotion, from a FEN", async ({ page, player, chess }) => {
  await chess.start(FRIENDS, ODD);
  await chess.click("e5 d6 e8 a8 g7 g8");
  await player.press("Cancel");
  await chess.click("g7 g8");
  await player.press("Knight");
  await expect(chess.moves).toHaveText(["exd6", "O-O-O", "g8=N"]);
  await expect(page.getByRole("region", { name: "White" }).getByRole("img")).toHaveAccessibleName("Captured: pawn");

  await player.press("New game");
  await page.getByLabel("Start from a position").fill("8/8/8/8/8/8/8/K7 w - -");
  await player.press("Start");
  await expect(page.getByRole("alert")).toContainText("king");
  await player.press("Cancel");
  await expect(chess.moves).toHaveCount(3);
});

test("a mate is ranked, reopened and exported; one with an undo is not ranked", async ({ page, player, chess }) => {
  await chess.start(FRIENDS);
  await chess.type("f3 e5 g4 Qh4");
  await expect(chess.news).toHaveText("Black wins by checkmate.");
  await player.press("Play again");
  await chess.type("e4");
  await player.press("Undo");
  await player.confirm("Yes, help me");
  await chess.type("f4 e6 g4 Qh4");
  await player.press("See scores");
  await expect(player.rows("Best wins")).toHaveCount(1);
  await expect(player.rows("Every game").first()).toContainText("not ranked");

  await player.rows("Best wins").getByRole("link", { name: "Review" }).click();
  await player.press("First");
  await page.keyboard.press("ArrowRight");
  await expect(chess.square("f3")).toHaveAccessibleName("f3, white pawn");
  await expect(chess.square("e7")).toHaveAccessibleName("e7, black pawn");
  await player.press("Import and export");
  const download = page.waitForEvent("download");
  await player.press("Download PGN");
  expect(await readFile(await (await download).path(), "utf8")).toContain("1. f3 e5 2. g4 Qh4# 0-1");
});

test("a series is counted for friends with names, since the colours change hands", async ({ page, player, chess }) => {
  const white = page.getByRole("region", { name: "White" });
  await chess.start(FRIENDS);
  await chess.type("f3 e5 g4 Qh4");
  await player.press("Play again");
  await expect(chess.moves).toHaveCount(0);
  await expect(white).not.toContainText("win");

  await player.press("New game");
  await page.getByRole("textbox", { name: "Black" }).fill("Bo");
  await player.press("Start");
  await chess.type("f3 e5 g4 Qh4");
  await player.press("Play again");
  await expect(white).toContainText("Bo · 1 win");
});

test("draws come by repetition and by agreement", async ({ player, chess }) => {
  await chess.start(FRIENDS);
  await chess.type("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
  await expect(chess.news).toHaveText("A draw by the same position three times.");
  await player.press("Play again");
  await player.press("Draw");
  await player.confirm("We agree");
  await expect(chess.news).toHaveText("A draw by agreement.");
});

test("the computer plays either colour, gives hints, and resumes after a reload", async ({ page, player, chess }) => {
  await chess.start(["Admiral", "Black"]);
  await expect(chess.moves).toHaveCount(1);
  await expect(chess.news).toContainText("Your move");
  await expect(chess.board.getByRole("gridcell").first()).toHaveAccessibleName(/^h1/);
  await chess.type("h6");
  await page.reload();
  await expect(chess.moves).toHaveCount(3);
  await player.press("Undo");
  await player.confirm("Yes, help me");
  await expect(chess.moves).toHaveCount(1);

  await chess.start(["Recruit", "White"], "6k1/5ppp/8/8/8/8/8/R3K3 w - -");
  await player.press("Hint");
  await expect(chess.news).toContainText("Hint: Ra8#");
  await chess.click("a1 a8");
  await expect(chess.news).toHaveText("You win by checkmate.");
});

test("an undo cancels the computer's thinking, and its answer never comes", async ({
  page,
  player,
  chess,
  workers,
}) => {
  await page.goto("settings");
  await player.choose("Instant");
  const release = await workers.hold();
  await chess.start(["Admiral", "White"], ODD);
  await chess.type("Kd1");
  await workers.asked();
  await player.press("Undo");
  release();
  await workers.finished();
  await expect(chess.moves).toHaveCount(0);
  await chess.type("Rh8");
  await expect(chess.moves).toHaveText(["Rh8+", /^K/]);
});

test("the clocks gain their increment, stop out of sight, and end the game", async ({ page, player, chess }) => {
  const clock = (side: string) => page.getByRole("timer", { name: `${side}’s clock` });
  await page.clock.install();
  await chess.start([...FRIENDS, "3+2"]);
  await page.clock.pauseAt(Date.now() + 600_000);
  await chess.type("e4");
  await page.clock.fastForward(30_000);
  await chess.type("e5");
  await expect(clock("Black")).toHaveText("2:32");
  await page.clock.fastForward(10_000);
  await player.setHidden(true);
  await page.clock.fastForward(600_000);
  await player.setHidden(false);
  await expect(clock("White")).toHaveText("2:50");
  await page.clock.fastForward(171_000);
  await expect(chess.news).toHaveText("Black wins on time.");
});

test("two tabs share one game", async ({ context, chess }) => {
  await chess.start(FRIENDS);
  await chess.type("e4");
  const other = await context.newPage();
  await other.goto("chess");
  await other.getByRole("textbox", { name: "Your move" }).fill("c5");
  await other.keyboard.press("Enter");
  await expect(chess.moves).toHaveText(["e4", "c5"]);
});

test("PGN is imported as people save it, and a bad file leaves the game alone", async ({ page, player, chess }) => {
  await chess.start(FRIENDS);
  await chess.type("d4");
  await player.press("Import and export");
  const news = page.getByRole("dialog").getByRole("status");
  await chess.importFile(Buffer.from("1. e4 e5 *\n\n1. e4 e5 2. Ke3 *"));
  await expect(news).toContainText(/game 2.*Ke3.*untouched/i);
  await chess.importFile(Buffer.alloc(6_000_000, "1. e4 "));
  await expect(news).toContainText("5 MB");
  await expect(page.getByLabel("This game’s PGN")).toHaveValue(/1\. d4 \*/);

  const games = '1. c4 *\r\n\r\n[White "<b>Zoë"]\r\n\r\n1. e4 {best} e5 (1... c5 $1) 2. Nf3 Nc6 3. Bc4 Bc5 4. 0-0 1-0';
  await chess.importFile(Buffer.from(games, "latin1"));
  await page.getByRole("combobox", { name: "Game" }).selectOption({ index: 1 });
  await player.press("Open game");
  await page.reload();
  await expect(page.getByRole("region", { name: "White" })).toContainText("<b>Zoë");
  await expect(chess.moves.last()).toHaveText("O-O");

  await player.press("New game");
  await player.press("Resume");
  await expect(chess.moves).toHaveText(["d4"]);
});

test.describe("when the worker cannot start", () => {
  test.use({ expectedErrors: /^TypeError: Failed to fetch\n.*chess-worker\.js/ });

  test("the page says so, and can try again", async ({ page, context, player, chess }) => {
    await context.route("**/chess-worker_bg.wasm", (route) => route.abort());
    await chess.start(["Black"]);
    await expect(page.getByRole("alert")).toContainText("could not start");
    await context.unrouteAll();
    await player.press("Retry");
    await expect(chess.moves).toHaveCount(1);
  });
});

test("Battleship fetches nothing of chess", async ({ player, chess, host }) => {
  await player.quickBattle("Admiral");
  await player.trade("A1", "A2");
  expect(host.statuses(/chess/)).toEqual([]);
  await chess.start(["Black"]);
  await expect(chess.moves).toHaveCount(1);
  expect(host.statuses(/chess.*\.wasm$/)).toContain(200);
});

test("a mate can be taken back, and reviewing it leaves the new game in hand", async ({ player, chess }) => {
  await chess.start(FRIENDS);
  await chess.type("f3 e5 g4 Qh4");
  await player.press("Undo and continue");
  await chess.type("Nc6");
  await player.page.goto("leaderboard#chess");
  await player.rows("Every game").getByRole("link", { name: "Review" }).click();
  await expect(chess.news).toHaveText("Black wins by checkmate.");
  await player.visit("Chess");
  await expect(chess.moves).toHaveText(["f3", "e5", "g4", "Nc6"]);
});

test("a file's good games open beside a bad one, and the game in hand is a press away", async ({
  page,
  player,
  chess,
}) => {
  await chess.start(["Two players"]);
  await chess.type("c4");
  await player.press("Import and export");
  await chess.importFile(
    Buffer.from('Club night\n\n[White "O\x92Neil"]\n1. e4 1/2\n\n[Event "B"]\n1. d4 Z0 *', "latin1"),
  );
  await expect(page.getByRole("dialog")).toContainText(/1 other could not be read. Game 2, .*null move/);
  await expect(page.getByRole("dialog").getByRole("option")).toHaveText([/O’Neil v Black · 1\/2-1\/2/]);
  await player.press("Open game");
  await player.press("Back to your game");
  await expect(chess.moves).toHaveText(["c4"]);
});

test("resigning to a lone king is a draw, and touching the board leaves the result", async ({
  page,
  player,
  chess,
}) => {
  await chess.start(["Two players"], "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
  await player.press("Resign");
  await expect(page.getByRole("dialog")).toContainText("count as a draw");
  await player.confirm("Resign");
  await chess.click("a1 a8");
  await expect(chess.news).toHaveText("A draw by resignation, with too little left to mate.");
});

test("either friend may resign, whoever is to move", async ({ player, chess }) => {
  await chess.start(["Two players"]);
  await player.press("Resign");
  await player.choose("Black");
  await player.confirm("Resign");
  await expect(chess.news).toHaveText("White wins by resignation.");
});
