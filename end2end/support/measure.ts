import type { Page } from "@playwright/test";

/** Slows the page's processor four times, as a cheap phone would be. */
export async function slowDown(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/**
 * Milliseconds from the click that `act` makes to the end of the first frame in which `selector`
 * matches.
 */
export async function timeToDraw(page: Page, selector: string, act: () => Promise<void>) {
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
  await act();
  return watch.evaluate(({ drawn }) => drawn);
}

export function report(name: string, times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(0);
  console.log(
    `${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms (${times.length} runs)`,
  );
}
