import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { ROOT } from './bundle.js';
import { findChromium } from './chromium.js';

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } });
await page.setContent(`<body style="margin: 0">${readFileSync(join(ROOT, 'renderer/icon.svg'))}`);
await page.screenshot({ path: join(ROOT, 'build/icon.png'), omitBackground: true });
await browser.close();
