import { expect, test } from './harness/index.ts';

test('the app starts again after being killed', async ({ app, page }) => {
  await app.restart({ kill: true });
  await app.go('#/');
  await expect(page).toHaveTitle(/Warledger/);
  expect((await app.call('start')).games).toBeDefined();
  expect(await app.pdfPages()).toHaveLength(1);
  await app.expectAccessible();
});
