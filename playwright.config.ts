import { defineConfig } from "@playwright/test";
import { findTestBrowser } from "./scripts/chromium.js";

const TERM = "term.spec.ts";

export default defineConfig({
  testDir: "test/browser",
  fullyParallel: true,
  workers: 2,
  // The term is one long story. Begun last, it would leave a core idle.
  projects: [{ testMatch: TERM }, { testIgnore: TERM }],
  forbidOnly: true,
  timeout: 150_000,
  expect: { timeout: 20_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1280, height: 720 },
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: findTestBrowser() },
  },
});
