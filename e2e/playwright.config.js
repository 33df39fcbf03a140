import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/programs.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  // Tests wait on events, so these only bound a failure, and leave room for a busy machine.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { actionTimeout: 30_000, launchOptions: chromiumOptions() },
});
