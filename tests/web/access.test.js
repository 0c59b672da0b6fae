// Keys, prefixes, and what is said when there is nothing to show.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { checkScreen, launchBrowser, openPage, PHONE, startProxy, startServer } from './rig.js';

const browser = await launchBrowser();
after(() => browser.close());

test('a browser is sent from the root to the page, behind a prefix too', async (t) => {
  const proxy = await startProxy(t, await startServer(t));
  const page = await openPage(t, browser, proxy, '#/nowhere', PHONE);
  await page.getByRole('heading', { name: 'Not found' }).waitFor();
  await checkScreen(page);
  await page.goto(`${proxy.url}/`);
  assert.equal(page.url(), `${proxy.url}/ui/`);
});
