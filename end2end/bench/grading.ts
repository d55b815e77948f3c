import { benchmark, report } from "../support/measure";
import { DAILY } from "../support/player";
import { test } from "../support/test";

const SHIPS = DAILY["2026-12-24"];
const CELLS = [..."ABCDEFGHIJ"].flatMap((row) => Array.from({ length: 10 }, (_, column) => row + (column + 1)));
const WATER = CELLS.filter((at) => !SHIPS.includes(at));

// Counting is slowest while every ship is afloat, so this is about the dearest game of 60 shots.
benchmark(() => {
  test("grading a Classic game of 43 misses and then 17 hits", async ({ page, player }) => {
    await page.goto("daily#2026-12-24");
    await player.type(...WATER.filter((_, index) => index % 2 === 0), WATER[1], ...SHIPS);
    const times = [];
    for (let run = 0; run < 7; run++) {
      await page.reload();
      await player.figure("Admiral’s shots").getByText(/\d/).waitFor();
      const watch = await page.evaluateHandle(() => ({
        graded: new Promise<number>((resolve) => {
          const check = (click: Event) =>
            document.querySelector("[aria-busy=false]")
              ? resolve(performance.now() - click.timeStamp)
              : requestAnimationFrame(() => check(click));
          addEventListener("click", check, { once: true, capture: true });
        }),
      }));
      await player.press("Review");
      times.push(await watch.evaluate(({ graded }) => graded));
      await page.goBack();
    }
    report("From Review to the last grade", times);
  });
});
