import { benchmark, report, slowDown, timeToDraw } from "../support/measure";
import { centre } from "../support/player";
import { test } from "../support/test";

benchmark(() => {
  for (const pace of ["Normal", "Instant"]) {
    test(`from click to the shot in the air, or landed, against Hard at the ${pace} pace`, async ({ page, player }) => {
      await page.goto("settings");
      await player.choose(pace);
      await page.goto("./");
      await player.choose("Hard");
      await player.press("Quick battle");
      const targets = [...(await player.enemyWater()).slice(0, 14), ...(await player.enemyShips()).slice(2).flat()];
      const points = await Promise.all(targets.map((at) => centre(player.cell("Enemy waters", at))));
      await slowDown(page);

      const times = [];
      for (const [index, point] of points.entries()) {
        const cell = `[aria-label^='${targets[index]},']:not([aria-label$=unknown])`;
        const marked = `.enemy .shell, [aria-label='Enemy waters'] ${cell}`;
        times.push(await timeToDraw(page, point, marked));
      }
      report(`A shot (${pace})`, times);
    });
  }
});
