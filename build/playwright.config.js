import { defineConfig } from '@playwright/test';
import { findChromium } from './chromium.js';

// Playwright forces colour on its workers. With both set, each command that they run would warn.
delete process.env.NO_COLOR;

/** A test tagged @hosts runs through every host; one tagged @desktop, not in the browser. */
const onDesktop = /@hosts|@desktop/;

export default defineConfig({
  testDir: '../tests/e2e',
  testMatch: '*.spec.ts',
  outputDir: '../test-results',
  globalSetup: './bundle.js',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  retries: 0,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: findChromium() },
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'browser', use: { host: 'browser' }, grepInvert: /@desktop/ },
    { name: 'stand-in', use: { host: 'stand-in' }, grep: onDesktop },
    // One worker, because each would build a package of its own.
    {
      name: 'package',
      use: { host: 'package' },
      grep: /@hosts/,
      testMatch: /(start|warcry)\.spec/,
      workers: 1,
    },
    { name: 'electron', use: { host: 'electron' }, grep: onDesktop },
  ],
});
