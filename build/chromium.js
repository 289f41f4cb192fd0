import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
/** With the font, the print tests also read back a name in Japanese. */
const DEBIAN_PACKAGES = 'chromium fonts-droid-fallback';

/** The browser for the tests: the one named in CHROMIUM, Playwright's own, or one on the PATH. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? [chromium.executablePath(), ...onPath].find(existsSync);
}

if (import.meta.main && !findChromium()) {
  const isDebianRoot =
    process.platform === 'linux' &&
    process.getuid() === 0 &&
    /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  execSync(
    isDebianRoot
      ? `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qqy ${DEBIAN_PACKAGES}`
      : 'playwright install --no-shell chromium',
    { stdio: 'inherit' },
  );
}
