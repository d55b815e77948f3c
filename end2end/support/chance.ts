import type { Page } from "@playwright/test";

/** Gives the page the same chance on every run, so that its fleets, shots and tiles, and any fault, repeat. */
export const seedChance = (page: Page) =>
  page.addInitScript(() => {
    crypto.getRandomValues = (array) => {
      if (!ArrayBuffer.isView(array)) return array;
      // Carried from page to page, or each would give its first game the same id.
      let state = Number(window.name) || 1;
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      for (const index of bytes.keys()) {
        state = (state * 48271) % 2147483647;
        bytes[index] = state;
      }
      window.name = String(state);
      return array;
    };
  });
