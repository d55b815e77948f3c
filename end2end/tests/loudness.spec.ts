import { decibels, onAPhone, peakOf, recordBattle } from "../support/studio";
import { expect, test } from "../support/test";

test("no sound clips or clicks, and each is as large as its cause, on a phone too", async ({ player }) => {
  const takes = await recordBattle(player);
  for (const [name, samples] of Object.entries(takes)) {
    expect(peakOf(samples), name).toBeGreaterThan(0.05);
    expect(peakOf(samples), name).toBeLessThan(0.95);
    const [start, end] = [samples.findIndex(Boolean), samples.findLastIndex((it) => Math.abs(it) > 1e-5)];
    expect(peakOf(samples.subarray(start, start + 3)), `the start of ${name}`).toBeLessThan(0.02);
    expect(peakOf(samples.subarray(end - 100)), `the end of ${name}`).toBeLessThan(0.002);
  }
  for (const level of [decibels, onAPhone]) {
    expect(level(takes.hit)).toBeGreaterThan(level(takes.miss) + 4);
    expect(level(takes.sinking)).toBeGreaterThan(level(takes.hit) + 3);
  }
  for (const name of ["hit", "sinking", "nuke"]) {
    expect(onAPhone(takes[name]), name).toBeGreaterThan(decibels(takes[name]) - 7);
  }
});
