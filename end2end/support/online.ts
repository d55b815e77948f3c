import type { Player } from "./player";
import { Server } from "./server";
import { test as base } from "./test";

/** Tests whose site is served by the real server. */
export const test = base.extend<{ server: Server }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new Server();
    await server.open();
    await use(server);
    await server.close();
  },
  baseURL: ({ server }, use) => use(server.address),
});

/** Offers a game with these choices, as Ada, and returns its link. */
export async function invite(host: Player, ...options: string[]) {
  await host.page.goto("./");
  await host.press("Play a friend");
  await host.control("Invite by link").waitFor();
  for (const option of options) await host.choose(option);
  await host.page.getByRole("textbox", { name: "Your name" }).fill("Ada");
  await host.press("Invite by link");
  return host.page.getByRole("textbox", { name: "Invitation link" }).inputValue();
}

export async function join(guest: Player, link: string, name = "Bo") {
  await guest.page.goto(link);
  await guest.page.getByRole("textbox", { name: "Your name" }).fill(name);
  await guest.press("Join");
  await company(guest).waitFor();
}

export const company = ({ page }: Player) => page.getByRole("region", { name: "Players" });

/** Lays a fleet by typing it. */
export async function deploy(player: Player, ...ships: string[]) {
  await player.type(...ships);
  await player.press("Start battle");
}
