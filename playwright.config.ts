import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

/** A stock Firefox, which Playwright drives over WebDriver BiDi. From 1.65 on, Playwright sends a command that Firefox lacks. */
const inFirefox = {
  browserName: 'firefox',
  channel: 'moz-firefox',
  launchOptions: {
    executablePath: process.env.TUTTI_FIREFOX,
    firefoxUserPrefs: { 'ui.prefersReducedMotion': 1 },
  },
} as const;

// Each test starts its own server from dist/, so build first: `npm run build`.
export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
    timezoneId: 'UTC',
    screenshot: 'only-on-failure',
    reducedMotion: 'reduce',
    actionTimeout: 15_000,
    navigationTimeout: 20_000,
    ...(process.env.TUTTI_FIREFOX ? inFirefox : { launchOptions: launchOptions() }),
  },
});
