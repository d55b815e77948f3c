import type { Page } from "@playwright/test";
import { benchmark, note, report } from "../support/measure";
import type { Player } from "../support/player";
import { test } from "../support/test";

declare global {
  var thinking: number[];
}

/** Notes the time from each question to the worker until its answer is back on the page. */
function timeAnswers(page: Page) {
  return page.addInitScript(() => {
    globalThis.thinking = [];
    globalThis.MessageChannel = class extends MessageChannel {
      constructor() {
        super();
        const asked = performance.now();
        this.port1.addEventListener("message", () => thinking.push(performance.now() - asked));
      }
    };
  });
}

/** The player leaves the ships till last, so that the Admiral plays a whole game. */
async function loseSlowly(player: Player) {
  for (const at of [...(await player.enemyWater()), ...(await player.enemyShips()).flat()]) {
    const over = player.control("Play again");
    await over.or(player.status.getByText(/Your turn|Fire again/)).waitFor();
    if (await over.isVisible()) return;
    if (await player.cell("Enemy waters", at).and(player.page.getByLabel("unknown")).isVisible()) await player.type(at);
  }
}

benchmark(() => {
  for (const [war, games] of Object.entries({
    "4×4": 3,
    "7×7": 3,
    Classic: 4,
    "11×11": 3,
    "12×12": 3,
    Russian: 3,
  })) {
    test(`the Admiral's moves in ${war}`, async ({ page, player }) => {
      await timeAnswers(page);
      const times = [];
      let megabytes = 0;
      for (let game = 0; game < games; game++) {
        await player.quickBattle(war, "Admiral");
        await loseSlowly(player);
        times.push(...(await page.evaluate(() => thinking)));
        // Asked to start again, the module gives its exports. Its memory never shrinks.
        const size = `import("./" + self.name + ".js").then((m) => m.default()).then((e) => e.memory.buffer.byteLength)`;
        megabytes = Math.max(megabytes, (await page.workers()[0].evaluate<number>(size)) / 1e6);
      }
      report(war, times, 0.99);
      note(`${war}: the worker's memory reached ${megabytes.toFixed(1)} MB`);
    });
  }
});
