import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../support/test";

const [DANA, OMAR] = ["דנה", "عمر"];

type Swap = "replace" | "insert, then remove" | "merge";

/** Puts `<font>` elements in place of every text, as a browser's translator does. Its language is capitals. */
function translate(page: Page, swap: Swap = "replace") {
  return page.evaluate((swap) => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts.filter((text) => text.data.trim() && !text.parentElement?.closest("font"))) {
      const [font, before] = [document.createElement("font"), text.previousSibling];
      font.appendChild(document.createElement("font")).append(text.data.toUpperCase());
      if (swap === "replace") text.replaceWith(font);
      else if (swap === "merge" && before?.nodeName === "FONT") before.appendChild(font);
      else text.before(font);
      text.remove();
    }
  }, swap);
}

/** Where each of these words is drawn in an element, from the left. */
function leftEdges(element: Locator, words: string[]) {
  return element.evaluate((element, words) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    return words.map((word) => {
      const text = texts.find((text) => text.data.includes(word)) as Text;
      const range = new Range();
      range.setStart(text, text.data.indexOf(word));
      range.setEnd(text, text.data.indexOf(word) + word.length);
      return range.getBoundingClientRect().left;
    });
  }, words);
}

async function expectLeftToRight(element: Locator, ...words: string[]) {
  for (const word of words) await expect(element).toContainText(word);
  const edges = await leftEdges(element, words);
  expect(edges).toEqual(edges.toSorted((left, right) => left - right));
}

async function expectUntranslated(elements: Locator) {
  await elements.first().waitFor({ state: "attached" });
  expect(await elements.evaluateAll((all: HTMLElement[]) => all.filter((one) => one.translate).length)).toBe(0);
}

test("a name that runs from right to left leaves the words around it in order", async ({ page, player, chess }) => {
  await page.goto("chess");
  await player.press("New game");
  await player.choose("Two players");
  await page.getByRole("textbox", { name: "White" }).fill(DANA);
  await page.getByRole("textbox", { name: "Black" }).fill(OMAR);
  await player.press("Start");
  await chess.type("f3 e5 g4 Qh4");
  await player.press("Play again");
  const white = page.getByRole("region", { name: "White" });
  await expectLeftToRight(white, OMAR, "·", "1", "win");
  await expect(white.locator("bdi")).toHaveText(OMAR);
});

test("such names keep their places in the lines of a table", async ({ page, player }) => {
  await page.goto("words");
  await player.press("New game");
  await player.choose("Two");
  await page.getByRole("textbox", { name: "Player 1" }).fill(DANA);
  await page.getByRole("textbox", { name: "Player 2" }).fill(OMAR);
  await player.press("Start");
  await player.press(`I am ${DANA}`);
  await player.resign();
  await player.press("See scores");
  const cells = player.rows("Every game").getByRole("cell");
  await expectLeftToRight(cells.nth(0), OMAR, "won");
  await expectLeftToRight(cells.nth(1), DANA, OMAR, "Board");
});

for (const swap of ["replace", "insert, then remove", "merge"] as const) {
  test(`a translated battle goes on to its end (${swap})`, async ({ page, player }) => {
    await page.clock.install();
    await player.quickBattle("4×4", "Recruit");
    const ships = (await player.enemyShips()).flat();
    for (const [hits, at] of ships.slice(0, -1).entries()) {
      await translate(page, swap);
      await player.fire(at);
      await expect(player.scoreboard).toContainText(new RegExp(`You ${hits + 1} hits? · ${hits + 1} shot`, "i"));
      await expect(player.status).toContainText(new RegExp(`^You fire at ${at}: [^:]*:[^:]*$`, "i"));
    }
    await translate(page, swap);
    await page.clock.fastForward("10:00");
    await expect(player.clock).toHaveText(/^1\d:\d\d$/);
    // What has not changed stays translated.
    await expect(page.getByRole("navigation", { name: "Pages" })).toContainText("LEADERBOARD");
    await player.fire(...ships.slice(-1));
    await expect(player.title).toHaveText(/^Victory/);
  });
}

test("translated games of chess and Words go on", async ({ page, chess, words }) => {
  await chess.start(["Two players"]);
  for (const [played, move] of ["f3", "e5", "g4", "Qh4#"].entries()) {
    await translate(page);
    await chess.type(move);
    await expect(chess.moves).toHaveCount(played + 1);
  }
  await expect(chess.news).toHaveText("Black wins by checkmate.");

  await words.deal({ racks: ["RESTAIN", "QUIZOED"], level: "cadet" });
  await translate(page);
  await words.write("rest");
  await expect(page.getByRole("region", { name: "Scores" }).getByRole("definition").first()).toHaveText(/^[1-9]\d*$/);
});

test("tiles, coordinates, notation and names are not offered for translation", async ({
  page,
  player,
  chess,
  words,
}) => {
  await words.deal({ racks: ["RESTAIN", "QUIZOED"], level: "cadet" });
  await expectUntranslated(page.getByRole("main").getByText(/^([A-Z]\d*|Ada)$/));
  await expectUntranslated(page.getByRole("gridcell"));
  await chess.start(["Two players"]);
  await chess.type("Nf3");
  await expectUntranslated(page.getByText(/^(1\. )?Nf3$|^[a-h]$/));
  await player.quickBattle();
  await expectUntranslated(page.getByText(/^[A-J]$/));
});
