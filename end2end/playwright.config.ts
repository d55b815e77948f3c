import { defineConfig } from "@playwright/test";

/** Chromium calls home at start-up unless told not to. */
const launchOptions = {
  ...(process.env.CHROMIUM && { executablePath: process.env.CHROMIUM }),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
};

export default defineConfig({
  forbidOnly: true,
  reporter: "list",
  // These only end a test that hangs. None should be reached on a busy machine.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  workers: 2,
  use: {
    launchOptions,
    actionTimeout: 120_000,
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    screenshot: "only-on-failure",
    // Filling the offline cache slows every test. Those about it turn it on.
    serviceWorkers: "block",
  },
  projects: [
    { name: "tests", testDir: "tests", fullyParallel: true },
    { name: "bench", testDir: "bench", testMatch: "*.ts", timeout: 600_000, workers: 1 },
    { name: "film", testDir: "film", testMatch: "*.ts" },
  ],
});
