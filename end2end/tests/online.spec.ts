import { readFile } from "node:fs/promises";
import { audit } from "../support/audit";
import { ChessPlayer } from "../support/chess";
import { Host, nestedBuild } from "../support/host";
import { chessBetween, company, deploy, invite, join, playChess, test } from "../support/online";
import { cellsOf, Player } from "../support/player";
import { expect, PHONE } from "../support/test";
import { WordsPlayer } from "../support/words";

const SHIPS = ["A1 A3", "C1 C2"];
const DROPPED = /WebSocket connection to .* failed|api\/v1\/(health|account)/;

async function shoot(player: Player, at: string) {
  await player.status.getByText("Your turn").waitFor();
  await player.fire(at);
  await expect(player.status).toContainText(`You fire at ${at}`);
}

/** A phrase shows for only a few seconds, so all that the strip of players shows from now on is recorded. */
async function recordPhrases(player: Player) {
  const seen = await company(player).evaluateHandle((strip) => {
    const texts: string[] = [];
    const options = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => texts.push(strip.textContent)).observe(strip, options);
    return texts;
  });
  return async () => (await seen.jsonValue()).join();
}

test("two friends play a battle by link, and keep it", async ({ page, player, friend, server, browser }) => {
  const link = await invite(player, "4×4", "5 min");
  await player.type(SHIPS[0]);
  await page.reload();
  await deploy(player, SHIPS[1]);
  await expect(player.title).toHaveText("Your fleet is ready");

  // As a chat does, to make its preview.
  expect(await (await fetch(link)).text()).toContain('og:title" content="Join my game on Wardroom"');
  await join(friend, link, "<b>Bo</b>");
  await expect(company(player)).toContainText("<b>Bo</b> is here");
  await deploy(friend, ...SHIPS);
  await shoot(player, "A1");
  await expect(friend.cell("Your fleet", "A1")).toHaveAccessibleName("A1, hit Cruiser");
  await expect(friend.page.getByRole("timer")).toHaveCount(2);
  await expect(friend.control(/^(Hint|Pause)$/)).toHaveCount(0);

  const watcher = new Player(await browser.newPage());
  await watcher.page.goto(page.url());
  await expect(company(watcher)).toContainText("You are watching");
  await expect(watcher.page.getByRole("gridcell", { name: /Cruiser|Destroyer|water/ })).toHaveCount(0);
  const water = ["D1", "D2", "D3", "D4"];
  for (const [index, at] of SHIPS.flatMap(cellsOf).slice(1).entries()) {
    await shoot(friend, water[index]);
    await shoot(player, at);
  }
  await expect(player.title).toHaveText("Victory in 5 shots");
  await expect(friend.title).toHaveText("Defeat");
  await expect(watcher.title).toHaveText("Ada wins in 5 shots");
  await expect(watcher.page.getByRole("gridcell", { name: "C2, Destroyer" })).toHaveCount(1);
  await watcher.page.close();

  const first = page.url();
  await friend.press("Rematch");
  await expect(page.getByRole("alert")).toContainText("would like a rematch");
  await player.press("Rematch");
  for (const side of [player, friend]) await deploy(side, ...SHIPS);
  await expect(friend.status).toContainText("Your turn");
  await expect(friend.scoreboard).toContainText(/0 wins.*1 win/s);
  expect(page.url()).not.toBe(first);

  await friend.visit("Leaderboard");
  await expect(friend.rows("Every game")).toHaveText([/Lost.*Ada v <b>Bo<\/b> · 4×4/]);
  await friend.review();
  await friend.shotByShot();
  await expect(friend.status).toContainText("You fired at D1");
  expect(JSON.stringify(await server.call(`/games/${new URL(page.url()).hash.slice(1)}`))).not.toContain("A1-A3");
});

test("chess has clocks, offers, phrases and a code to type", async ({ page, player, friend }) => {
  await invite(player, "Chess", "Black", "3 min");
  const code = await page.getByText(/^\w{4}-\w{4}$/).innerText();
  await friend.page.goto("friends");
  await friend.page.getByLabel("Do you have a code?").fill(` ${code.toLowerCase()} `);
  await friend.press("Find the game");
  await expect(friend.title).toHaveText("Play with Ada");
  await friend.press("Join");
  await playChess([friend, player], "e4 e5");
  await expect(page.getByRole("timer", { name: "White’s clock" })).toHaveText(/^[0-2]:\d\d$/);

  const [seenByHost, seenByFriend] = [await recordPhrases(player), await recordPhrases(friend)];
  await friend.press("Chat");
  await friend.press("Good luck!");
  await expect.poll(seenByHost).toContain("White: Good luck!");
  await friend.press("Chat");
  await friend.page.getByLabel("Hide chat").check();
  await friend.press("Close");
  await player.press("Chat");
  await player.press("Ouch!");
  await expect.poll(seenByHost).toContain("You: Ouch!");

  await player.press("Offer a draw");
  await friend.press("Decline");
  await expect.poll(seenByHost).toContain("White declined the draw.");
  expect(await seenByFriend()).toContain("You: Good luck!");
  expect(await seenByFriend()).not.toContain("Ada: Ouch");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await friend.press("Offer a draw");
  await player.press("Accept");
  for (const side of [player, friend]) await expect(side.status.first()).toHaveText("A draw by agreement.");
});

test("three play Words, one of them by script", async ({ player, words, friend, server }) => {
  const link = await invite(player, "Words", "Three", "5 min");
  await join(friend, link);
  const [id, code] = new URL(link).hash.slice(1).split("-");
  const { token } = await server.call("/players", undefined, { name: "Cy" });
  await server.call(`/games/${id}/join`, token, { invite: code });
  await expect(company(player)).toContainText("Cy is away");
  await expect(player.control("Hint")).toHaveCount(0);

  const rack = await words.rack();
  await player.press("Swap");
  await player.page.getByRole("dialog").getByRole("button", { pressed: false }).first().click();
  await player.confirm("Swap");
  const bo = new WordsPlayer(friend);
  await expect(bo.news).toContainText("Ada swapped 1 tile. Your turn.");
  await bo.pass();
  await expect(bo.turns).toHaveCount(2);
  await server.call(`/games/${id}/actions`, token, { nth: 0, action: "pass" });
  await expect(words.news).toContainText("Cy passed. Your turn.");
  expect(await words.rack()).toContain(rack.slice(1));
  await player.resign();
  await expect(bo.news).toContainText("Ada resigned.");
});

test.describe("when the line is bad", () => {
  test.use({ expectedErrors: DROPPED });

  test("a crash and a tunnel cost only the wait", async ({ page, player, chess, friend, server }) => {
    await chessBetween(player, friend);
    await playChess([player, friend], "e4 e5");
    await chess.moves.nth(1).waitFor();
    await server.kill();
    await expect(page.getByRole("alert")).toContainText("Reconnecting");
    await chess.type("Nf3");
    await expect(chess.square("f3")).toHaveAccessibleName("f3, white knight");
    await expect(chess.news).toContainText("Sending…");
    // Firefox would delay each socket that follows a failed one.
    const sockets: string[] = [];
    page.on("websocket", (socket) => sockets.push(socket.url()));
    for (const _ of [1, 2]) await page.waitForRequest(/health/);
    expect(sockets).toEqual([]);
    await server.start();
    await playChess([friend], "Nc6");
    await chess.moves.nth(3).waitFor();
    await expect(page.getByRole("alert")).toHaveCount(0);

    server.silent = true;
    await chess.type("Bb5");
    await expect(page.getByRole("alert")).toContainText("Reconnecting", { timeout: 30_000 });
    server.silent = false;
    await expect(new ChessPlayer(friend).moves).toHaveText(["e4", "e5", "Nf3", "Nc6", "Bb5"], { timeout: 30_000 });
  });

  test("a shot or a turn of Words that has not reached the server says so", async ({
    player,
    words,
    friend,
    server,
  }) => {
    await join(friend, await invite(player, "4×4"));
    for (const side of [player, friend]) await deploy(side, ...SHIPS);
    await player.status.getByText("Your turn").waitFor();
    server.silent = true;
    await player.type("A1");
    await expect(player.status.locator("[data-meanwhile]")).toHaveAttribute("data-meanwhile", "Sending…");
    await server.kill();
    server.silent = false;
    await server.start();
    await join(friend, await invite(player, "Words"));
    await player.page.getByRole("region", { name: "Players" }).getByText("Bo").waitFor();
    server.silent = true;
    await words.pass();
    await expect(words.news).toContainText("Sending…");
  });

  test.describe("with the offline cache", () => {
    test.use({ serviceWorkers: "allow", expectedErrors: new RegExp(`${DROPPED.source}|fetching the script`) });

    test("a finished game opens with no server", async ({ page, player, chess, friend, server }) => {
      await chessBetween(player, friend);
      await playChess([player, friend], "f3 e5 g4 Qh4");
      await expect(chess.news).toHaveText("Bo wins by checkmate.");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await server.kill();
      await page.reload();
      await expect(page).toHaveURL(/chess#game-/);
      await expect(chess.news).toHaveText("Bo wins by checkmate.");
    });
  });
});

test("a second tab shares the seat, and only the last to close is a departure", async ({
  context,
  page,
  player,
  friend,
}) => {
  await chessBetween(player, friend);
  const second = new Player(await context.newPage());
  await second.page.goto(page.url());
  await playChess([second, friend], "e4 e5");
  await second.page.close();
  await playChess([player], "d4");
  await new ChessPlayer(friend).moves.nth(2).waitFor();
  await expect(company(friend)).toContainText("Ada is here");
  await player.visit("Rules");
  await expect(company(friend)).toContainText("Ada is away");
});

test("an online game of chess keeps its position from the computer until it is over", async ({ player, friend }) => {
  await chessBetween(player, friend);
  await playChess([player, friend], "e4 e5");
  await player.press("More");
  await expect(player.control("Flip")).toBeVisible();
  await expect(player.control("Import and export")).toBeHidden();
  await player.press("New game");
  await expect(player.control("Start")).toBeVisible();
  await expect(player.control("This position")).toBeHidden();
  await player.press("Cancel");
  await friend.resign();
  await player.result.waitFor();
  await player.press("New game");
  await expect(player.control("This position")).toBeVisible();
});

test("a hidden tab shows its turn, and notifies if asked to", async ({ page, player, friend }) => {
  const notes: string[] = [];
  await page.exposeFunction("note", (text: string) => notes.push(text));
  await page.addInitScript(`window.Notification = class {
    static permission = "granted";
    static requestPermission = async () => "granted";
    constructor(text) { note(text); window.shown = this; }
    close() { note("closed"); }
  }; window.focus = () => note("focused")`);
  await chessBetween(player, friend, "3 days");
  await playChess([player], "e4");
  await expect(company(player)).toContainText("Their move · 3 days left");
  await player.press("Chat");
  await page.getByLabel("Notifications").check();
  await player.press("Close");
  await player.setHidden(true);
  await playChess([friend], "e5");
  await expect(page).toHaveTitle("● Your turn · Chess · Wardroom");
  await expect.poll(() => notes).toEqual(["Your turn: Chess with Bo"]);
  await page.evaluate("shown.onclick()");
  await expect.poll(() => notes.slice(1)).toEqual(["focused", "closed"]);
  await player.setHidden(false);
  await expect(page).toHaveTitle("Chess · Wardroom");
});

test("the front page lists one's games, and collects a result that came meanwhile", async ({
  page,
  player,
  friend,
}) => {
  await invite(player, "Chess", "Black");
  await chessBetween(player, friend, "1 day");
  await player.visit("Battleship");
  const games = page.getByRole("list", { name: "Online games" }).getByRole("listitem");
  await expect(games).toHaveText([/Chess with Bo.*Your move · 24 hours left/, /Waiting for your friend/]);
  await friend.resign();
  await friend.control("Rematch").waitFor();
  await page.reload();
  await expect(games.last()).toContainText("You won by resignation.");
  await games.first().getByRole("link").click();
  await player.press("Cancel game");
  await player.confirm("Yes, cancel it");
  await expect(player.title).toHaveText("This game was cancelled");
  await page.goto("leaderboard#chess");
  await expect(player.rows("Every game")).toHaveText([/Won.*Ada v Bo/]);
});

test("solo play sends the server nothing, and works under its policy", async ({ page, player }) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  page.on("websocket", (socket) => asked.push(socket.url()));
  await player.quickBattle("Admiral");
  await player.trade("A1");
  await expect(player.status).toContainText("Admiral fires");
  await player.visit("Battleship");
  await player.control("Play a friend").waitFor();
  expect(asked.filter((url) => url.includes("/api/"))).toEqual([]);
});

test("with no server there is no invitation, and with one elsewhere there is", async ({ page, player, server }) => {
  const host = new Host(nestedBuild("apart"));
  const site = await host.start();
  const built = await readFile(`${host.folder}/index.html`, "utf8");
  host.others.set("/", built.replace(/<meta name="server".*/, ""));
  await page.goto(site);
  await player.press("Play a friend");
  await player.control(/^Family game/).waitFor();
  await expect(player.control(/by link$|^By link/)).toHaveCount(0);

  host.others.set("/", built.replace("http://server.invalid", server.address.slice(0, -1)));
  await page.goto(site);
  await player.press("Play a friend");
  await player.press("Invite by link");
  await expect(page.getByRole("textbox", { name: "Invitation link" })).toHaveValue(new RegExp(`^${site}online#`));
  host.stop();
});

test("a page that is too old is asked to reload, and a game that is gone says so", async ({ page, player }) => {
  await page.goto("online#0123456789ab");
  await expect(page.getByText("There is no such game on this server.")).toBeVisible();
  await invite(player, "Chess");
  await page.addInitScript(`{
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) { send.call(this, text.replace('"protocol":1', '"protocol":0')); };
  }`);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Reload to play on.");
});

test.describe("on a phone with no secure context", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("each screen fits and works for everyone", async ({ page, player, friend }) => {
    await page.addInitScript(
      `for (const name of ["clipboard", "share", "locks", "storage"]) delete Navigator.prototype[name]`,
    );
    const look = async () => {
      expect(await audit(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    };
    await page.goto("friends");
    await player.control("Invite by link").waitFor();
    await look();
    const link = await invite(player);
    await player.press("Copy the link");
    await expect(page.getByRole("textbox", { name: "Invitation link" })).toBeFocused();
    await look();
    await join(friend, link);
    for (const side of [friend, player]) {
      await side.press("Shuffle");
      await side.press("Start battle");
    }
    await shoot(player, "E5");
    await look();
    await expect(player.control("More")).toBeInViewport({ ratio: 1 });
  });
});

test("a rematch accepted after one has left is listed, and a late friend is told why they watch", async ({
  page,
  player,
  friend,
  browser,
}) => {
  const link = await invite(player, "Chess", "3 days");
  await join(friend, link);
  const late = await browser.newPage();
  await late.goto(link);
  await expect(late.getByRole("alert")).toContainText("This game is full");
  await late.close();

  await playChess([player, friend], "f3 e5 g4 Qh4");
  await player.press("Rematch");
  await player.visit("Battleship");
  const games = page.getByRole("list", { name: "Online games" }).getByRole("listitem");
  await expect(games).toHaveText([/You have asked for a rematch/]);
  await friend.press("Rematch");
  await playChess([friend], "d4");
  await page.reload();
  await expect(games).toHaveText([/Chess with Bo.*Your move/]);
});

test("a move that the server never heard outlasts a reload", async ({ page, player, chess, friend }) => {
  await chessBetween(player, friend);
  await chess.news.getByText("Your move.").waitFor();
  await page.evaluate("WebSocket.prototype.send = () => {}");
  await chess.type("e4");
  await expect(chess.square("e4")).toHaveAccessibleName("e4, white pawn");
  await page.reload();
  await expect(new ChessPlayer(friend).moves).toHaveText(["e4"]);
});
