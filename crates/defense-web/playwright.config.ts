/** The tests run against what `cargo xtask web` has built. */

import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./scripts/browsers.js";

const PORT = 8028;

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: { baseURL: `http://127.0.0.1:${PORT}/`, launchOptions: CHROMIUM },
  webServer: { command: `npm run --silent serve -- ${PORT}`, port: PORT },
});
