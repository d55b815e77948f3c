import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { tour } from "../support/screens";
import { CLASSIC, stage } from "../support/staged";
import { expect, PHONE, test } from "../support/test";

const overflow = (page: Page, device: { width: number; height: number }) =>
  page.evaluate(({ width, height }) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const dialog = document.querySelector("dialog[open]");
    const sideways = scrollWidth > width || (dialog !== null && dialog.scrollWidth > dialog.clientWidth);
    return { sideways, downwards: scrollHeight > height };
  }, device);

const DEVICES = {
  "a laptop": { viewport: { width: 1280, height: 800 } },
  "a phone": PHONE,
  "a small phone": { ...PHONE, viewport: { width: 320, height: 568 } },
  "a phone on its side": { ...PHONE, viewport: { width: 844, height: 390 } },
  "a laptop at 200% zoom": { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 },
};

/** The devices on which axe looks at each screen too, and in which theme. */
const AUDITS: Record<string, "light" | "dark"> = { "a laptop": "light", "a phone": "dark" };

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(`on ${device}`, () => {
    test.use({ ...options, colorScheme: AUDITS[device], expectedErrors: /status of 404 .*\/nowhere$/ });

    test("every screen works for everyone, and none scrolls sideways", async ({ page, player }) => {
      test.setTimeout(900_000);
      const mustFit = device in AUDITS;
      await tour(player, async (screen) => {
        if (device in AUDITS) {
          const { violations } = await new AxeBuilder({ page })
            .setLegacyMode()
            .options({ resultTypes: ["violations"] })
            .analyze();
          const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
          expect.soft(found, screen).toEqual([]);
        }
        const { sideways, downwards } = await overflow(page, options.viewport);
        expect.soft(sideways, screen).toBe(false);
        if (/^battle/.test(screen) && device !== "a small phone") {
          await page.evaluate(() => scrollTo(0, 0));
          await expect.soft(player.board("Enemy waters"), screen).toBeInViewport({ ratio: 0.99 });
        }
        if (screen === "chess" && mustFit) expect.soft(downwards, screen).toBe(false);
        if (screen === "words" && mustFit) await expect.soft(player.control("More")).toBeInViewport({ ratio: 1 });
        if (mustFit && /battle|victory|defeat/.test(screen)) {
          // On a phone, one's own waters are scrolled out from under the result.
          if (device === "a laptop" || /battle/.test(screen)) expect.soft(downwards, screen).toBe(false);
          await expect(player.board("Your fleet")).toBeInViewport({ ratio: 0.99 });
          await expect(player.board("Enemy waters")).toBeInViewport({ ratio: 0.99 });
        }
      });
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [war, pixels] of Object.entries({ Classic: 32, Marathon: 26 })) {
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
