import { expect, test } from './harness/index.ts';

test('the manual is read with no campaign open, and all its pictures load', async ({
  app,
  page,
}) => {
  await app.go('#/help?page=screens');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Finding your way');
  await app.expectAccessible();

  const manual = page.getByRole('navigation', { name: 'Manual' });
  for (const link of await manual.locator('a[href*="page="]').all()) {
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'page');
    await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
  }

  await page.getByRole('searchbox').fill('carries a triangle');
  await expect(manual.locator('a[href*="page="]')).toHaveText(['Finding your way']);
});

test('a screen that needs a campaign leads to the start when none is open', async ({
  app,
  page,
}) => {
  await app.go('#/dice');
  await expect(page).toHaveURL(/#\/$/);
});
