import type { Player } from "./player";
import { Rival } from "./rival";
import type { Server } from "./server";

/** Sinks today's fleet by firing in reading order. The server knows the date, so no other day's will do. */
export async function sinkDaily(player: Player) {
  await player.page.goto("settings");
  await player.choose("Instant");
  await player.page.goto("daily");
  for (const at of await player.cells("Enemy waters", /^unknown/)) {
    if (await player.result.isVisible()) break;
    await player.type(at);
  }
  await player.result.waitFor();
  const [hits, shots] = [await player.cells("Enemy waters", /^sunk/), await player.shotsOn("Enemy waters")];
  const water = await player.cells("Enemy waters", /^(miss|unknown|water)/);
  const [key] = Object.keys(await player.storage()).filter((key) => key.startsWith("wardroom/battleship/daily/"));
  /** Has someone else sink it in so many shots. */
  const enter = (rival: Rival, count: number) =>
    rival.call("/daily", {
      kind: "battle",
      day: key.split("/").pop(),
      tries: [[...water.slice(0, count - 17), ...hits]],
    });
  return { shots: shots.length, enter };
}

export const guests = (server: Server, count: number) =>
  Promise.all(Array.from({ length: count }, () => Rival.arrive(server, "")));
