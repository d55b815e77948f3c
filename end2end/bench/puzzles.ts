import { benchmark, report } from "../support/measure";
import { test } from "../support/test";

/** Presses an element, and gives the milliseconds to the end of the first frame with a new status. */
function timePress(element: HTMLElement) {
  const status = () => document.querySelector("[role=status]")?.textContent;
  const [before, start] = [status(), performance.now()];
  element.click();
  return new Promise<number>((resolve) => {
    const check = () =>
      requestAnimationFrame(() =>
        status() && status() !== before ? setTimeout(() => resolve(performance.now() - start)) : check(),
      );
    check();
  });
}

benchmark(() => {
  test("making and answering puzzles of level 10", async ({ page, player }) => {
    await player.arrive();
    const [made, answered] = [[] as number[], [] as number[]];
    for (let run = 0; run < 40; run++) {
      const tries = { earlier: [["A1"]], shots: [..."ABCDEF"].flatMap((row) => [`${row}1`, `${row}6`]) };
      const course = { steps: 30, solved: 30, tried: 30, puzzle: { level: 1, seed: 1 }, tries };
      await player.store({ "wardroom/battleship/puzzles": JSON.stringify({ version: 1, course }) });
      await page.goto("puzzles");
      made.push(await player.control("Next puzzle").evaluate(timePress));
      // The first shots are the dearest, since the most fleets still fit.
      for (const at of (await player.cells("Enemy waters", /^unknown/)).slice(8, 10)) {
        answered.push(await player.cell("Enemy waters", at).evaluate(timePress));
      }
    }
    report("A new puzzle", made);
    report("An answer", answered);
  });
});
