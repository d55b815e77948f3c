// Puts the same load on wardroom-server and on boardgame.io, in turn. It reads /proc, so it needs Linux.
// A move is timed from its sending until the opponent has parsed the news of it.
// Usage: node load.js PROGRAM [compare] [crowd], with the address of an empty PostgreSQL in WARDROOM_TEST_POSTGRES
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { io } from "socket.io-client";
import WebSocket from "ws";

/** @typedef {{ moves: number, move(): Promise<void>, leave(): void }} Game */
/** @typedef {{ addresses: string[], usage(): Promise<{ cpu: number, mebibytes: number }>, stop(): Promise<void> }} Running */

const [program, ...wanted] = process.argv.slice(2);
const FLEET = "place A1-A5 C1-C4 E1-E3 G1-G3 J9-J10";
setTimeout(() => process.kill(process.pid), 900_000).unref();

/**
 * In milliseconds.
 * @param {string | number | undefined} pid
 */
function processorTime(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15).map(Number);
  return 10 * (user + system);
}

/**
 * @param {string[]} command
 * @param {NodeJS.Signals} [collect] Has it collect its garbage, before its memory is read.
 * @returns {Promise<Running>}
 */
async function start([name, ...options], collect) {
  const child = spawn(name, options, {
    stdio: ["ignore", "pipe", "ignore"],
    env: { ...process.env, NODE_ENV: "production" },
  });
  process.on("exit", () => child.kill());
  const [line] = await once(child.stdout, "data");
  const read = (/** @type {string} */ file) => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  return {
    addresses: [String(line).trim().replace(/.* /, "")],
    async usage() {
      const cpu = processorTime(child.pid);
      if (collect) await sleep(child.kill(collect) ? 1000 : 0);
      return { cpu, mebibytes: Number(read("status").match(/VmRSS:\s*(\d+)/)?.[1]) / 1024 };
    },
    stop: async () => void (child.kill() && (await once(child, "exit"))),
  };
}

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
async function startTwo() {
  const url = process.env.WARDROOM_TEST_POSTGRES ?? "";
  const nodes = [await startOurs(url), await startOurs(url)];
  const [master] = readFileSync(`${new URL(url).searchParams.get("host")}/data/postmaster.pid`, "utf8").split("\n");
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

/**
 * @param {string} address
 * @param {string} path
 * @param {object} body
 */
async function post(address, path, body, token = "") {
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(`${address}api/v1${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return /** @type {Promise<Record<string, string>>} */ (response.json());
}

/**
 * A game with both seats taken, and these actions made.
 * @param {string} address
 * @param {string[]} tokens
 * @param {[number, number, string][]} actions Each one's seat, number and text.
 */
async function play(address, tokens, actions) {
  const { id, invite } = await post(address, "/games", { game: "battleship" }, tokens[0]);
  await post(address, `/games/${id}/join`, { invite }, tokens[1]);
  for (const [seat, nth, action] of actions) await post(address, `/games/${id}/actions`, { nth, action }, tokens[seat]);
  return id;
}

const guests = (/** @type {string} */ address) =>
  Promise.all([0, 1].map(async () => (await post(address, "/players", {})).token));
/** @type {[number, number, string][]} */
const FLEETS = [
  [0, 0, FLEET],
  [1, 0, FLEET],
];

/**
 * With two nodes, each seat is at its own.
 * @type {(addresses: string[]) => Promise<Game>}
 */
async function ourGame(addresses) {
  const [address] = addresses;
  const tokens = await guests(address);
  const id = await play(address, tokens, FLEETS);
  /** @type {((moves: number) => void)[]} */
  const hear = [];
  const sockets = await Promise.all(
    tokens.map(async (token, seat) => {
      const socket = new WebSocket(`${(addresses[seat] ?? address).replace("http", "ws")}api/v1/events`);
      socket.on("open", () => socket.send(token));
      socket.on("message", (/** @type {Buffer} */ text) =>
        hear[seat]?.(JSON.parse(String(text)).moves - FLEETS.length),
      );
      await once(socket, "message");
      return socket;
    }),
  );
  /** @type {Game} */
  const game = {
    moves: 0,
    move() {
      const [seat, shot] = [this.moves % 2, this.moves >> 1];
      const action = "ABCDEFGHIJ"[Math.floor(shot / 10)] + ((shot % 10) + 1);
      sockets[seat].send(JSON.stringify({ id, nth: shot + 1, action }));
      return new Promise((heard) => (hear[1 - seat] = (moves) => moves === this.moves + 1 && heard()));
    },
    leave: () => sockets.map((socket) => socket.terminate()),
  };
  return game;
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
 * Does `task` for each number below `count`, fifty at a time.
 * @template T
 * @param {number} count
 * @param {(number: number) => Promise<T>} task
 */
async function many(count, task) {
  /** @type {T[]} */
  const results = [];
  const numbers = Array(count).keys();
  const lane = async () => {
    for (const number of numbers) results[number] = await task(number);
  };
  await Promise.all(Array.from({ length: 50 }, lane));
  return results;
}

/**
 * @param {string} name
 * @param {Running} server
 * @param {(move: (game: Game) => Promise<void>) => Promise<unknown>} load
 */
async function measure(name, server, load) {
  /** @type {number[]} */
  const times = [];
  await server.usage();
  const [before, begun] = [await server.usage(), performance.now()];
  await load(async (game) => {
    const sent = performance.now();
    await game.move();
    game.moves++;
    times.push(performance.now() - sent);
  });
  const [seconds, after] = [(performance.now() - begun) / 1000, await server.usage()];
  const [median, slow] = [0.5, 0.99].map((share) =>
    times.sort((a, b) => a - b)[Math.floor(share * times.length)].toFixed(1),
  );
  console.log(
    `${name}: ${Math.round(times.length / seconds)} moves/s; median ${median} ms, 99th percentile ${slow} ms;`,
    `${((after.cpu - before.cpu) / times.length).toFixed(2)} ms of processor a move; ${Math.round(after.mebibytes)} MiB`,
  );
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
  await measure(`${name}, flat out`, server, (move) =>
    many(games.length, async (place) => {
      while (games[place].moves < 52) await move(games[place]);
    }),
  );
}

async function compare() {
  const peer = () => start([process.execPath, "--expose-gc", join(import.meta.dirname, "peer.cjs")], "SIGUSR2");
  for (const [name, begin, open] of /** @type {const} */ ([
    ["boardgame.io", peer, peerGame],
    ["Wardroom", startOurs, ourGame],
    ["Two nodes on PostgreSQL", startTwo, ourGame],
  ])) {
    const server = await begin();
    const games = await many(1000, (number) => open(server.addresses, number));
    await trial(name, server, games);
    for (const game of games) game.leave();
    await server.stop();
  }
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

for (const part of [compare, crowd]) if (wanted.length === 0 || wanted.includes(part.name)) await part();
process.exit();
