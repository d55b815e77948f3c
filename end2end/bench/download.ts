import { test } from "../support/test";

// These are the page's own requests. The offline cache fills in the background, and is off here.

for (const actions of [["Quick battle"], ["Play", "Shuffle", "Start battle"]]) {
  test(`gzipped bytes before the first shot, by ${actions[0]}`, async ({ page, player, host }) => {
    await page.goto("./");
    for (const action of actions) await player.press(action);
    await player.fire("E5");
    await player.expectShots("Enemy waters", 1);
    const kilobytes = host.sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
    console.log(`${actions[0]}: ${kilobytes.toFixed(1)} kB in ${host.sent.length} files`);
  });
}
