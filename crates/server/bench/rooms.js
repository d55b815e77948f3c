// Rooms behind one address, under the default limits. Each player has a socket, as a phone would.
// Usage: node rooms.js PROGRAM PART, which is `large`, `many` or `class`.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { many, post, start } from "./harness.js";

/** @typedef {{ type: string, version: number, ends_in: number, game: string | null, round: { number: number } | null, hunt: { target: string[], reveal: { number: number } | null } | null }} RoomView */
/** @typedef {{ type: string, id: string, status: string, seat: number, nth: number, to_act: number[], state: { battle: { seats: { target: string[] }[] } | null } }} GameView */
/** @typedef {{ moves: number[], picks: number[], reveals: Map<string, number>, closes: Map<string, number>, refusals: number }} Times */

const [program, part] = process.argv.slice(2);
/** @returns {Times} */
const noTimes = () => ({ moves: [], picks: [], reveals: new Map(), closes: new Map(), refusals: 0 });

/** @param {string[]} rows */
function anyOpenCell(rows) {
  const cells = rows.flatMap((row, down) =>
    [...row].flatMap((mark, across) => (mark === "." ? "ABCDEFGHIJKL"[down] + (across + 1) : [])),
  );
  return cells[Math.floor(Math.random() * cells.length)];
}

/** Someone who picks within 8 s of a round's start and moves within 3 s of their turn, or if idle only listens. */
class Phone {
  round = 0;
  game = "";
  /** @type {{ nth: number, sent: number } | undefined} */
  move;

  /**
   * @param {string} address
   * @param {string} room
   * @param {string} token
   * @param {Times} times
   * @param {boolean} isIdle
   */
  constructor(address, room, token, times, isIdle) {
    [this.address, this.room, this.token, this.times, this.isIdle] = [address, room, token, times, isIdle];
    this.socket = new WebSocket(`${address.replace("http", "ws")}api/v1/events`);
    this.socket.on("open", () =>
      [
        { token, background: true },
        { type: "room", id: room },
      ].map((message) => this.send(message)),
    );
    this.socket.on("message", (/** @type {Buffer} */ text) => {
      const message = JSON.parse(String(text));
      if (message.type === "room") this.onRoom(message);
      if (message.type === "game") this.onGame(message);
      if (message.type === "error") times.refusals++;
    });
  }

  /** @param {object} message */
  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** @param {RoomView} view */
  onRoom({ round, hunt, game, ends_in }) {
    const [now, { reveals, closes }] = [performance.now(), this.times];
    this.socket.emit("room");
    if (game && game !== this.game) this.send({ type: "watch", id: game });
    this.game = game ?? "";
    if (this.round && hunt?.reveal?.number === this.round) {
      reveals.set(`${this.room} ${this.round}`, now);
      this.round = 0;
    } else if (round && hunt && round.number !== this.round) {
      this.round = round.number;
      // The first to hear has the truest reading of the server's clock.
      const key = `${this.room} ${this.round}`;
      closes.set(key, Math.min(closes.get(key) ?? Infinity, now + ends_in));
      if (!this.isIdle) setTimeout(() => this.pick(round.number, anyOpenCell(hunt.target)), 8000 * Math.random());
    }
  }

  /**
   * @param {number} round
   * @param {string} cell
   */
  async pick(round, cell) {
    const sent = performance.now();
    await post(this.address, `/rooms/${this.room}/picks`, { round, cell }, this.token).catch(
      () => this.times.refusals++,
    );
    this.times.picks.push(performance.now() - sent);
  }

  /** @param {GameView} view */
  onGame({ id, seat, nth, to_act, state }) {
    if (this.move && nth > this.move.nth) {
      this.times.moves.push(performance.now() - this.move.sent);
      this.move = undefined;
    }
    if (this.move || !to_act.includes(seat)) return;
    const move = { nth, sent: 0 };
    this.move = move;
    const act = () => {
      move.sent = performance.now();
      this.send({ id, nth, action: state.battle ? anyOpenCell(state.battle.seats[seat].target) : "place random" });
    };
    setTimeout(act, 3000 * Math.random());
  }
}

/**
 * A room with a projector. One player never picks, so that each round of All hands runs to its end.
 * @param {string} address
 * @param {object} terms
 * @param {number} size
 * @param {Times} times
 */
async function gather(address, terms, size, times) {
  const { token: host } = await post(address, "/players", {});
  const { id, invite } = await post(address, "/rooms", terms, host);
  await once(new Phone(address, id, host, times, true).socket, "room");
  const join = async (/** @type {number} */ number) => {
    const { token } = await post(address, "/players", {});
    await post(address, `/rooms/${id}/join`, { invite, name: `Pupil ${number}` }, token);
    await once(new Phone(address, id, token, times, number === 0).socket, "room");
  };
  await many(size, join, size);
  return () => post(address, `/rooms/${id}/start`, {}, host);
}

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  const [median, slow, worst] = [0.5, 0.99, 1].map((share) =>
    times.sort((a, b) => a - b)[Math.ceil(share * times.length) - 1]?.toFixed(0),
  );
  if (times.length)
    console.log(`  ${name}: median ${median} ms, 99th percentile ${slow} ms, worst ${worst} ms (${times.length})`);
}

/**
 * @param {string} name
 * @param {object[]} rooms The terms of each.
 * @param {number} size
 */
async function run(name, rooms, size) {
  const folder = mkdtempSync(join(dirname(program), "bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const server = await start([program, "--listen", "127.0.0.1:0", "--database", join(folder, "db")]);
  const [times, begun] = [noTimes(), performance.now()];
  const starts = await many(rooms.length, (number) => gather(server.addresses[0], rooms[number], size, times), 1);
  console.log(`${name}\n  All joined in ${((performance.now() - begun) / 1000).toFixed(1)} s.`);
  // Over the length of a round, as rooms that know nothing of each other would.
  await Promise.all(starts.map((begin, place) => sleep((15_000 * place) / starts.length).then(begin)));
  const before = await server.usage();
  await sleep(65_000);
  const { cpu, mebibytes } = await server.usage();
  report("A move, until its answer", times.moves);
  report("A pick, until its answer", times.picks);
  report(
    "A reveal, from the round's end to the last player",
    [...times.reveals].map(([key, last]) => last - Number(times.closes.get(key))),
  );
  console.log(
    `  ${Math.round(mebibytes)} MiB, ${Math.round((cpu - before.cpu) / 650)}% of a core, ${times.refusals} refusals`,
  );
}

const formats = ["all_hands", "arena", "knockout"].map((format) => ({ format }));
if (part === "large") await run("One room of 300 in All hands", [formats[0]], 300);
if (part === "many")
  await run(
    "100 rooms of 30, in the three formats by turns",
    Array.from({ length: 100 }, (_, room) => formats[room % 3]),
    30,
  );
if (part === "class") await run("A room of 30 in each format", formats, 30);
process.exit();
