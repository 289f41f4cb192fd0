import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { findElectron } from '../../../build/electron.js';
import { App, networkWatch } from './app.ts';
import { launchBrowser } from './browser.ts';
import { launchElectron } from './electron.ts';
import { launchPackage } from './package.ts';
import { launchStandIn } from './stand-in.ts';

export { expect, type App };

const HOSTS = {
  browser: launchBrowser,
  'stand-in': launchStandIn,
  package: launchPackage,
  electron: launchElectron,
};

export const test = base.extend<{
  host: keyof typeof HOSTS;
  /** Of the app's dice. */
  seed: number;
  /** Empty, and removed afterwards. */
  folder: string;
  app: App;
}>({
  host: ['browser', { option: true }],
  seed: [1, { option: true }],

  async folder({ host }, use) {
    base.skip(host === 'electron' && !findElectron(), 'Electron’s binary is not installed.');
    const folder = mkdtempSync(join(tmpdir(), 'warledger-'));
    await use(folder);
    rmSync(folder, { recursive: true, maxRetries: 5 });
  },

  async app({ folder, host, context, seed }, use) {
    const app = new App(HOSTS[host], context, folder, seed);
    await app.start();
    await use(app);
    const faults = [...app.faults];
    await app.quit();
    expect(existsSync(networkWatch(folder).NETWORK_LOG), 'the service connected out').toBe(false);
    expect(faults, 'page errors, and requests that left the app').toEqual([]);
  },

  // A restart opens a new page, and this follows it. Locators made before it do not.
  async page({ app }, use) {
    const get = (_: unknown, key: keyof Page | 'constructor') => {
      const member = app.page[key];
      return typeof member === 'function' && key !== 'constructor' ? member.bind(app.page) : member;
    };
    await use(new Proxy(app.page, { get }));
  },
});
