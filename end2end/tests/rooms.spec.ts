import { readFile } from "node:fs/promises";
import type { Locator } from "@playwright/test";
import { ChessPlayer } from "../support/chess";
import { company, deploy, invite, playChess, test } from "../support/online";
import { cellsOf, Player } from "../support/player";
import { Rival } from "../support/rival";
import { enter, hostRoom, standings, waters } from "../support/room";
import { expect, PHONE } from "../support/test";

const NAMES = ["Ola", "=1+1", "<b>Bo</b>"];
const SHIPS = ["A1 A3", "C1 C2"];
const DROPPED = /WebSocket connection to .* failed|api\/v1\//;

const podium = ({ page }: Player) => page.getByRole("list", { name: "Podium" }).getByRole("listitem");
const cell = (player: Player, name: RegExp) => waters(player).getByRole("gridcell", { name });
const round = ({ page }: Player, number: number) => page.getByRole("heading", { name: `Round ${number}`, exact: true });

async function gather(newcomer: () => Promise<Player>, link: string, names = NAMES) {
  const players = [];
  for (const name of names) {
    const player = await newcomer();
    await player.page.goto(link);
    await enter(player, name);
    players.push(player);
  }
  return players;
}

async function typeCode(player: Player, text: string) {
  await player.page.goto("./");
  await player.page.getByRole("textbox", { name: "Code or link" }).fill(text);
  await player.press("Join");
}

async function endNow(host: Player) {
  await host.press("End now");
  await host.confirm("End now");
}

/** The two who are paired, in the order of their seats, and the third. */
async function pairing(players: Player[]) {
  const places = () => players.map(({ page }) => new URL(page.url()).hash);
  const pair = () => players.filter((_, own) => places().filter((place) => place === places()[own]).length === 2);
  await expect.poll(() => pair().filter(({ page }) => page.url().includes("online")).length).toBe(2);
  return { pair: pair(), odd: players.filter((player) => !pair().includes(player))[0] };
}

/** Waits to see which of the two is to move. */
async function inOrder(pair: Player[], turn: (player: Player) => Locator) {
  const moves = () => Promise.all(pair.map((player) => turn(player).count()));
  await expect.poll(moves).toContain(1);
  return (await moves())[0] ? pair : pair.toReversed();
}

test.describe("when the server is killed", () => {
  test.use({ expectedErrors: DROPPED });

  test("three phones play All hands to the end, and lose no pick", async ({ page, player: host, server, newcomer }) => {
    const link = await hostRoom(host, "4×4", "30 s");
    await expect(page.getByRole("img", { name: /QR/ })).toBeVisible();
    await expect(host.control("Start")).toBeDisabled();
    const code = await page
      .getByRole("region", { name: "Invitation" })
      .getByText(/^\w{4}-\w{4}$/)
      .innerText();
    const phones = [await newcomer(PHONE), await newcomer(PHONE), await newcomer(PHONE)];
    await typeCode(phones[0], ` ${code.toLowerCase().replace("-", " ")}`);
    await typeCode(phones[1], `Join us: ${link}.`);
    await phones[2].page.goto(link);
    for (const [place, phone] of phones.entries()) await enter(phone, NAMES[place]);
    await expect(page.getByRole("list", { name: "Players" }).getByRole("listitem")).toContainText(NAMES);
    await host.press("Start");

    await round(phones[0], 1).waitFor();
    await cell(phones[0], /^B2,/).tap();
    await expect(page.getByText("Picks so far: 1 of 3")).toBeVisible();
    await expect(phones[0].status).toContainText("You picked B2");
    await server.kill();
    await cell(phones[1], /^B2,/).tap();
    await expect(phones[1].status).toContainText("Sending B2");
    await server.start();
    await expect(phones[1].status).toContainText("You picked B2");
    await phones[0].page.reload();
    await expect(phones[0].status).toContainText("You picked B2");
    // The host closes the laptop, and comes back by the front page.
    await page.goto("./");
    await host.press(/^Back to the room/);
    await expect(page.getByText("Picks so far: 2 of 3")).toBeVisible();
    await cell(phones[2], /^A1,/).tap();
    await expect(phones[0].status).toContainText("B2 was the best cell: 100 points!");
    await expect(cell(host, /^B2, (miss|hit)/)).toBeVisible();

    for (let number = 2; ; number++) {
      await round(host, number).or(podium(host).first()).waitFor();
      if (await podium(host).count()) break;
      await expect(cell(host, /, (hit )?(Cruiser|Destroyer)/)).toHaveCount(0);
      for (const phone of phones) {
        await round(phone, number).waitFor();
        await cell(phone, /unknown/)
          .first()
          .tap();
      }
    }
    await expect(podium(host)).toHaveCount(3);
    await expect(phones[2].status).toContainText("Your place: 3 of 3");

    const [download] = await Promise.all([page.waitForEvent("download"), host.press("Download results")]);
    const points = await standings(host).locator("td:last-child").allInnerTexts();
    expect((await readFile(await download.path(), "utf8")).split("\r\n")).toEqual([
      '\uFEFF"Place","Name","Points"',
      `1,"Ola",${points[0]}`,
      `1,"'=1+1",${points[0]}`,
      `3,"<b>Bo</b>",${points[2]}`,
      "",
    ]);
    await host.press("Play again");
    await host.confirm("Play again");
    for (const phone of phones) await expect(phone.status).toHaveText("Wait for the host to start.");
  });
});

test.describe("the host", () => {
  test.use({ expectedErrors: /status of (403|404|422)/ });

  test("can require pairs, pause, remove, lock and play too", async ({ page, player: host, server, newcomer }) => {
    const link = await hostRoom(host, "30 s");
    await page.getByRole("checkbox", { name: /pairs/ }).check();
    await page.getByRole("textbox", { name: "Room name" }).fill("Class 6B");
    const [[ola], rival] = [await gather(() => newcomer(PHONE), link, ["Ola"]), await Rival.arrive(server, "Rude")];
    await rival.enter(link);
    await expect(ola.title).toHaveText("Class 6B");
    await host.press("Start");
    await round(ola, 1).waitFor();
    await host.press("Pause");
    await expect(ola.status).toContainText("The host has paused the room.");
    await host.press("Resume");
    await expect(ola.status).toContainText("Type the (x, y) pair");
    await waters(ola).getByRole("gridcell").first().tap();
    const field = ola.page.getByRole("textbox", { name: "Cell to pick" });
    await field.fill("11, 3");
    await ola.press("Pick");
    await expect(ola.status).toContainText(/\(11, 3\)|off the board/);
    await expect(page.getByText("Picks so far: 0 of 2")).toBeVisible();

    const [late] = await gather(newcomer, link, ["Ola"]);
    await expect(standings(late).and(late.page.locator("[aria-current]"))).toContainText("Ola 2");
    await field.fill("5, 6");
    await ola.press("Pick");
    await expect(ola.status).toContainText(/You picked \(5,\s6\)/);
    await host.press("Players");
    await host.press("Remove Ola 2");
    await page.getByRole("dialog", { name: "Remove this player?" }).getByRole("button", { name: "Remove" }).click();
    await expect(late.title).toHaveText("You are out of this room");
    await host.press("Close");

    await host.press("Lock the room");
    await expect(page.getByText("The room is locked")).toBeVisible();
    const outsider = await newcomer();
    await outsider.page.goto(link);
    await outsider.press("Join");
    await expect(outsider.page.getByRole("alert")).toHaveText("The host has locked this room.");

    await host.press("Use random names");
    await expect(standings(host).filter({ hasText: /Ola|Rude/ })).toHaveCount(0);
    await host.press("Play too");
    await host.confirm("Join");
    await expect(standings(host)).toHaveCount(3);
    await endNow(host);
    await expect(ola.status).toContainText("Your place: 1 of 3");
  });

  test("shares one box with a friend's invitation, and a wrong code is explained", async ({ player, friend }) => {
    await typeCode(friend, "BBBB-BBBB");
    await expect(friend.page.getByText("That code is wrong")).toBeVisible();
    await typeCode(friend, (await invite(player, "Chess")).slice(-8));
    await expect(friend.title).toHaveText("Play with Ada");
    await friend.page.goto("room#0123456789ab");
    await expect(friend.title).toHaveText("This room is not here");
  });
});

test("a podium of four has room for long names", async ({ page, player: host, server }) => {
  const link = await hostRoom(host, "30 s");
  const names = ["Montgomery", "Wilhelmina", "Maximilian", "Alexandria"];
  const rivals = await Promise.all(names.map((name) => Rival.arrive(server, name)));
  for (const rival of rivals) await rival.enter(link);
  await host.press("Start");
  await round(host, 1).waitFor();
  for (const rival of rivals) await rival.tell("picks", { round: 1, cell: "E5" });
  await endNow(host);
  await expect(podium(host)).toHaveCount(4);
  for (const name of names) {
    const lines = await page
      .getByRole("list", { name: "Podium" })
      .getByText(name)
      .evaluate((element) => element.clientHeight / Number.parseFloat(getComputedStyle(element).lineHeight));
    expect(Math.round(lines), name).toBe(1);
  }
});

test("three play an arena, with the computer for the odd one", async ({ page, player: host, newcomer }) => {
  const players = await gather(newcomer, await hostRoom(host, "Arena", "4×4", "No limit"));
  await host.press("Start");
  const { pair, odd } = await pairing(players);
  await expect(company(odd)).toContainText("Computer");
  for (const player of players) await deploy(player, ...SHIPS);
  const turn = (player: Player) => player.status.getByText("Your turn");
  const [winner, loser] = await inOrder(pair, turn);
  const shoot = async (player: Player, at: string) => {
    await turn(player).waitFor();
    await player.fire(at);
    await expect(player.status).toContainText(`You fire at ${at}`);
  };
  await shoot(odd, "A1");
  await odd.expectShots("Your fleet", 1);

  const closest = page.getByRole("region", { name: "The closest game" });
  await expect(closest.getByText("2 ships to sink")).toHaveCount(2);
  await expect(closest.locator(".silhouette")).toHaveCount(0);
  const water = ["D1", "D2", "D3", "D4"];
  for (const [shot, at] of SHIPS.flatMap(cellsOf).entries()) {
    await shoot(winner, at);
    if (shot < water.length) await shoot(loser, water[shot]);
  }
  await expect(standings(host).first()).toContainText(NAMES[players.indexOf(winner)]);
  await expect(standings(host).locator("td:last-child")).toHaveText(["2", "0", "0"]);
  // The next game opens by itself.
  for (const player of pair) await player.control("Start battle").waitFor();
  await endNow(host);
  await expect(podium(host).first()).toContainText(NAMES[players.indexOf(winner)]);
  await expect(odd.status).toContainText("The room has ended.");

  await winner.visit("Leaderboard");
  await expect(winner.rows("Every game")).toHaveText([/Won/]);
  await winner.rows("Every game").getByRole("link", { name: "Review" }).click();
  await winner.graded();
});

test("three play a knockout of chess, with a bye", async ({ page, player: host, newcomer }) => {
  const players = await gather(newcomer, await hostRoom(host, "Knockout", "Chess", "No limit"));
  const turn = (player: Player) => new ChessPlayer(player).news.getByText("Your move.");
  await host.press("Start");
  const { pair, odd } = await pairing(players);
  await expect(odd.status).toContainText("You are still in");
  const [out, through] = await inOrder(pair, turn);
  await playChess([out, through], "f3 e5 g4");
  await expect(
    page.getByRole("region", { name: "The closest game" }).locator("[aria-label='g4, white pawn']"),
  ).toBeAttached();
  await odd.press(/ v /);
  await expect(company(odd)).toContainText("You are watching");
  await new ChessPlayer(through).type("Qh4");
  await expect(out.result).toContainText("You are out");
  await expect(out.control("Rematch")).toHaveCount(0);

  // The final opens by itself, for one who was watching too.
  const first = out.page.url();
  for (const { page } of [odd, through]) await page.waitForURL((url) => url.href !== first);
  await out.press("Back to the room");
  await out.press(/ v /);
  await expect(company(out)).toContainText("You are watching");
  const [second, champion] = await inOrder([odd, through], turn);
  await playChess([second, champion], "f3 e5 g4 Qh4");
  await expect(podium(host).first()).toContainText(NAMES[players.indexOf(champion)]);
  await expect(champion.result).toContainText("Your place: 1 of 3");
});

test("a host who plays runs the room from a second window", async ({ page, player: host, newcomer }) => {
  const [rude] = await gather(newcomer, await hostRoom(host, "Arena", "No limit"), ["Stinker"]);
  await host.press("Play too");
  await expect(page.getByRole("dialog")).toContainText("This window will show your picks and your ships.");
  await enter(host, "Teacher");
  await host.press("Start");
  await host.control("Start battle").waitFor();
  const [window] = await Promise.all([page.context().waitForEvent("page"), host.press("Open the projector")]);
  const wall = new Player(window);
  const closest = window.getByRole("region", { name: "The closest game" });
  await expect(closest).toContainText("Stinker");
  await wall.press("Use random names");
  await expect(window.getByRole("main")).not.toContainText("Stinker");
  await expect(closest).toBeVisible();

  await wall.press("Players");
  await window
    .getByRole("button", { name: /^Remove / })
    .first()
    .click();
  await window.getByRole("dialog", { name: "Remove this player?" }).getByRole("button", { name: "Remove" }).click();
  await expect(rude.title).toHaveText("You are out of this room");
});
