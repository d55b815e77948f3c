import { seedChance } from "../support/chance";
import { lookAt, type Size } from "../support/look";
import { test as online } from "../support/online";
import { ONLINE_TOURS } from "../support/online-screens";
import { TOURS } from "../support/screens";
import { CLASSIC, stage } from "../support/staged";
import { expect, PHONE, test } from "../support/test";

/** A tour goes from screen to screen at the last size of each, where that is hardest. */
const DEVICES: { name: string; options: Parameters<typeof test.use>[0]; sizes: Size[] }[] = [
  {
    name: "a laptop",
    options: { colorScheme: "light" },
    sizes: [
      { name: "a laptop", width: 1280, height: 800, isAudited: true },
      { name: "a laptop at 200% zoom", width: 640, height: 400 },
    ],
  },
  {
    name: "phones",
    options: { ...PHONE, colorScheme: "dark" },
    sizes: [
      { name: "a tall phone", width: 390, height: 844 },
      { name: "a phone", width: 390, height: 720, isAudited: true },
      { name: "a phone on its side", width: 844, height: 390 },
      { name: "a small phone", width: 320, height: 568 },
    ],
  },
];

for (const { name, options, sizes } of DEVICES) {
  test.describe(`on ${name}`, () => {
    test.use({ ...options, expectedErrors: /status of 404 .*\/nowhere$/ });
    test.describe.configure({ timeout: 900_000 });
    test.beforeEach(({ page }) => seedChance(page));

    for (const [part, tour] of Object.entries(TOURS)) {
      test(`the ${part} screens work for everyone`, ({ player }) => tour(player, lookAt(player, sizes)));
    }
    for (const [part, tour] of Object.entries(ONLINE_TOURS)) {
      online(`the ${part} screens work for everyone`, ({ player, server }) =>
        tour(player, lookAt(player, sizes), server),
      );
    }
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [war, pixels] of Object.entries({ Classic: 32, "12×12": 26 })) {
    test(`in ${war}, enemy cells are ${pixels} px or more, and never move`, async ({ player }) => {
      await player.quickBattle(war, "Hard");
      const box = await player.cell("Enemy waters", "A1").boundingBox();
      expect(box?.width).toBeGreaterThanOrEqual(pixels);
      for (const at of (await player.enemyShips())[1]) {
        await player.fire(at);
        expect(await player.cell("Enemy waters", "A1").boundingBox()).toEqual(box);
      }
    });
  }
});

test("nothing moves when reduced motion is asked for", async ({ page, player }) => {
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await stage(player, { rules: { ...CLASSIC, firing: "streak" } });
  // Held still, so that none can be over before it is counted.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const ships = await player.enemyShips();
  await player.type(...ships[4]);
  await expect(player.status).toContainText("sunk the Destroyer");
  expect(await animations()).toBe(0);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.type(...ships[3]);
  await expect.poll(animations).toBeGreaterThan(0);
});
