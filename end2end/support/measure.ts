import type { Page } from "@playwright/test";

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

export function report(name: string, times: number[], tail = 0.95) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
  console.log(
    `${name}: median ${at(0.5)} ms, ${100 * tail}th percentile ${at(tail)} ms, worst ${at(1)} ms (${times.length} runs)`,
  );
}
