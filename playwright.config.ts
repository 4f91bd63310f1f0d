import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/find-chromium.mjs";
import "./server/testing/clean-environment";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  projects: [
    // A test that passes only the second time is listed as flaky.
    { name: "standalone", testIgnore: "production/**", retries: process.env.CI ? 1 : 0 },
    // These need PostgreSQL and nginx, so they are no part of `npm test`.
    {
      name: "production",
      testMatch: ["production/*.spec.ts", "main-job.spec.ts"],
      // One at a time, as some crash the server that they share.
      workers: 1,
    },
  ],
  forbidOnly: Boolean(process.env.CI),
  // Much of a test is waiting for a sync or a poll, so two fit on two cores.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    // A trace costs a good part of a core. Ask for one with --trace=on.
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-gpu",
        "--disable-quic",
        "--disable-sync",
        "--no-first-run",
      ],
    },
  },
});
