// A school behind one address, under the default limits, on the program that `scripts/serve` runs.
// Usage: node school.js PROGRAM SITE
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { Agent, get } from "node:http";
import { dirname, join } from "node:path";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { many, measure, ourGame, post, start } from "./harness.js";

/** @typedef {{ address: string, files: string[], devices: number, visits: number }} Visits */

/**
 * A first visit with no Brotli: the page, and all that the offline cache holds, six files at a time.
 * @param {Visits} visits
 */
async function visit({ address, files }) {
  const agent = new Agent({ keepAlive: true, maxSockets: 6 });
  const fetchFile = async (/** @type {string} */ file) => {
    const [response] = await once(get(address + file, { agent, headers: { "accept-encoding": "gzip" } }), "response");
    if (response.statusCode !== 200) throw new Error(`${file}: ${response.statusCode}`);
    await finished(response.resume());
  };
  await Promise.all(["", "service-worker.js", ...files].map(fetchFile));
  agent.destroy();
}

/**
 * Moves at 100 a second for as long as something else takes.
 * @param {string} name
 * @param {import("./harness.js").Running} server
 * @param {() => Promise<unknown>} task
 */
async function playDuring(name, server, task) {
  const games = await many(100, () => ourGame(server.addresses));
  const begun = performance.now();
  await measure(name, server, async (move) => {
    let isDone = false;
    const play = async (/** @type {import("./harness.js").Game} */ game, /** @type {number} */ place) => {
      for (await sleep(10 * place); !isDone && game.moves < 170; await sleep(1000)) await move(game);
    };
    await Promise.all([task().then(() => (isDone = true)), ...games.map(play)]);
  });
  console.log(`  It took ${((performance.now() - begun) / 1000).toFixed(1)} s.`);
  for (const game of games) game.leave();
}

async function main() {
  const [program, site] = process.argv.slice(2);
  const folder = mkdtempSync(join(dirname(program), "bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const server = await start([program, "--listen", "127.0.0.1:0", "--site", site, "--database", join(folder, "db")]);
  const [address] = server.addresses;
  const [build] = readFileSync(join(site, "service-worker.js"), "utf8").match(/\{.*\}/) ?? [""];
  // On a thread of their own, so that they do not hold up the players' clients.
  const load = (/** @type {number} */ devices, /** @type {number} */ visits) =>
    once(
      new Worker(import.meta.filename, { workerData: { address, files: JSON.parse(build).files, devices, visits } }),
      "exit",
    );

  await playDuring("Moves while 35 devices load the site", server, () => load(35, 1));
  await playDuring("Moves while 1,000 load it, 40 at a time", server, () => load(40, 25));
  /** @type {string[]} */
  let tokens = [];
  await playDuring("Moves while 1,000 sign up, 50 at a time", server, async () => {
    tokens = await many(1000, async (number) => {
      const login = {
        name: `Pupil ${number.toString(8).replace(/./g, (digit) => "bdhjlmrw"[Number(digit)])}`,
        password: "eight bells",
      };
      return (await post(address, "/account", login, (await post(address, "/players", {})).token)).token;
    });
  });
  const games = await many(500, (number) => ourGame(server.addresses, tokens.slice(2 * number, 2 * number + 2)));
  const play = (/** @type {(game: import("./harness.js").Game) => Promise<void>} */ move) =>
    games.map(async (game, place) => {
      for (await sleep(4 * place); game.moves < 10; await sleep(2000)) await move(game);
    });
  await measure("All 1,000 play, with a move in each game every 2 s", server, (move) => Promise.all(play(move)));
  process.exit();
}

if (isMainThread) {
  await main();
} else {
  const device = async () => {
    for (let visits = 0; visits < workerData.visits; visits++) await visit(workerData);
  };
  await Promise.all(Array.from({ length: workerData.devices }, device));
}
