import type { Player } from "./player";

export const FLEET = "A1-A5 C1-C4 E1-E3 G1-G3 I1-I2";
export const CLASSIC = { rows: 10, columns: 10, fleet: [5, 4, 3, 3, 2] };
export const ARMED = { ...CLASSIC, weapons: { misses: 9, behind: 6 }, stock: [3, 0] };

type Scene = {
  /** The shots so far, each side's in turn. */
  shots?: string;
  level?: string;
  rules?: object;
  fleets?: string[];
};

/** Stores a battle in its documented format, and opens it at the Normal pace. */
export async function stage(player: Player, { shots = "", level = "hard", rules = CLASSIC, fleets }: Scene) {
  const moves = shots.replace(/(\d+) ?/g, "$1z");
  const game = { version: 1, id: "57a6ed", date: Date.now(), players: { solo: { name: "", level } }, rules, moves };
  await player.page.goto("rules");
  await player.store({
    "wardroom/battleship/open/57a6ed": JSON.stringify({ ...game, fleets: fleets ?? [FLEET, FLEET] }),
  });
  await player.page.goto("play");
  await player.board("Enemy waters").waitFor();
}

/** Two runs of cells, as the shots of a battle. */
export const byTurns = (home: string[], away: string[]) => home.flatMap((at, turn) => [at, away[turn]]).join(" ");
