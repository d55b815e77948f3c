import { defineConfig } from "@playwright/test";

/** Chromium calls home at start-up unless told not to. */
const launchOptions = {
  ...(process.env.CHROMIUM && { executablePath: process.env.CHROMIUM }),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
};

export default defineConfig({
  forbidOnly: true,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  // One more than two cores, since each spends some time waiting.
  workers: 3,
  use: {
    launchOptions,
    viewport: { width: 1280, height: 800 },
    screenshot: "only-on-failure",
    // Filling the offline cache slows every test. Those about it turn it on.
    serviceWorkers: "block",
  },
  projects: [
    { name: "tests", testDir: "tests", fullyParallel: true },
    { name: "bench", testDir: "bench", testMatch: "*.ts", timeout: 600_000, workers: 1 },
  ],
});
