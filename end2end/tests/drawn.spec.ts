import type { Page } from "@playwright/test";
import { type Demands, drawingFaults } from "../support/drawn";
import { stage } from "../support/staged";
import { expect, test } from "../support/test";

/** Sees that the screen has no fault, and then that each style in turn gives it this one. */
async function expectFaults(page: Page, styles: Record<string, string | RegExp>, demands?: Demands) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await drawingFaults(page, demands)).toEqual([]);
  for (const [content, fault] of Object.entries(styles)) {
    const sheet = await page.addStyleTag({ content });
    expect.soft((await drawingFaults(page, demands)).join("\n"), content).toMatch(fault);
    await sheet.evaluate((it: Element) => it.remove());
  }
}

test("the tours' check finds a tile that cannot be seen", async ({ page, words }) => {
  await words.deal({ racks: ["QUIZES?", "AEILNRT"], level: "cadet" });
  await words.tile("Q").waitFor();
  await expectFaults(page, {
    ".tile.blank { display: none }": /^“blank” is not drawn$/,
    ".tile { visibility: hidden }": "“Q, 10 points” is hidden",
    ".tile { scale: 0.01 }": "“Q, 10 points” has no area",
    ".tiles { opacity: 0 }": "“Q, 10 points” is transparent",
    ".tile { color: transparent }": "“Q, 10 points” is transparent",
    ".tiles { height: 10px; overflow: hidden }": "“Q, 10 points” is clipped",
    ".tiles { clip-path: inset(0 0 90%) }": "“Q, 10 points” is clipped",
    "[role=gridcell] { z-index: 1; background: red }": "“Q, 10 points” is covered",
    ".tiles { translate: 14.3% }": "“U, 1 point” is not drawn",
  });
});

test("the tours' check finds a piece that cannot be seen", async ({ page, chess }) => {
  await page.goto("chess");
  await chess.square("e1").waitFor();
  await expectFaults(page, {
    ".figurine.white { display: none }": "“e1, white king” is not drawn",
    ".figurine svg * { fill: none }": "“e8, black king” is transparent",
    ".pieces { z-index: -1 }": "“e1, white king” is covered",
  });
});

test("the tours' check finds a ship, a mark, a text or an action that cannot be seen", async ({ page, player }) => {
  await stage(player, { shots: "J10 A1" });
  await expectFaults(
    page,
    {
      "[role=grid] { display: none }": "“Enemy waters” is hidden",
      ".vessel { display: none }": "“A2, Carrier” is not drawn",
      ".hit::before { content: none }": "“A1, hit Carrier” is not drawn",
      ".miss::before { opacity: 0 }": "“J10, miss” is transparent",
      "bdi { width: 1.5em }": /“You” is cut to “.{0,2}”/,
      ".narration { height: 6px }": "“Your turn.” is cut off",
      "bdi { margin-bottom: -1.1em }": "overlaps “You”",
      ".more { margin-top: 100vh }": "“More” is out of view",
      "#notices { position: fixed; inset: 50% 0 0; width: auto; background: red }": "“More” is covered",
    },
    { action: ".more > button" },
  );
});
