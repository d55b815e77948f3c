import type { Page } from "@playwright/test";
import { expect, test } from "../support/test";

declare const ear: { contexts: AudioContext[]; meters: Promise<void>[]; notes: number; peak: number };

/** Puts a meter between the page and its loudspeaker. It runs on the audio thread, so a busy page misses nothing. */
function listen() {
  const heard: typeof ear = { contexts: [], meters: [], notes: 0, peak: 0 };
  Object.assign(window, { ear: heard });
  const meter = `registerProcessor("meter", class extends AudioWorkletProcessor {
    peak = 0;
    process([[samples = []]]) {
      const peak = Math.max(...samples);
      if (peak > this.peak) this.port.postMessage((this.peak = peak));
      return true;
    }
  })`;
  window.AudioContext = class extends AudioContext {
    output = new GainNode(this);
    constructor() {
      super();
      heard.contexts.push(this);
      heard.meters.push(this.addMeter(super.destination));
    }
    async addMeter(loudspeaker: AudioNode) {
      await this.audioWorklet.addModule(URL.createObjectURL(new Blob([meter], { type: "text/javascript" })));
      const node = new AudioWorkletNode(this, "meter");
      node.port.onmessage = ({ data }) => (heard.peak = data);
      this.output.connect(node).connect(loudspeaker);
    }
    get destination() {
      return this.output as unknown as AudioDestinationNode;
    }
    createGain() {
      heard.notes++;
      return super.createGain();
    }
  };
}

/** Sounds are played just after the next frame, so this waits for it. */
const notes = (page: Page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return ear.notes;
  });
const peak = (page: Page) => page.evaluate(() => ear.peak);
const states = (page: Page) => page.evaluate(() => ear.contexts.map((context) => context.state));

test.beforeEach(({ page }) => page.addInitScript(listen));

test("shots are heard, until the effects are switched off", async ({ page, player }) => {
  await player.quickBattle();
  await page.evaluate(() => Promise.all(ear.meters));
  const atFirst = await notes(page);
  expect(await peak(page)).toBe(0);
  await player.fire("A1");
  expect(await notes(page)).toBeGreaterThan(atFirst);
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
