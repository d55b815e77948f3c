import { benchmark, note } from "../support/measure";
import { test } from "../support/test";

/** The position and the time of `scripts/bench chess-speed`. */
const QUESTION = {
  score: ["r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", ""],
  level: "admiral",
  millis: 3000,
  seed: 0,
};

benchmark(() => {
  test("the chess worker's speed and memory", async ({ page, chess }) => {
    await chess.start(["Admiral", "Black"]);
    await chess.moves.first().waitFor();
    const [worker] = page.workers();
    for (let run = 0; run < 3; run++) {
      const { speed, megabytes } = await worker.evaluate<{ speed: number; megabytes: number }>(`(async () => {
      const program = await import("./chess-worker.js");
      const start = performance.now();
      const [, nodes] = JSON.parse(program.reply('choose ${JSON.stringify(QUESTION)}'));
      const speed = nodes / (performance.now() - start) / 1000;
      return { speed, megabytes: (await program.default()).memory.buffer.byteLength / 1e6 };
    })()`);
      note(`${speed.toFixed(2)} million nodes a second; the worker's memory is ${megabytes.toFixed(1)} MB`);
    }
  });
});
