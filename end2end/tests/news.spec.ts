// News reaches the player on whatever page they are, or when they return.
import type { Page } from "@playwright/test";
import { ChessPlayer } from "../support/chess";
import { chessBetween, company, field, invite, PASSWORD, playChess, test, tokenRefusal } from "../support/online";
import { Player } from "../support/player";
import { Rival } from "../support/rival";
import type { Server } from "../support/server";
import { expect } from "../support/test";

const FOOLS_MATE = "f3 e5 g4 Qh4";
const notice = ({ page }: Player) => page.getByRole("alert");

/** Every request to the API from now on, and every socket. */
function recordTraffic(page: Page) {
  const [requests, sockets]: string[][] = [[], []];
  page.on("request", (request) => request.url().includes("/api/") && requests.push(request.url()));
  page.on("websocket", (socket) => sockets.push(socket.url()));
  return { requests, sockets };
}

/** The player has White against Bo, who plays by script. */
async function chessWithRival(player: Player, server: Server, ...options: string[]) {
  const rival = await Rival.arrive(server, "Bo");
  await rival.join(await invite(player, "Chess", ...options));
  await company(player).getByText("Bo").waitFor();
  return rival;
}

test("a request for a rematch follows the player, who can decline or accept it anywhere", async ({
  page,
  player,
  friend,
}) => {
  await chessBetween(player, friend);
  await playChess([player, friend], FOOLS_MATE);
  await player.press("Review");
  await player.visit("Rules");
  await friend.press("Rematch");
  await expect(notice(player)).toContainText("Chess: Bo would like a rematch.");
  await friend.press("Withdraw");
  await expect(notice(player)).toContainText("Bo no longer wants a rematch.");
  await player.press("Close");
  await expect(notice(player)).toHaveCount(0);

  await friend.press("Rematch");
  await player.press("Decline");
  await expect(notice(friend)).toContainText("Ada declined the rematch.");
  await expect(notice(player)).toHaveCount(0);

  await page.goto("about:blank");
  await friend.press("Rematch");
  await expect(notice(friend)).toContainText("You have asked for a rematch.");
  await page.goto("settings");
  await player.press("Accept");
  await playChess([friend, player], "d4 d5");
  await expect(notice(player)).toHaveCount(0);
});

test("a rematch that is called off says by whom, and the series goes on", async ({ page, player, friend }) => {
  await chessBetween(player, friend);
  await playChess([player, friend], FOOLS_MATE);
  for (const side of [player, friend]) await side.press("Rematch");
  await friend.press("Cancel game");
  await friend.confirm("Yes, cancel it");
  await page.getByText("Bo cancelled it.").waitFor();
  await friend.page.getByText("You cancelled it.").waitFor();
  for (const side of [player, friend]) await side.press("Rematch");
  await playChess([friend, player], FOOLS_MATE);
  await expect(player.result).toContainText("Games won: 1–1");
});

test("a game that ends while one is away is told once, on any page, and is on the leaderboard", async ({
  page,
  player,
  server,
}) => {
  const rival = await chessWithRival(player, server, "3 days");
  await playChess([player], "e4");
  await expect.poll(async () => (await rival.view()).moves).toBe(1);
  await page.goto("about:blank");
  for (const action of ["e5", "say thanks", "resign"]) await rival.act(action);
  for (const route of ["leaderboard#chess", "rules"]) {
    await page.goto(route);
    await expect(notice(player)).toContainText("Chess: You won by resignation. Bo says “Thanks for the game!”");
  }
  await player.press("Close");
  await page.goto("leaderboard#chess");
  await expect(player.rows("Every game")).toHaveText([/Won.*Ada v Bo/]);
  await player.visit("Battleship");
  await player.control("Play a friend").waitFor();
  await expect(page.getByRole("list", { name: "Online games" }).or(notice(player))).toHaveCount(0);
});

test("one's move, a declined draw, a phrase and a calling off all reach a player who is elsewhere", async ({
  page,
  player,
  server,
}) => {
  const rival = await chessWithRival(player, server);
  await playChess([player], "e4");
  await new ChessPlayer(player).news.getByText(/Waiting|thinking|to move/).waitFor();
  await player.press("Offer a draw");
  await page.getByText("You have offered a draw.").waitFor();
  const address = page.url();
  await page.goto("about:blank");
  await rival.act("decline");
  await page.goto(address);
  await expect(company(player)).toContainText("Bo declined the draw.");

  await player.visit("Rules");
  await expect.poll(async () => (await rival.view()).players[0].is_here).toBe(false);
  await rival.act("e5");
  await expect(notice(player)).toHaveText(/^Chess with Bo: It is your move\./);
  await player.press("Go to the game");
  await playChess([player], "d4");

  const other = await chessWithRival(player, server);
  await player.visit("Settings");
  await other.act("call off");
  await expect(notice(player)).toContainText("Chess with Bo: Bo cancelled it.");
});

test("one who comes back is told that it is their move, and of a draw on offer, until they close it", async ({
  page,
  player,
  server,
}) => {
  const rival = await chessWithRival(player, server);
  await playChess([player], "e4");
  await expect.poll(async () => (await rival.view()).moves).toBe(1);
  await page.goto("about:blank");
  await rival.act("e5");
  for (const route of ["rules", "settings"]) {
    await page.goto(route);
    await expect(notice(player)).toHaveText(/^Chess with Bo: It is your move\./);
  }
  await player.press("Close");
  await rival.act("draw");
  await expect(notice(player)).toHaveText(/^Chess: Bo offers a draw\.\s*Go/);

  await player.press("Go to the game");
  await player.press("Accept");
  await player.result.waitFor();
  await page.goto("about:blank");
  await rival.act("say thanks");
  await page.goto("rules");
  await expect(notice(player)).toHaveText(/^Chess: Bo says “Thanks for the game!”/);
});

test("a rematch that is accepted while one is elsewhere takes the first game's place", async ({
  page,
  player,
  server,
}) => {
  const rival = await chessWithRival(player, server);
  await rival.act("resign");
  await player.press("Rematch");
  await expect(notice(player)).toContainText("You have asked for a rematch.");
  await player.visit("Rules");
  await rival.act("rematch");
  await expect(notice(player)).toContainText("The game has begun.");
  rival.game = (await rival.view()).rematch;
  await rival.act("resign");
  await expect(notice(player)).toContainText("You won by resignation.");
  await player.press("Close");
  await player.visit("Battleship");
  await player.control("Play a friend").waitFor();
  await expect(page.locator(".online-games")).toHaveCount(0);
});

test("a stranger's request for a rematch goes when it expires", async ({ page, player, server }) => {
  const rival = await Rival.arrive(server, "Bo");
  await page.goto("lobby");
  await player.press("Find an opponent");
  await rival.meet("battleship");
  await player.press("Cancel game");
  await player.confirm("Yes, cancel it");
  await page.getByText("You cancelled it.").waitFor();
  await player.visit("Rules");
  await rival.act("rematch");
  await expect(notice(player)).toContainText("would like a rematch.");
  await expect(notice(player)).toHaveCount(0, { timeout: 120_000 });
});

test("a sign-in in one tab, however slow, leaves the other in the queue as the same person", async ({
  page,
  player,
  server,
  context,
}) => {
  await server.call("/account", undefined, { name: "Ada", password: PASSWORD });
  await page.goto("lobby");
  await player.press("Find an opponent");
  await expect(player.status).toContainText("Nobody else");
  const { requests } = recordTraffic(page);
  const other = new Player(await context.newPage());
  await other.page.route("**/account/sign-in", async (route) => {
    const refusal = tokenRefusal(page);
    const response = await route.fetch();
    await refusal;
    await route.fulfill({ response });
  });
  await other.page.goto("account");
  await other.choose("Sign in");
  await field(other, "Name").fill("Ada");
  await field(other, "Password").fill(PASSWORD);
  await field(other, "Password").press("Enter");
  await other.page.getByText("You are signed in as Ada.").waitFor();
  const rival = await Rival.arrive(server, "Bo");
  await rival.meet("battleship");
  await company(player).waitFor();
  expect(JSON.stringify((await rival.view()).players)).toContain('"Ada"');
  expect(requests.filter((url) => url.endsWith("/players"))).toEqual([]);
});

test("a place in the queue outlasts a reload and a sign-in", async ({ page, player, server }) => {
  const rival = await Rival.arrive(server, "Bo");
  await server.call("/account", undefined, { name: "Ada", password: PASSWORD });
  await page.goto("lobby");
  await player.press("Find an opponent");
  await expect(player.status).toContainText("Nobody else");
  await page.reload();
  await expect(player.status).toContainText("Nobody else");
  await player.press(/^Account /);
  await player.choose("Sign in");
  await field(player, "Name").fill("Ada");
  await field(player, "Password").fill(PASSWORD);
  await field(player, "Password").press("Enter");
  await page.getByText("You are signed in as Ada.").waitFor();
  await expect(page.getByRole("complementary", { name: "Queue" })).toContainText("In the queue for Battleship");
  await rival.meet("battleship");
  await expect(company(player)).toContainText("Guest");
  expect(JSON.stringify((await rival.view()).players)).toContain('"Ada"');
});

test("one socket serves every page of a tab, and only who is waiting or here is polled", async ({
  page,
  player,
  server,
}) => {
  await page.clock.install();
  const rival = await chessWithRival(player, server, "3 days");
  await page.goto("./");
  await page.waitForResponse(/account\?skip/);
  const { requests, sockets } = recordTraffic(page);
  await player.press("Open");
  await playChess([player], "e4");
  await player.visit("Lobby");
  await player.press("Find an opponent");
  await expect.poll(async () => (await server.call("/lobby")).crowds[0].waiting).toBe(1);
  await player.visit("Battleship");
  await rival.act("e5");
  await expect(page.getByRole("list", { name: "Online games" })).toContainText("Your move");
  await player.press("Stop looking");
  await expect.poll(async () => (await server.call("/lobby")).crowds[0].waiting).toBe(0);
  await page.clock.fastForward(25_000);
  await player.visit("Rules");
  const others = requests.filter((request) => !/\/(lobby\/waiting|people)$/.test(request));
  // The front page may have asked for the club's name before the recording began.
  expect({ others: others.filter((request, place) => place > 0 || !request.endsWith("/club")), sockets }).toEqual({
    others: [],
    sockets: [],
  });
});

test.describe("when the server goes back to a backup", () => {
  test.use({ expectedErrors: /WebSocket connection to .* failed|api\/v1\/(health|account)/ });

  test("open pages go back with it, and play on", async ({ player, chess, friend, server }) => {
    await chessBetween(player, friend);
    await playChess([player, friend], "e4 e5");
    await chess.moves.nth(1).waitFor();
    const restore = await server.backUp();
    await playChess([player, friend], "Nf3 Nc6");
    await chess.moves.nth(3).waitFor();
    await restore();
    for (const side of [player, friend]) await expect(new ChessPlayer(side).moves).toHaveText(["e4", "e5"]);
    await playChess([player, friend], "d4 d5");
  });

  test("a game that ends a second time is told of again", async ({ player, server }) => {
    const rival = await chessWithRival(player, server);
    const restore = await server.backUp();
    await rival.act("resign");
    await player.result.waitFor();
    await player.visit("Rules");
    // Its code must not be on its way when the server stops.
    await expect(player.title).toHaveText("How to play");
    await restore();
    await expect(notice(player)).toContainText("It is your move.");
    await rival.act("resign");
    await expect(notice(player)).toContainText("You won by resignation.");
  });
});
