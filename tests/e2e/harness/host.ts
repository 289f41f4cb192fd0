import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { BrowserContext, Page } from '@playwright/test';

export const ROOT = join(import.meta.dirname, '../../..');

export interface Launch {
  context: BrowserContext;
  env: NodeJS.ProcessEnv;
  /** A campaign named on the command line. */
  file?: string;
  /** Called with each page before it loads, where the host allows. */
  watch(page: Page): void;
}

/** One run of the app, in one host. */
export interface Running {
  page: Page;
  /** The page's address, with no hash. */
  address: string;
  /** Runs a function in Electron's main process, on the `electron` module. */
  inMain?(work: (electron, value) => unknown, value?: unknown): Promise<unknown>;
  quit(): Promise<void>;
  kill(): Promise<void>;
}

export async function ended(child: ChildProcess, end: () => unknown): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  await Promise.all([once(child, 'exit'), end()]);
}
