import type { Page } from "@playwright/test";
import { ChessPlayer } from "./chess";
import type { Player } from "./player";
import type { Rival } from "./rival";
import { Server } from "./server";
import { test as base, expect } from "./test";

/** Tests whose site is served by the real server. */
export const test = base.extend<{ server: Server }>({
  server: async ({ site }, use) => {
    const server = new Server(site.folder);
    await server.open();
    await use(server);
    await server.close();
  },
  baseURL: ({ server, site }, use) => use(server.address + site.base.slice(1)),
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

export async function chessBetween(white: Player, black: Player, ...options: string[]) {
  await join(black, await invite(white, "Chess", ...options));
}

export const company = ({ page }: Player) => page.getByRole("region", { name: "Players" });

/** Lays a fleet by typing it. */
export async function deploy(player: Player, ...ships: string[]) {
  await player.type(...ships);
  await player.press("Start battle");
}

/** Has each of these play the next of the moves, once the move before has reached them. */
export async function playChess(players: Player[], moves: string) {
  for (const [ply, move] of moves.split(" ").entries()) {
    const chess = new ChessPlayer(players[ply % 2]);
    await chess.news.getByText("Your move.").waitFor();
    await chess.type(move);
    await expect(chess.moves.last()).toContainText(move);
  }
}

export const PASSWORD = "eight bells";

export const field = ({ page }: Player, name: string) => page.getByLabel(name, { exact: true });

/** `answer` says whose the guest's games are. */
export async function signIn(player: Player, name: string, password = PASSWORD, answer?: string) {
  await player.page.goto("account");
  await player.choose("Sign in");
  await field(player, "Name").fill(name);
  await field(player, "Password").fill(password);
  if (answer) await player.choose(answer);
  await player.page.getByRole("main").getByRole("button", { name: "Sign in" }).click();
}

/** Makes an account, and returns its recovery code. */
export async function signUp(player: Player, name: string) {
  await player.page.goto("account");
  await player.page.getByLabel("Name").fill(name);
  await player.page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await player.press("Create account");
  const code = await player.page.getByLabel("Recovery code").inputValue();
  await player.press("I have saved it");
  return code;
}

/** Settles once the page's next socket is told that its token is void. */
export async function tokenRefusal(page: Page) {
  const socket = await page.waitForEvent("websocket");
  await socket.waitForEvent("framereceived", ({ payload }) => payload.includes("unknown_token"));
}

/** The player joins a game of chess as Bo, and the rival resigns it. */
export async function beat(player: Player, rival: Rival, name = "Bo") {
  await join(player, await rival.invite({ game: "chess" }), name);
  await rival.act("e4");
  const chess = new ChessPlayer(player);
  await chess.moves.first().waitFor();
  await chess.type("e5");
  await expect.poll(async () => (await rival.view()).moves).toBe(2);
  await rival.act("resign");
  await player.result.waitFor();
}

/** The rows of one of the lobby's lists. */
export const rowsOf = ({ page }: Player, name: string) => page.getByRole("list", { name }).getByRole("listitem");
