import { ChessPlayer } from "../support/chess";
import { company, deploy, rowsOf, test } from "../support/online";
import { hostRoom, standings } from "../support/room";
import { expect } from "../support/test";

test("a connected bot is in the lobby, and one press starts a game that is played to its end", async ({
  page,
  player,
  server,
}) => {
  await page.goto("lobby");
  await expect(page.getByText("None just now.")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Bots" })).toBeHidden();
  await server.connectBot("Hal", "battleship", "--level", "admiral", "--samples", "200", "--no-trials");
  await expect(rowsOf(player, "Bots")).toHaveText(/^Hal \[bot\] Battleship ?Play$/);
  await player.press("Play");
  await expect(company(player)).toContainText("Hal [bot]");
  await player.press("Shuffle");
  await deploy(player);
  await player.trade("A1", "B2");
  await player.press("Resign");
  await player.confirm("Resign");
  await expect(player.result).toContainText("Hal [bot]");
  await player.press("Rematch");
  await player.control("Start battle").waitFor();
  await page.goto("leaderboard");
  await expect(player.rows("Every game").filter({ hasText: "Hal [bot]" })).toHaveCount(1);
});

test("a chess engine answers a move", async ({ page, player, server }) => {
  await server.connectBot("Deep Pawn", "chess", "--level", "cadet");
  await page.goto("lobby");
  await player.press("Play");
  const chess = new ChessPlayer(player);
  await chess.news.getByText("Your move.").waitFor();
  await chess.type("e4");
  await expect(chess.moves).toHaveCount(2);
});

test("bots are ranked by their mean shots, with the error, apart from people", async ({ page, player, server }) => {
  test.slow();
  await server.connectBot("Hal", "battleship", "--level", "medium");
  await expect.poll(async () => (await server.call("/bots")).bots, { timeout: 120_000 }).toHaveLength(1);
  await page.goto("leaderboard#rated");
  await expect(rowsOf(player, "Bots")).toHaveText(/^Hal \[bot\] \d+ trials [3-7]\d\.\d ± \d\.\d$/);
  await expect(rowsOf(player, "Battleship")).toHaveCount(0);
  await page.getByRole("link", { name: "Hal [bot]" }).click();
  await expect(page.getByRole("heading", { name: "Hal [bot]" })).toBeVisible();
  await expect(player.figure("Average shots")).toContainText("±");
});

test("a class's bots hold a knockout once the host lets them in", async ({ page, player, server }) => {
  test.slow();
  const link = await hostRoom(player, "Knockout");
  await player.press("Let bots join");
  await expect.poll(async () => (await server.call(`/rooms/${link.split(/[#-]/).at(-2)}`)).admits_bots).toBe(true);
  await server.connectBot("Hal", "battleship", "--level", "medium", "--join", link);
  await server.connectBot("Robby", "battleship", "--level", "easy", "--join", link);
  await page.getByRole("heading", { name: "2 players" }).waitFor();
  await player.press("Start");
  await player.control("Download results").waitFor();
  await expect(standings(player).filter({ hasText: "[bot]" })).toHaveCount(2);
});
