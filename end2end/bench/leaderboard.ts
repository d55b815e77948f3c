import { benchmark, report, slowDown, timeToDraw } from "../support/measure";
import { centre } from "../support/player";
import { test } from "../support/test";

const GAMES = 5000;

benchmark(() => {
  test(`opening the leaderboard with ${GAMES} games`, async ({ page, player }) => {
    // Copies of one real win of ordinary length. All are in one league, which is the most to rank.
    await player.quickBattle("Recruit");
    await player.win(28);
    await page.evaluate((games) => {
      const [key, text] = Object.entries(localStorage).find(([key]) => key.includes("/done/")) ?? [];
      const game = JSON.parse(text);
      for (let copy = 1; copy < games; copy++) {
        const id = ((copy * 2654435761) % 2 ** 48).toString(16).padStart(12, "0");
        const date = game.date - copy * 3_600_000;
        localStorage.setItem(`${key?.slice(0, -12)}${id}`, JSON.stringify({ ...game, id, date }));
      }
    }, GAMES);

    const times = [];
    await slowDown(page);
    for (let run = 0; run < 10; run++) {
      await page.goto("./");
      const link = await centre(player.control("Leaderboard").first());
      times.push(await timeToDraw(page, link, "[aria-label='Every game'] td"));
    }
    await player.control(`Show more of ${GAMES}`).first().waitFor();
    report("The leaderboard, first opened after a page load", times);
  });
});
