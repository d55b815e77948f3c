import type { Page } from "@playwright/test";
import { DIST } from "./host";
import { test } from "./test";

const { BASELINE } = process.env;
const BUILDS = BASELINE ? { baseline: BASELINE, "this build": DIST } : { "this build": DIST };
const ROUNDS = Number(process.env.ROUNDS || (BASELINE ? 2 : 1));

/** The times of the rounds so far, by build and name. */
const samples = new Map<string, number[]>();
let running = { build: "", isLastRound: true };

/**
 * Declares the tests in `define` for each build and round. The builds take turns, so that both meet
 * the same load on the machine.
 */
export function benchmark(define: () => void) {
  for (let round = 1; round <= ROUNDS; round++) {
    for (const [build, folder] of Object.entries(BUILDS)) {
      test.describe(`${build}, round ${round}`, () => {
        test.use({ site: { folder, base: "/" } });
        test.beforeEach(() => {
          running = { build, isLastRound: round === ROUNDS };
        });
        define();
      });
    }
  }
}

/** Prints a finding, with the build that it is about. */
export function note(finding: string) {
  console.log(BASELINE ? `[${running.build}] ${finding}` : finding);
}

/** Slows the page's processor four times, as a cheap phone would be. */
export async function slowDown(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/**
 * Clicks as a person does, holding the button for a moment. Returns the milliseconds from its release
 * to the end of the first frame in which `selector` matches.
 */
export async function timeToDraw(page: Page, at: { x: number; y: number }, selector: string) {
  await page.mouse.move(at.x, at.y);
  await page.waitForTimeout(2000);
  const watch = await page.evaluateHandle((selector) => {
    const drawn = new Promise<number>((resolve) => {
      const check = (click: Event) =>
        requestAnimationFrame(() => {
          if (!document.querySelector(selector)) return check(click);
          // A message posted in a frame is handled once that frame has been painted.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - click.timeStamp);
          port2.postMessage(null);
        });
      addEventListener("click", check, { once: true, capture: true });
    });
    return { drawn };
  }, selector);
  await page.mouse.click(at.x, at.y, { delay: 90 });
  return watch.evaluate(({ drawn }) => drawn);
}

/** Pools these times with those of the other rounds, and sums them up after the last. */
export function report(name: string, times: number[], tail = 0.95) {
  const key = `${running.build} ${name}`;
  const sorted = [...(samples.get(key) ?? []), ...times].sort((a, b) => a - b);
  samples.set(key, sorted);
  if (!running.isLastRound) return;
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
  note(
    `${name}: median ${at(0.5)} ms, ${100 * tail}th percentile ${at(tail)} ms, worst ${at(1)} ms (${sorted.length} runs)`,
  );
}
