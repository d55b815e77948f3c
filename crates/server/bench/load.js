// Puts the same load on wardroom-server and on boardgame.io, in turn.
// Usage: node load.js PROGRAM [compare] [distance] [crowd], with the address of an empty PostgreSQL in WARDROOM_TEST_POSTGRES
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { io } from "socket.io-client";
import { FLEETS, guests, many, measure, ourGame, play, processorTime, start } from "./harness.js";

/** @import { Game, Running } from "./harness.js" */

const [program, ...wanted] = process.argv.slice(2);
const POSTGRES = process.env.WARDROOM_TEST_POSTGRES ?? "";
const POSTGRES_FOLDER = new URL(POSTGRES).searchParams.get("host");

/** @param {string} [database] */
async function startOurs(database) {
  // Beside the program, since the temporary folder may be in memory.
  const folder = mkdtempSync(join(dirname(program), "bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return start([
    program,
    "--listen",
    "127.0.0.1:0",
    "--no-rate-limit",
    "--site",
    folder,
    "--database",
    database ?? join(folder, "games.db"),
  ]);
}

/**
 * Two nodes. Their usage is added up, with PostgreSQL's processor time but not its memory.
 * @returns {Promise<Running>}
 */
async function startTwo(url = POSTGRES) {
  const nodes = [await startOurs(url), await startOurs(url)];
  const [master] = readFileSync(`${POSTGRES_FOLDER}/data/postmaster.pid`, "utf8").split("\n");
  const workers = () => readFileSync(`/proc/${master}/task/${master}/children`, "utf8").trim().split(" ");
  // For each to learn of the other.
  await sleep(2000);
  return {
    addresses: nodes.flatMap((node) => node.addresses),
    async usage() {
      const [one, other] = await Promise.all(nodes.map((node) => node.usage()));
      const cpu = workers().reduce((sum, pid) => sum + processorTime(pid), one.cpu + other.cpu);
      return { cpu, mebibytes: one.mebibytes + other.mebibytes };
    },
    stop: async () => void (await Promise.all(nodes.map((node) => node.stop()))),
  };
}

/** @type {(addresses: string[], number: number) => Promise<Game>} */
async function peerGame([address], number) {
  const id = `game-${number}`;
  /** @type {((moves: number) => void)[]} */
  const hear = [];
  const sockets = await Promise.all(
    [0, 1].map(async (seat) => {
      const socket = io(`${address}battleship`, { transports: ["websocket"], forceNew: true, reconnection: false });
      socket.on("update", (_, state) => hear[seat]?.(state._stateID));
      await new Promise((synced) => socket.once("sync", synced).emit("sync", id, `${seat}`, undefined, 2));
      return socket;
    }),
  );
  /** @type {Game} */
  const game = {
    moves: 0,
    move() {
      const playerID = `${this.moves % 2}`;
      const action = { type: "MAKE_MOVE", payload: { type: "fire", args: [this.moves >> 1], playerID } };
      sockets[this.moves % 2].emit("update", action, this.moves, id, playerID);
      return new Promise((heard) => (hear[1 - (this.moves % 2)] = (moves) => moves === this.moves + 1 && heard()));
    },
    leave: () => sockets.map((socket) => socket.close()),
  };
  return game;
}

/**
 * Three moves in each game at 200 a second, and then up to 52 in each as fast as they go.
 * @param {string} name
 * @param {Running} server
 * @param {Game[]} games
 */
async function trial(name, server, games) {
  await measure(`${name}, paced`, server, (move) => {
    const begun = performance.now();
    const pace = async (/** @type {Game} */ game, /** @type {number} */ place) => {
      for (const round of [0, 1, 2])
        await sleep(begun + 5 * (place + round * games.length) - performance.now()).then(() => move(game));
    };
    return Promise.all(games.map(pace));
  });
  return flatOut(`${name}, flat out`, server, games, 50);
}

/**
 * @param {string} name
 * @param {Running} server
 * @param {Game[]} games
 * @param {number} inFlight
 */
function flatOut(name, server, games, inFlight) {
  return measure(name, server, (move) => {
    const playOut = async (/** @type {number} */ place) => {
      while (games[place].moves < 52) await move(games[place]);
    };
    return many(games.length, playOut, inFlight);
  });
}

async function compare() {
  const guestsGame = (/** @type {string[]} */ addresses) => ourGame(addresses);
  const peer = () => start([process.execPath, "--expose-gc", join(import.meta.dirname, "peer.cjs")], "SIGUSR2");
  const results = [];
  for (const [name, begin, open] of /** @type {const} */ ([
    ["boardgame.io", peer, peerGame],
    ["Wardroom", startOurs, guestsGame],
    ["Two nodes on PostgreSQL", startTwo, guestsGame],
  ])) {
    const server = await begin();
    const games = await many(1000, (number) => open(server.addresses, number));
    results.push(await trial(name, server, games));
    for (const game of games) game.leave();
    await server.stop();
  }
  const [theirs, one, two] = results;
  console.log(
    `Against boardgame.io: one node ${(one.rate / theirs.rate).toFixed(2)} times the rate,`,
    `in ${(one.mebibytes / theirs.mebibytes).toFixed(2)} of the memory; two nodes ${(two.rate / theirs.rate).toFixed(2)} times`,
  );
}

/** Two nodes reach PostgreSQL through one relay, first with no delay and then with a millisecond each way. */
async function distance() {
  const rates = [];
  for (const delay of ["0", "1"]) {
    const script = join(import.meta.dirname, "relay.js");
    const relay = await start([process.execPath, script, `${POSTGRES_FOLDER}/.s.PGSQL.5432`, delay]);
    const server = await startTwo(`postgres://wardroom@127.0.0.1:${relay.addresses[0]}/postgres`);
    const games = await many(1000, () => ourGame(server.addresses));
    rates.push((await flatOut(`Two nodes, ${delay} ms from PostgreSQL, 200 games in flight`, server, games, 200)).rate);
    for (const game of games) game.leave();
    await server.stop();
    await relay.stop();
  }
  console.log(`With the delay: ${(rates[1] / rates[0]).toFixed(2)} of the rate without`);
}

async function crowd() {
  const server = await startOurs();
  const games = await many(5000, () => ourGame(server.addresses));
  await trial("10,000 connected", server, games.slice(0, 1000));
  const pairs = await many(2000, () => guests(server.addresses[0]));
  await many(100_000, (number) =>
    play(server.addresses[0], pairs[number % pairs.length], [...FLEETS, [0, 1, "resign"]]),
  );
  await trial("The same, after 100,000 games", server, games.slice(1000, 2000));
  for (const game of games) game.leave();
  await server.stop();
}

for (const part of [compare, distance, crowd]) if (wanted.length === 0 || wanted.includes(part.name)) await part();
process.exit();
