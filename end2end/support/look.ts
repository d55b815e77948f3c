import { expect, type Locator, type Page } from "@playwright/test";
import { audit } from "./audit";
import { type Demands, drawingFaults } from "./drawn";
import type { Player } from "./player";

/** Checks a screen once its landmarks are there. Otherwise it might see the screen before, or half of this one. */
export type See = (screen: string, ...landmarks: [Locator, ...Locator[]]) => Promise<void>;

export type Size = {
  name: string;
  width: number;
  height: number;
  /** Whether axe looks too. It takes longer than all the rest. */
  isAudited?: boolean;
};

const named = (name: string) => `[aria-label="${name}"]`;
const [ENEMY, FLEET, RESULT] = ["Enemy waters", "Your fleet", "Result"].map(named);
const TABLES = ["Chessboard", "Word board"].map(named);
const RUNNING_CLOCK = `main:not(:has(${RESULT})) [role=timer]`;
/** More, and the field for a typed move. */
const COMMANDS = [".more > button", ".order"];

/** What a screen must show with no scrolling. */
function demands(screen: string, { width, height }: Size): Demands {
  const [isBattle, isPlacing] = [screen.startsWith("battle"), screen.startsWith("placing")];
  // These are read from top to bottom, and have no main action.
  if (["rules", "lessons", "settings"].includes(screen)) return {};
  // In so small a window only the way on is kept in view. The rest need only be within reach.
  if (height < 720) {
    const action = isPlacing ? ".primary:enabled" : `${RESULT} .primary`;
    return { action, inWindow: isBattle && width > height ? [ENEMY] : [] };
  }
  // Everyone's results come before the board of a game that is over.
  if (screen.startsWith("comparison")) return { action: ".primary", needed: [named("Everyone’s results")] };
  const needed = [ENEMY, ...TABLES, named("Your rack"), RUNNING_CLOCK, ...COMMANDS, `${RESULT} .buttons`];
  if (isBattle) needed.push(FLEET);
  if (isPlacing) needed.push(FLEET, named("Dock"), ".tools");
  return { action: ".primary", needed, inWindow: screen === "victory" || screen === "defeat" ? [FLEET] : [] };
}

function mustNotScroll(screen: string, { width, height }: Size) {
  // On a phone, one's own waters are scrolled out from under the result.
  return height >= 800 && (/^(battle|chess$)/.test(screen) || (width > 700 && /^(victory|defeat)$/.test(screen)));
}

const overflow = (page: Page, size: Size) =>
  page.evaluate(({ width, height }) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const dialog = document.querySelector("dialog[open]");
    const sideways = scrollWidth > width || (dialog !== null && dialog.scrollWidth > dialog.clientWidth);
    return { sideways, downwards: scrollHeight > height };
  }, size);

/** Ends each animation that has an end, which is quicker than waiting for it. */
const settle = (page: Page) =>
  page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
    }
  });

async function faultsOf(page: Page, screen: string, size: Size, landmarks: Locator[]) {
  await page.setViewportSize(size);
  await settle(page);
  const { sideways, downwards } = await overflow(page, size);
  const faults = await drawingFaults(page, demands(screen, size));
  if (sideways) faults.push("It scrolls sideways");
  if (downwards && mustNotScroll(screen, size)) faults.push("It scrolls");
  for (const landmark of landmarks) {
    // One that has since gone, as a notice may, is no fault.
    const isHidden = await landmark.evaluateAll(([first]) => first?.isConnected && !first.checkVisibility());
    if (isHidden) faults.push(`${landmark} is hidden`);
  }
  if (size.isAudited) faults.push(...(await audit(page)));
  return faults;
}

/** Checks each screen at all of these sizes, which costs far less than coming to it once for each. */
export const lookAt =
  ({ page }: Player, sizes: Size[]): See =>
  async (screen, ...landmarks) => {
    for (const landmark of landmarks) await landmark.first().waitFor({ state: "attached" });
    // The name of a ship that has just sunk lies over the board for a moment.
    await page.waitForFunction(() => !document.querySelector(".knell"));
    for (const size of sizes) {
      expect.soft(await faultsOf(page, screen, size, landmarks), `${screen}, on ${size.name}`).toEqual([]);
    }
  };
