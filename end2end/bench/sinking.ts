import type { Browser, Page } from "@playwright/test";
import { benchmark, note, report, slowDown } from "../support/measure";
import { cellsOf } from "../support/player";
import { byTurns, FLEET, stage } from "../support/staged";
import { PHONE, test } from "../support/test";

const SHIPS = FLEET.split(" ").map(cellsOf);
/** Both fleets burn, each ship but for one cell. */
const ABLAZE = SHIPS.flatMap((ship) => ship.slice(1));
const WATER = ["B1 B10", "D1 D10"].flatMap(cellsOf);

/** The lengths of the frames from the next click until the ship has gone. */
const nextFrames = (page: Page) =>
  page.evaluateHandle(() => {
    const times: number[] = [];
    const lengths = new Promise<number[]>((done) => {
      const frame = (time: number) => {
        if (times.push(time) < 2 || time < times[0] + 1700) requestAnimationFrame(frame);
        else done(times.slice(1).map((it, place) => it - times[place]));
      };
      addEventListener("click", () => requestAnimationFrame(frame), { once: true });
    });
    return { lengths };
  });

/** The share of one core that the page's thread uses over five seconds, and that the whole browser does. */
async function idleCost(page: Page, browser: Browser) {
  const [own, all] = [await page.context().newCDPSession(page), await browser.newBrowserCDPSession()];
  await own.send("Performance.enable");
  const seconds = async () => [
    (await own.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0,
    (await all.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
  ];
  const before = await seconds();
  await page.waitForTimeout(5000);
  const [thread, whole] = (await seconds()).map((after, place) => (20 * (after - before[place])).toFixed(1));
  return `${thread}% of a core on the page's thread, ${whole}% in the whole browser`;
}

benchmark(() => {
  test.use(PHONE);

  test("the frames of a sinking", async ({ page, player }) => {
    await stage(player, { shots: byTurns(ABLAZE, WATER), level: "recruit" });
    await slowDown(page);
    const lengths = [];
    for (const [last] of SHIPS.slice(0, 4)) {
      await page.waitForTimeout(2500);
      const watch = await nextFrames(page);
      await player.fire(last);
      lengths.push(...(await watch.evaluate(({ lengths }) => lengths)));
    }
    report("A frame of a sinking", lengths);
  });

  test("boards full of fires, left alone", async ({ page, player, browser }) => {
    await stage(player, { shots: byTurns(ABLAZE, ABLAZE) });
    await page.waitForTimeout(1000);
    note(`24 fires: ${await idleCost(page, browser)}`);
    await page.waitForTimeout(25_000);
    note(`The same after half a minute: ${await idleCost(page, browser)}`);
  });
});
