// Starting a server, playing on it, and timing its moves. It reads /proc, so it needs Linux.
// A move is timed from its sending until the opponent has parsed the news of it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

/** @typedef {{ moves: number, move(): Promise<void>, leave(): void }} Game */
/** @typedef {{ addresses: string[], usage(): Promise<{ cpu: number, mebibytes: number }>, stop(): Promise<void> }} Running */

const FLEET = "place A1-A5 C1-C4 E1-E3 G1-G3 J9-J10";
process.setMaxListeners(0);
setTimeout(() => process.kill(process.pid), 900_000).unref();

/**
 * In milliseconds.
 * @param {string | number | undefined} pid
 */
export function processorTime(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15).map(Number);
  return 10 * (user + system);
}

/**
 * @param {string[]} command
 * @param {NodeJS.Signals} [collect] Has it collect its garbage, before its memory is read.
 * @returns {Promise<Running>}
 */
export async function start([name, ...options], collect) {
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

/**
 * @param {string} address
 * @param {string} path
 * @param {object} body
 */
export async function post(address, path, body, token = "") {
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
export async function play(address, tokens, actions) {
  const { id, invite } = await post(address, "/games", { game: "battleship" }, tokens[0]);
  await post(address, `/games/${id}/join`, { invite }, tokens[1]);
  for (const [seat, nth, action] of actions) await post(address, `/games/${id}/actions`, { nth, action }, tokens[seat]);
  return id;
}

export const guests = (/** @type {string} */ address) =>
  Promise.all([0, 1].map(async () => (await post(address, "/players", {})).token));
/** @type {[number, number, string][]} */
export const FLEETS = [
  [0, 0, FLEET],
  [1, 0, FLEET],
];

/**
 * With two nodes, each seat is at its own.
 * @param {string[]} addresses
 * @param {string[]} [players] Their tokens, unless they are new guests.
 * @returns {Promise<Game>}
 */
export async function ourGame(addresses, players) {
  const [address] = addresses;
  const tokens = players ?? (await guests(address));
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

/**
 * Does `task` for each number below `count`, in so many lanes at once.
 * @template T
 * @param {number} count
 * @param {(number: number) => Promise<T>} task
 */
export async function many(count, task, lanes = 50) {
  /** @type {T[]} */
  const results = [];
  const numbers = Array(count).keys();
  const lane = async () => {
    for (const number of numbers) results[number] = await task(number);
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  return results;
}

/**
 * @param {string} name
 * @param {Running} server
 * @param {(move: (game: Game) => Promise<void>) => Promise<unknown>} load
 * @returns {Promise<{ rate: number, mebibytes: number }>}
 */
export async function measure(name, server, load) {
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
  return { rate: times.length / seconds, mebibytes: after.mebibytes };
}
