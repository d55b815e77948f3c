import { benchmark, note, slowDown } from "../support/measure";
import { centre, ROWS } from "../support/player";
import { test } from "../support/test";

benchmark(() => {
  test("tasks over 50 ms while dragging", async ({ page, player }) => {
    await player.startPlacing();
    await player.type(...ROWS);
    const route = await Promise.all(["A3", "J8", "C2", "H9", "E7"].map((at) => centre(player.cell("Your fleet", at))));
    await slowDown(page);
    await page.waitForTimeout(500);
    const longTasks = await page.evaluateHandle(() => {
      const durations: number[] = [];
      new PerformanceObserver((list) => durations.push(...list.getEntries().map((task) => task.duration))).observe({
        type: "longtask",
      });
      return durations;
    });

    const laps = 5;
    for (let lap = 0; lap < laps; lap++) {
      await page.mouse.move(route[0].x, route[0].y);
      await page.mouse.down();
      for (const { x, y } of route.slice(1)) {
        await page.mouse.move(x, y, { steps: 20 });
        await page.keyboard.press("r");
      }
      await page.mouse.up();
      await page.keyboard.press("Control+z");
    }
    note(`Tasks over 50 ms in ${laps} drags of 80 moves: [${await longTasks.jsonValue()}]`);
  });
});
