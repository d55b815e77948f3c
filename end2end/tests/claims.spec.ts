import { readFixture } from "../support/fixtures";
import { chessBetween, company, invite, playChess, test } from "../support/online";
import { expect } from "../support/test";

test("a long absence is offered as a claim, which the server judges", async ({ page, player, chess, friend }) => {
  await page.clock.install();
  await chessBetween(player, friend);
  await playChess([player, friend], "e4 e5 d4");
  await friend.page.close();
  await expect(company(player)).toContainText("Bo is away");
  await expect(player.control("Take the win")).toBeHidden();
  // Only the page's clock moves, so the server knows better.
  await page.clock.fastForward("02:01");
  await player.press("Wait");
  await expect(player.control("Take the win")).toBeHidden();
  await page.clock.fastForward("01:01");
  await player.press("Take the win");
  await expect(chess.news).toContainText("away for long enough");
});

test("among three, the button to end the game says who would win by it", async ({ page, player, words, server }) => {
  await page.clock.install();
  const [id, code] = new URL(await invite(player, "Words", "Race", "Three")).hash.slice(1).split("-");
  const seats = [];
  for (const name of ["Bo", "Cy"]) {
    const { token } = await server.call("/players", undefined, { name });
    await server.call(`/games/${id}/join`, token, { invite: code });
    seats.push((nth: number, action: string) => server.call(`/games/${id}/actions`, token, { nth, action }));
  }
  const [bo, cy] = seats;
  await words.pass();
  await expect(words.turns).toHaveCount(1);
  await bo(0, "pass");
  // Any two tiles that are a word will do. If the rack has none, the claim is a tie.
  const rack: string = (await cy(0, "say hello")).state.rack;
  let hasScored = false;
  for (const word of [...rack].flatMap((first) => [...rack].map((second) => first + second))) {
    hasScored ||= !word.includes("?") && !(await cy(1, word)).error;
  }
  if (!hasScored) await cy(1, "pass");
  await expect(words.turns).toHaveCount(3);
  await words.pass();
  await expect(words.turns).toHaveCount(4);
  await page.clock.fastForward("02:01");
  await expect(page.getByRole("alert")).toContainText(hasScored ? "Cy leads, and would win" : "no outright winner");
  await expect(player.control("End the game")).toBeVisible();
  await expect(player.control("Take the win")).toHaveCount(0);
});

test("a game that was claimed says that the other player left, in each game and its link", async ({ page, player }) => {
  await page.goto("rules");
  await player.store(JSON.parse(readFixture("v1-players-storage.json")));
  await page.goto("chess#game-00000000000c");
  await expect(player.result).toContainText("Black left the game");
  await page.goto("words#game-00000000000d");
  await expect(player.result).toContainText("Bo left the game");
  await page.goto("play#game-00000000000b");
  await expect(player.title).toHaveText("Bo left the game");
  await player.press("Review");
  await page.goto(await player.take("Copy replay link"));
  await expect(page.getByText("Bo left the game")).toBeVisible();
  await page.goto("leaderboard");
  await expect(page.getByRole("main")).not.toContainText("on time");
});
