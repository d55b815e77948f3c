import { fixtureNames, readFixture } from "../support/fixtures";
import { test as online } from "../support/online";
import type { Player } from "../support/player";
import { expect, test } from "../support/test";

/** The day on which the fixtures were made, for the sake of their daily battle. */
const CHRISTMAS = "2026-12-25T20:00Z";

test.use({ timezoneId: "Europe/London" });

/** Each leaderboard's games, newest first, and how the oldest of them ended. */
const HISTORIES = {
  v1: { board: "leaderboard", games: [/^Won/, /^Resigned/, /^Lost/], oldest: "Defeat" },
  "v1-study": { board: "leaderboard", games: [/^Resigned.*with hints/, /^Won/], oldest: "Victory in 19 shots" },
  "v1-chess": { board: "leaderboard#chess", games: [/^Lost.*not ranked/, /checkmate/], oldest: "wins by checkmate" },
  "v1-words": { board: "leaderboard#words", games: [/Race/, /^Lost.*333.*426/], oldest: "Captain Vane wins" },
};

/** Where each link leads, and the title there. */
const LINKS = [
  ["review", "Zoë wins in 19 shots"],
  ["review", "Cook wins by resignation"],
  ["challenge", "A challenge from Zoë"],
  ["review", "Zoë sank the fleet in 18 shots"],
  ["challenge", "The fleet of Friday 25 December 2026"],
];

async function store(player: Player, name: string) {
  await player.page.goto("./");
  await player.store(JSON.parse(readFixture(name)));
}

async function expectHistory(player: Player, { board, games, oldest }: (typeof HISTORIES)["v1"]) {
  await player.page.goto(board);
  await expect(player.rows("Every game")).toHaveText(games);
  await player.rows("Every game").last().getByRole("link", { name: "Review" }).click();
  await expect(player.title.or(player.status).filter({ hasText: oldest })).toBeVisible();
  await expect(player.page.getByRole("alert")).toHaveCount(0);
}

test("no fixture is left out", () => {
  const tested = Object.keys(HISTORIES).flatMap((name) => [`${name}-storage.json`, `${name}-export.json`]);
  expect(fixtureNames().sort()).toEqual(
    [
      ...tested,
      ...["v1", "v1-duel", "v1-three"].map((name) => `${name}-links.txt`),
      ...["v1-company", "v1-players", "v1-push", "v1-room", "v1-three"].map((name) => `${name}-storage.json`),
    ].sort(),
  );
});

for (const [name, history] of Object.entries(HISTORIES)) {
  test(`the finished games of ${name}-storage.json open`, async ({ player }) => {
    await store(player, `${name}-storage.json`);
    await expectHistory(player, history);
  });

  test(`the games of ${name}-export.json are imported, and open`, async ({ page, player }) => {
    await page.goto("settings");
    await player.importGames(readFixture(`${name}-export.json`));
    await expect(player.status).toHaveText(/^Imported [1-9] games\.$/);
    await expectHistory(player, history);
  });
}

test("a stored battle goes on", async ({ page, player }) => {
  await store(player, "v1-storage.json");
  await page.goto("play");
  await expect(player.scoreboard).toContainText("Zoë");
  await player.press("Resume");
  await player.fire("A1");
  await expect.poll(() => player.shotsOn("Enemy waters")).toEqual(["A1", "C3", "D4", "E5"]);
});

test("a stored fleet is half laid, as it was left", async ({ page, player }) => {
  await store(player, "v1-storage.json");
  await page.reload();
  await player.press("Resume");
  await player.expectShip("Carrier", "B2 B6");
  await player.expectShip("Battleship", "D9 G9");
});

test("stored daily battles, accuracy and the Admiral's memory open", async ({ page, player }) => {
  await page.clock.setFixedTime(CHRISTMAS);
  await store(player, "v1-study-storage.json");
  await page.goto("daily");
  await expect(player.figure("Shots")).toHaveText("18");
  await expect(player.figure("Day streak")).toHaveText("1");
  await player.press(/^Thu 24/);
  await expect.poll(() => player.shotsOn("Enemy waters")).toEqual(["B2", "E5"]);
  await player.visit("Progress");
  await expect(page.getByRole("img", { name: "2 games: the first had 89%" })).toBeVisible();
  await player.visit("Settings");
  await expect(page.getByText("From 2 games")).toBeVisible();
});

test("a stored game of chess goes on, and an imported one opens", async ({ page, player, chess }) => {
  await store(player, "v1-chess-storage.json");
  await page.goto("chess");
  await expect(chess.moves).toHaveText(["e4", "a6", "Nf3"]);
  await chess.type("h6");
  await expect(chess.moves).toHaveCount(5);
  await page.goto("chess#game-b76dc98c511d");
  await expect(chess.moves).toHaveText(["e4", "c5"]);
  await expect(page.getByRole("region", { name: "White" })).toContainText("Tal");
});

test("a stored game of Words goes on", async ({ page, player, words }) => {
  await store(player, "v1-words-storage.json");
  await page.goto("words");
  await expect(words.turns).toHaveText([/^Zoë Swap/, /^Cook PADI/]);
  await words.pass();
  await expect(words.turns).toHaveCount(4);
});

test("each link of v1-links.txt opens", async ({ page, player }) => {
  const fragments = readFixture("v1-links.txt").trim().split("\n");
  expect(fragments).toHaveLength(LINKS.length);
  for (const [index, [route, title]] of LINKS.entries()) {
    await page.goto(`${route}#${fragments[index]}`);
    await expect(player.title).toHaveText(title);
    if (route === "review") await player.graded();
  }
});

test("the online games, family game and puzzles of v1-company-storage.json open", async ({ page, player }) => {
  await page.clock.setFixedTime(CHRISTMAS);
  await store(player, "v1-company-storage.json");
  await expectHistory(player, { board: "leaderboard", games: [/^Won on time/, /^Won/], oldest: "Victory" });
  await page.goto("play");
  await expect(player.status).toContainText("Your turn, Ada");
  await page.goto("daily#puzzle-2026-12-24");
  await expect(player.result).toContainText("Solved, second try");
  await page.goto("puzzles");
  await expect(player.status).toContainText("E5:");
});

test("the German battle of v1-three-storage.json opens, and so does its link", async ({ page, player }) => {
  await store(player, "v1-three-storage.json");
  await expectHistory(player, { board: "leaderboard", games: [/^Won/], oldest: "Victory in 60 shots" });
  await page.goto(`review#${readFixture("v1-three-links.txt").trim()}`);
  await expect(player.title).toHaveText("Zoë wins in 60 shots");
});

test("the room of v1-room-storage.json is no damage to a site with no server", async ({ page, player }) => {
  await store(player, "v1-room-storage.json");
  await page.goto("leaderboard");
  await expect(player.title).toHaveText("Leaderboard");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await player.storage()).toMatchObject(JSON.parse(readFixture("v1-room-storage.json")));
});

online("the lobby has the rules that v1-push-storage.json chose", async ({ page, player }) => {
  const { "wardroom/settings": settings } = JSON.parse(readFixture("v1-push-storage.json"));
  await page.goto("rules");
  await player.store({ "wardroom/settings": settings });
  await page.goto("lobby");
  await expect(page.getByRole("radio", { name: "Ten ships" })).toBeChecked();
});

test("the duel of v1-duel-links.txt opens", async ({ page, player }) => {
  const [answer, result] = readFixture("v1-duel-links.txt").split("\n");
  await page.goto(`challenge#${answer}`);
  await expect(player.title).toHaveText("An answer from Bo");
  await page.goto(`challenge#${result}`);
  await expect(player.result).toContainText("Ada took 5 shots, and Bo took 6.");
});
