// electron-builder would download a converter for these, and both formats are only lists of PNGs.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { ROOT } from './bundle.js';
import { findChromium } from './chromium.js';

const ICO_SIZES = [16, 32, 48, 256];
const ICNS_SIZES = { ic11: 32, ic07: 128, ic08: 256, ic09: 512, ic10: 1024 };

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
const svg = readFileSync(join(ROOT, 'renderer/icon.svg'));
await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
const pngs = {};
for (const size of new Set([...ICO_SIZES, ...Object.values(ICNS_SIZES)])) {
  await page.setViewportSize({ width: size, height: size });
  pngs[size] = await page.screenshot({ omitBackground: true });
}
await browser.close();

function ico() {
  let offset = 6 + 16 * ICO_SIZES.length;
  const entries = ICO_SIZES.map((size) => {
    const entry = Buffer.alloc(16);
    entry.set([size % 256, size % 256, 0, 0, 1, 0, 32]);
    entry.writeUInt32LE(pngs[size].length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += pngs[size].length;
    return entry;
  });
  const header = Buffer.from([0, 0, 1, 0, ICO_SIZES.length, 0]);
  return Buffer.concat([header, ...entries, ...ICO_SIZES.map((size) => pngs[size])]);
}

function icnsChunk(type, parts) {
  const chunk = Buffer.concat([Buffer.from(`${type}size`), ...parts]);
  chunk.writeUInt32BE(chunk.length, 4);
  return chunk;
}

const images = Object.entries(ICNS_SIZES).map(([type, size]) => icnsChunk(type, [pngs[size]]));
const files = {
  'icon.ico': ico(),
  'icon.icns': icnsChunk('icns', images),
  '512x512.png': pngs[512],
};
for (const [name, bytes] of Object.entries(files)) {
  writeFileSync(join(ROOT, 'build/icons', name), bytes);
}
// A browser may read the tab's icon again at each change of screen, and an SVG takes it 3 ms.
writeFileSync(join(ROOT, 'renderer/icon.png'), pngs[32]);
