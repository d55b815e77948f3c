import { benchmark, note, report } from "../support/measure";
import { test } from "../support/test";

benchmark(() => {
  test("the Admiral's turns in Words, and the worker's memory", async ({ page, player, words }) => {
    // Times each question to a worker, from when it is posted until its answer is back on the page.
    await page.addInitScript(() => {
      const [times, Channel] = [[] as number[], MessageChannel];
      const { postMessage } = Worker.prototype;
      let latest: MessageChannel;
      Object.assign(window, {
        times,
        MessageChannel: class extends Channel {
          constructor() {
            super();
            latest = this;
          }
        },
      });
      Worker.prototype.postMessage = function (...question: [string, never]) {
        const asked = performance.now();
        if (question[0].startsWith("choose")) {
          latest.port1.addEventListener("message", () => times.push(performance.now() - asked));
        }
        postMessage.apply(this, question);
      };
    });
    await page.goto("settings");
    await player.choose("Instant");
    let megabytes = 0;
    for (let game = 0; game < 8; game++) {
      await words.start("Admiral");
      await words.followHints();
      const size = "import('./words-worker.js').then((it) => it.default()).then((it) => it.memory.buffer.byteLength)";
      megabytes = Math.max(megabytes, (await page.workers()[0].evaluate<number>(size)) / 1e6);
    }
    report("A turn", await page.evaluate<number[]>("times"), 0.99);
    note(`The worker's memory is at most ${megabytes.toFixed(1)} MB`);
  });
});
