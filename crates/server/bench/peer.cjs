// A bare Battleship on boardgame.io, which keeps its games in memory. It prints its address as ours does.
const { Server } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const SHIPS = [0, 1, 2, 3, 4, 20, 21, 22, 23, 40, 41, 42, 60, 61, 62, 98, 99];

/**
 * @param {{ G: { ships: number[][], shots: [number, boolean][][] }, playerID: string }} state
 * @param {number} cell
 */
function fire({ G, playerID }, cell) {
  const own = G.shots[Number(playerID)];
  if (own.some(([earlier]) => earlier === cell)) return INVALID_MOVE;
  own.push([cell, G.ships[1 - Number(playerID)].includes(cell)]);
  return undefined;
}

const battleship = {
  name: "battleship",
  setup: () => ({ ships: [[...SHIPS], [...SHIPS]], shots: [[], []] }),
  moves: { fire: { move: fire, client: false } },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  /** @param {{ G: { ships: number[][], shots: unknown }, playerID: string | null }} state */
  playerView: ({ G, playerID }) => ({ ships: G.ships[Number(playerID)], shots: G.shots }),
};

// Koa takes an address where boardgame.io's types allow only a port.
const port = /** @type {never} */ ({ host: "127.0.0.1", port: 0 });
Server({ games: [battleship], origins: [/127\.0\.0\.1/] })
  .run({ port })
  .then(({ appServer }) => /** @type {import("node:net").AddressInfo} */ (appServer.address()))
  .then(({ port }) => console.log(`http://127.0.0.1:${port}/`));
process.on("SIGUSR2", () => globalThis.gc?.());
