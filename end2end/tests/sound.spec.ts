import type { Page } from "@playwright/test";
import { expect, test } from "../support/test";

declare const ear: { contexts: AudioContext[]; notes: number; peak: number };

/** Puts a meter between the page and its loudspeaker. */
function listen() {
  const heard = { contexts: [] as AudioContext[], notes: 0, peak: 0 };
  Object.assign(window, { ear: heard });
  window.AudioContext = class extends AudioContext {
    meter = this.createAnalyser();
    constructor() {
      super();
      heard.contexts.push(this);
      this.meter.fftSize = 16384;
      this.meter.connect(super.destination);
      const samples = new Float32Array(this.meter.fftSize);
      setInterval(() => {
        this.meter.getFloatTimeDomainData(samples);
        heard.peak = Math.max(heard.peak, ...samples);
      }, 100);
    }
    get destination() {
      return this.meter as unknown as AudioDestinationNode;
    }
    createGain() {
      heard.notes++;
      return super.createGain();
    }
  };
}

const notes = (page: Page) => page.evaluate(() => ear.notes);
const peak = (page: Page) => page.evaluate(() => ear.peak);
const states = (page: Page) => page.evaluate(() => ear.contexts.map((context) => context.state));

test.beforeEach(({ page }) => page.addInitScript(listen));

test("shots are heard, until the effects are switched off", async ({ page, player }) => {
  await player.quickBattle();
  expect(await peak(page)).toBe(0);
  await player.fire("A1");
  await expect.poll(() => peak(page)).toBeGreaterThan(0.03);

  await player.press("Sound effects");
  const before = await notes(page);
  await player.fire("A2");
  await player.resign();
  expect(await notes(page)).toBe(before);
  await page.reload();
  await expect(player.control("Sound effects")).toHaveAttribute("aria-pressed", "false");
});

test("music is off at first, is remembered, and waits for a gesture and a visible tab", async ({ page, player }) => {
  await page.goto("rules");
  await expect(player.control("Music")).toHaveAttribute("aria-pressed", "false");
  await player.press("Music");
  await expect.poll(() => peak(page)).toBeGreaterThan(0.01);

  await page.goto("settings");
  await expect(page.getByRole("checkbox", { name: "Music" })).toBeChecked();
  expect(await states(page)).toEqual([]);
  await player.title.click();
  await expect.poll(() => peak(page)).toBeGreaterThan(0.01);
  await player.setHidden(true);
  await expect.poll(() => states(page)).toEqual(["suspended"]);
  await player.setHidden(false);
  await expect.poll(() => states(page)).toEqual(["running"]);
});
