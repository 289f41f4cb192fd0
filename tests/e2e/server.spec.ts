import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { networkWatch } from './harness/app.ts';
import { socketTo } from './harness/browser.ts';
import { expect, test, type App } from './harness/index.ts';

const CREATE = JSON.stringify([
  1,
  { call: 'createCampaign', input: { name: 'X', game: 'warcry' } },
]);

/** Unlike `fetch`, this sends any Host header, and leaves the path as it is written. */
async function send(app: App, path: string, headers = {}, body?: string) {
  const sent = request(app.address, { path, headers, method: body ? 'POST' : 'GET', agent: false });
  const [response] = (await once(sent.end(body), 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const tokenOf = (app: App) => new URL(app.address).search;

test('the server needs this launch’s token, and its own Host and Origin', async ({ app }) => {
  const stale = tokenOf(app);
  await app.restart();
  const { hostname, port, origin, search } = new URL(app.address);
  expect(hostname).toBe('127.0.0.1');

  const refused = [
    ...['', '?token=', stale, `?token=${'%C3%A9'.repeat(32)}`].map((query) => [query, {}]),
    [search, { host: `elsewhere.invalid:${port}` }],
    [search, { host: '127.0.0.1:1' }],
    [search, { origin: 'https://elsewhere.invalid' }],
    [search, { origin: 'http://127.0.0.1:1' }],
    [search, { origin: 'null' }],
  ];
  for (const [query, headers] of refused) {
    for (const [path, body] of [['/'], ['/campaign'], ['/campaign', 'x']]) {
      const { status } = await send(app, path + query, headers, body);
      expect(status, JSON.stringify([path, query, headers])).toBe(403);
    }
    await expect(socketTo(`${origin}/${query}`, headers)).rejects.toThrow('403');
  }
  expect((await app.call('start')).files).toEqual([]);

  await (await socketTo(app.address, { origin })).ask(CREATE);
  expect((await app.call('start')).files).toHaveLength(1);
});

test('the server refuses bad bodies and paths, and carries on', async ({ app }) => {
  const token = tokenOf(app);
  const huge = await send(app, `/campaign${token}`, { 'content-length': 2 ** 31 }, 'x');
  expect(huge).toMatchObject({ status: 413, body: expect.stringContaining('limit') });
  const { socket, ask } = await socketTo(app.address);
  const deep = `[${'['.repeat(100_000)}${']'.repeat(100_000)}]`;
  for (const message of ['{', '{}', '[]', deep, '[1,{"call":"constructor"}]']) {
    expect(await ask(message)).toMatchObject({ ok: false, error: { code: 'invalid' } });
  }
  socket.send(' '.repeat(33 * 2 ** 20));
  expect((await once(socket, 'close'))[0]).toBe(1009);
  for (const path of ['../../node/cli.js', '..%2f..%2fnode%2fcli.js', '..\\..\\node\\cli.js']) {
    expect([400, 404]).toContain((await send(app, `/assets/${path}${token}`)).status);
  }
  expect((await app.call('errorLog')).text).toBe('');
});

test('a page that outlives its server says so, and keeps what it shows', async ({
  app,
  context,
}) => {
  await app.call('openSample', { game: 'warcry' });
  const page = await context.newPage();
  await page.goto(app.address);
  await page.getByRole('heading', { name: 'Tonight' }).waitFor();
  await app.restart({ kill: true });
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('Warledger has stopped').first()).toBeVisible();
  await expect(page.getByRole('navigation')).toContainText('Warcry sample');
});

test('assets are cached, and the page with its token is not', async ({ app }) => {
  const page = await send(app, `/${tokenOf(app)}`);
  expect(page.headers).toMatchObject({
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
  });
  const script = await send(app, /\/assets\/[^"]+\.js/.exec(page.body)[0]);
  expect(script.headers['cache-control']).toContain('immutable');
});

test('a name that looks like markup stays text in the page that carries it @hosts', async ({
  app,
  page,
}) => {
  const name = '</script><h1>$& <!--';
  await app.call('createCampaign', { name, game: 'warcry' });
  await app.call('foundWarband', { name, player: '' });
  await app.go('#/tonight');
  await expect(page.getByRole('navigation').getByText(name, { exact: true })).toHaveCount(2);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tonight');
});

test('no screen requests anything from the network @hosts', async ({ app, page }) => {
  const hosts = new Set();
  page.on('request', (sent) => hosts.add(new URL(sent.url()).host));
  await page.getByRole('button', { name: 'Warcry sample' }).click();
  const links = page.getByRole('navigation', { name: 'Campaign' }).locator('a');
  await links.first().waitFor();
  for (const href of await links.evaluateAll((all) => all.map((link) => link.hash))) {
    await page.goto(app.address + href);
    await page.getByRole('main').getByRole('heading').first().waitFor();
  }
  expect([...hosts]).toEqual([new URL(app.address).host]);

  const policy = await page.evaluate(() => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.head.append(script);
    return new Promise((blocked) => {
      addEventListener('securitypolicyviolation', (event) => blocked(event.originalPolicy));
    });
  });
  expect(policy).toMatch(/^default-src 'none';.* connect-src 'self';/);
  await expect.poll(() => app.faults).toEqual([expect.stringContaining('Content Security Policy')]);
  app.faults.length = 0;
});

test('the watch that every test keeps on the service does see a connection', ({ app }, info) => {
  const env = networkWatch(info.outputPath());
  spawnSync(process.execPath, ['-e', 'fetch(process.argv[1])', app.address], { env });
  expect(existsSync(env.NETWORK_LOG)).toBe(true);
});
