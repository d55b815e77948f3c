import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { tour } from "../support/screens";
import { expect, PHONE, test } from "../support/test";

const overflow = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const { width, height } = visualViewport ?? screen;
    const dialog = document.querySelector("dialog[open]");
    const sideways = scrollWidth > Math.ceil(width) || (dialog !== null && dialog.scrollWidth > dialog.clientWidth);
    return { sideways, downwards: scrollHeight > Math.ceil(height) };
  });

const DEVICES = {
  "a laptop": { viewport: { width: 1280, height: 800 } },
  "a phone": PHONE,
  // A tour takes a minute, so these are toured only on request.
  ...(process.env.LOW_SCREENS && {
    "a phone on its side": { ...PHONE, viewport: { width: 844, height: 390 } },
    "a laptop at 200% zoom": { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 },
  }),
};

const SMALL_PHONE = { width: 320, height: 568 };

test.use({ expectedErrors: /404/ });

/** The devices on which axe looks at each screen too, and in which theme. */
const AUDITS: Record<string, "light" | "dark"> = { "a laptop": "light", "a phone": "dark" };

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(`on ${device}`, () => {
    test.use({ ...options, colorScheme: AUDITS[device] });

    test("every screen works for everyone, and none scrolls sideways", async ({ page, player }) => {
      test.setTimeout(400_000);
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
        const { sideways, downwards } = await overflow(page);
        expect.soft(sideways, screen).toBe(false);
        if (/^battle/.test(screen)) {
          await page.evaluate(() => scrollTo(0, 0));
          await expect.soft(player.board("Enemy waters"), screen).toBeInViewport({ ratio: 0.99 });
        }
        if (screen === "chess" && mustFit) expect.soft(downwards, screen).toBe(false);
        if (screen === "words" && mustFit) await expect.soft(player.control("Hint")).toBeInViewport({ ratio: 1 });
        if (mustFit && /battle|victory|defeat/.test(screen)) {
          expect.soft(downwards, screen).toBe(false);
          await expect(player.board("Your fleet")).toBeInViewport({ ratio: 0.99 });
          await expect(player.board("Enemy waters")).toBeInViewport({ ratio: 0.99 });
        }
        if (options === PHONE) {
          await page.setViewportSize(SMALL_PHONE);
          expect.soft((await overflow(page)).sideways, `${screen}, on a small phone`).toBe(false);
          await page.setViewportSize(PHONE.viewport);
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
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.quickBattle();
  await player.fire(...(await player.enemyShips())[4]);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
