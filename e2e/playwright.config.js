import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/programs.js";

const chromium = chromiumOptions();
// Fewer processes pass fewer messages.
chromium.args.push("--in-process-gpu", "--enable-features=NetworkServiceInProcess2");
// With no memory for tiles, pages are laid out but get no pixels. No test looks at those, but a person may.
if (process.env.CI) chromium.args.push("--force-gpu-mem-available-mb=0");

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than two cores, since some tests wait for the server's clocks.
  workers: 3,
  reporter: "list",
  // Tests wait on events, so these only bound a failure, and leave room for a busy machine.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { actionTimeout: 30_000, launchOptions: chromium },
});
