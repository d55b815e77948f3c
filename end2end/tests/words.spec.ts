import type { Route } from "@playwright/test";
import { drag, finger, mouse } from "../support/pointers";
import { expect, PHONE, test } from "../support/test";

const SOLO = { racks: ["QUIZES?", "AEILNRT"], level: "cadet" };

test("tiles are dragged, scored and checked before they are played, and a reload resumes", async ({
  page,
  player,
  words,
}) => {
  await words.deal(SOLO);
  await drag(mouse(page), words.tile("Z"), words.square("H7"));
  await expect(words.news).toHaveText("The first word must cover the centre, H8.");
  await drag(mouse(page), words.square("H7"), words.square("H8"));
  await drag(mouse(page), words.tile("Q"), words.square("H10"));
  await expect(words.news).toHaveText("There is a gap at H9.");
  await drag(mouse(page), words.tile("I"), words.square("H9"));
  await expect(words.news).toHaveText("ZIQ is not in the dictionary.");
  await player.press("Play");
  await drag(mouse(page), words.square("H10"), words.slots.first());
  await expect.poll(() => words.rack()).toBe("QE.SU.?");

  await drag(mouse(page), words.tile("blank"), words.square("H10"));
  await player.press("P");
  await expect(words.news).toHaveText("ZIP: 22 points.");
  await expect(words.turns).toHaveCount(0);
  await player.press("Play");
  await expect(words.turns).toHaveText([/^Ada ZIP best \w+ \d+ 22$/, /^Cook/]);
  expect(await words.rack()).toMatch(/^QESU\S{3}$/);

  await expect(words.news).toContainText("You scored 22; the best was");
  await player.press("Show");
  await expect(words.news).toContainText("would have scored");
  await expect(words.square("H8")).toHaveAccessibleDescription("best play");
  await page.reload();
  await expect(words.square("H10")).toHaveAccessibleName("H10, P, blank");
  await expect(words.news).toContainText("the best was");
});

test("a word is typed, through the tiles that are there, with a blank for what is missing", async ({
  page,
  player,
  words,
}) => {
  await words.deal({ racks: ["CATSEEE", "BONK?UU"], turns: [["H7 across CAT", "III"]] });
  await player.press("I am Bo");
  await page.keyboard.type("b");
  await expect(words.news).toContainText("Choose the square");
  await words.square("H8").focus();
  for (const key of ["ArrowUp", "Space"]) await page.keyboard.press(key);
  await expect(words.square("G8")).toHaveAccessibleDescription("next tile, down");
  await page.keyboard.type("Banz");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("ksx");
  await expect(words.news).toHaveText("The rack is short of the letter X.");
  await page.keyboard.press("Enter");
  await expect(words.turns.last()).toHaveText(/^Bo BANKS +10$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags, taps, reorders, shuffles and recalls", async ({ page, player, words }) => {
    await words.deal(SOLO);
    await words.tile("U").tap();
    await words.slots.first().tap();
    await expect.poll(() => words.rack()).toBe("UEIQSZ?");
    await words.tile("Q").tap();
    await words.square("E8").tap();
    await words.square("F8").tap();
    await words.square("F8").tap();
    for (const letter of "UIZ") await words.tile(letter).tap();
    await expect(words.news).toHaveText("QUIZ: 64 points.");
    await words.square("H8").tap();
    await expect.poll(() => words.rack()).toBe(".E..SZ?");
    // Chromium takes a tap straight after a swift drag as a brake, and sends no click.
    await drag(await finger(page), words.tile("Z"), words.square("H8"));
    await drag(await finger(page), words.tile("S"), words.slots.first());
    await expect.poll(() => words.rack()).toBe("S.E...?");
    await player.control("Recall").press("Enter");
    await expect.poll(() => words.rack()).toBe("SUEIQZ?");
    await expect(async () => {
      await player.press("Shuffle");
      expect(await words.rack()).not.toBe("SUEIQZ?");
    }).toPass();
    expect([...(await words.rack())].sort().join("")).toBe("?EIQSUZ");
  });
});

test("friends' racks are covered, and six scoreless turns end their game", async ({ page, player, words }) => {
  await words.deal({ racks: ["QUIZESX", "AEILNRT", "OOOODDD"] });
  const unseen = page.getByRole("list", { name: "Unseen tiles" });
  await expect(unseen).toContainText("Q 1");
  await expect(player.title).toHaveText("Pass the device to Ada");
  await expect(words.slots).toHaveCount(0);
  await player.press("I am Ada");
  await expect(unseen).toContainText("Q 0");
  await words.pass();
  await player.press("I am Bo");
  await expect.poll(() => words.rack()).toBe("AEILNRT");
  await expect(words.turns).toHaveText([/^Ada Pass +0$/]);
  await words.pass();
  await player.press("I am Cy");
  await player.press("Swap");
  await page.getByRole("dialog").getByRole("button", { name: "D, 2 points" }).first().click();
  await player.press("Swap 1 tile");
  for (const name of ["Ada", "Bo", "Cy"]) {
    await player.press(`I am ${name}`);
    await words.pass();
  }
  await expect(words.news).toContainText("Six turns in a row scored nothing.");
  await expect(words.turns.nth(6)).toHaveText(/^Ada Left EIQSUXZ +−32$/);
  await player.press("Play again");
  await expect(player.title).toHaveText("Pass the device to Bo");
});

test("a race is won, and goes to the leaderboard with its best word", async ({ page, player, words }) => {
  const turns = [
    ["LIZARDS", "AEINRST"],
    ["pass", ""],
  ];
  await words.deal({ mode: "race", racks: ["LIZARDS", "EEEEEEE"], level: "ensign", turns });
  await words.write("tsar");
  await expect(words.turns.nth(2)).toContainText("TSAR best");
  await page.evaluate(() => localStorage.clear());
  await words.deal({ mode: "race", racks: ["LIZARDS", "EEEEEEE"], level: "ensign", turns });
  await words.write("retains");
  await expect(words.news).toHaveText("You win! You passed 100 with RETAINS.");
  await player.press("See scores");
  await expect(player.rows("Best wins")).toHaveText([/Ada.*124 in 2 turns.*LIZARDS 67/]);
  await expect(player.figure("Best word")).toHaveText("LIZARDS 67");
  await player.rows("Every game").getByRole("link").click();
  await expect(words.turns).toHaveCount(3);
});

test("a game on the board is played to its end by hints, and so is not ranked", async ({ page, player, words }) => {
  await page.goto("settings");
  await player.choose("Instant");
  await words.start("Admiral");
  await words.followHints();
  await player.press("See scores");
  await expect(player.rows("Every game")).toHaveText([/You v The Admiral · Board · not ranked/]);
  await expect(player.figure("Ranked games")).toHaveText("0");
});

test("a new game keeps the old one, and another tab follows", async ({ page, context, player, words }) => {
  await words.deal(SOLO);
  const other = await context.newPage();
  await other.goto("words");
  await other.getByRole("grid", { name: "Your rack" }).waitFor();
  await words.write("quiz");
  await expect(other.getByRole("gridcell", { name: "H8, Q, 10 points" })).toBeVisible();
  await other.close();
  await words.start("Race", "Four");
  await expect(page.getByRole("region", { name: "Scores" }).getByRole("term")).toHaveCount(5);
  await player.press("New game");
  await player.press("Resume");
  await expect(words.turns.first()).toContainText("QUIZ");
});

test("a word that is taken back while it is checked is not played", async ({ page, player, words, workers }) => {
  const release = await workers.hold();
  await words.deal(SOLO);
  await words.write("quiz");
  await player.press("Recall");
  await words.square("H8").focus();
  await page.keyboard.type("size");
  release();
  await workers.finished();
  await expect(words.news).toHaveText(/^SIZE: \d+ points\.$/);
  await player.press("Play");
  await expect(words.turns.first()).toContainText("Ada SIZE");
});

test("a play that is pressed twice is made once, by the same worker", async ({ page, player, words, host }) => {
  await words.deal(SOLO);
  await page.keyboard.type("quiz");
  await expect(words.news).toHaveText(/^QUIZ: \d+ points\.$/);
  const fetched = host.statuses(/worker\.js/);
  await player.control("Play").evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await expect(words.turns).toHaveText([/^Ada QUIZ/, /^Cook/]);
  expect([host.statuses(/worker\.js/), page.workers().length]).toEqual([fetched, 1]);
});

test.describe("the dictionary", () => {
  test.use({ expectedErrors: /404 Not Found.*words-worker_bg\.wasm/ });

  test("is fetched only by this game, and can be fetched again", async ({ page, player, words, host }) => {
    await player.quickBattle();
    await player.visit("Rules");
    await page.getByRole("heading", { name: "Words", exact: true }).waitFor();
    expect(host.statuses(/words-worker/)).toEqual([]);

    host.missing = /words-worker_bg/;
    await words.deal(SOLO);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    // Held while the word is typed, since any letter after a failure would try again.
    const held = new Promise<Route>((hold) => page.route("**/words-worker_bg.wasm", hold, { times: 1 }));
    await words.write("quiz");
    await (await held).continue();
    await expect.poll(() => host.statuses(/words-worker_bg/)).toEqual([404, 404]);
    await expect(page.getByRole("alert")).toBeVisible();
    host.missing = undefined;
    await player.press("Retry");
    await expect(page.getByRole("alert")).toBeHidden();
    await player.press("Play");
    await expect(words.turns).toHaveCount(2);
  });
});

test("a blank is drawn, on the rack and on the board", async ({ page, words }) => {
  const drawn = page.locator(".tray .tile").filter({ visible: true });
  await words.deal({ racks: ["RE?TAIN", "QUIZOED"], level: "cadet" });
  await expect(drawn).toHaveCount(7);
  await page.keyboard.type("rest");
  await expect(drawn).toHaveCount(7);
  await expect(drawn.getByText("S", { exact: true })).toBeVisible();
});

test("the leaderboard has one's own points for a game of three that was lost online", async ({ page, player }) => {
  const players = Object.entries({ Ada: "AEILNRT", Bo: "OOOODDD", Cy: "QUIZESX" });
  const game = { mode: "board", players, turns: Array(6).fill(["pass", ""]) };
  const stored = { version: 1, id: "0000000000ab", date: 1, seat: 1, game, missed: [] };
  await page.goto("settings");
  await player.store({ "wardroom/words/done/0000000000ab": JSON.stringify(stored) });
  await page.goto("leaderboard#words");
  await expect(player.rows("Every game").getByRole("cell")).toContainText(["Lost", "Ada v Bo v Cy", /^−10$/]);
});
