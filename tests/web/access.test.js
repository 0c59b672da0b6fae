// Keys, prefixes, and what is said when there is nothing to show.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import {
  checkScreen,
  HOSTILE_NAME,
  launchBrowser,
  openPage,
  PHONE,
  startProxy,
  startServer,
} from './rig.js';

const browser = await launchBrowser();
after(() => browser.close());

const [PLAYER, OBSERVER] = ['player-secret', 'observer-secret'];
const keys = [`ada ${PLAYER}`, `<i>bob other-secret`, `judge ${OBSERVER} observer`];
const heading = (page, name) => page.getByRole('heading', { name }).waitFor();

async function unlock(page, key) {
  await page.getByLabel('Key', { exact: true }).fill(key);
  await page.keyboard.press('Enter');
}

test('a browser is sent from the root to the page, behind a prefix too', async (t) => {
  const proxy = await startProxy(t, await startServer(t));
  const page = await openPage(t, browser, proxy, '#/nowhere', PHONE);
  await page.getByRole('heading', { name: 'Not found' }).waitFor();
  await checkScreen(page);
  await page.goto(`${proxy.url}/ui/#/games/..`);
  await page.reload();
  await heading(page, 'Not found');
  await page.goto(`${proxy.url}/`);
  assert.equal(page.url(), `${proxy.url}/ui/`);
});

test('a key is asked for, checked, kept out of every URL, and forgotten', async (t) => {
  const server = await startServer(t, { keys });
  await server.callerWith(PLAYER)('/games', { class: 'rogue', name: HOSTILE_NAME });
  const proxy = await startProxy(t, server);
  const page = await openPage(t, browser, proxy, '', { ...PHONE, expectsFailed: /401/ });
  const urls = [];
  page.on('request', (sent) => urls.push(sent.url()));
  page.on('framenavigated', (frame) => urls.push(frame.url()));
  await heading(page, 'This server needs a key');
  await checkScreen(page);
  await unlock(page, 'wrong-secret');
  await heading(page, 'That key is not known here');
  await unlock(page, ` ${PLAYER} `);
  await page.getByText(HOSTILE_NAME).waitFor();
  await page.reload();
  await page.getByRole('link', { name: 'Play now' }).click();
  const playing = page.waitForResponse(/\/games\/[0-9a-f-]{36}/);
  await page.getByRole('button', { name: 'Enter the dungeon' }).click();
  assert.ok((await playing).ok());
  await page.getByRole('button', { name: 'Forget key' }).click();
  await heading(page, 'This server needs a key');
  assert.deepEqual(
    urls.filter((url) => url.includes('secret')),
    [],
  );
  assert.equal(await page.evaluate(() => sessionStorage.length + localStorage.length), 0);
});

test('public results need no key, and a visitor is led to them', async (t) => {
  const server = await startServer(t, { keys, flags: ['--public-results'] });
  const call = server.callerWith(PLAYER);
  const card = await call('/scorecards', { challenge: 'sprint', agent: 'idle' });
  await call(`/scorecards/${card.id}/close`, {});
  const page = await openPage(t, browser, await startProxy(t, server), '', {
    expectsFailed: /401/,
  });
  await page.getByText('ada has made 1 attempt').click();
  assert.match(page.url(), /#\/leaderboards$/);
  await page.getByRole('link', { name: /^Scorecard/ }).click();
  const frames = page.waitForResponse(/\/frames/);
  await page.getByRole('link', { name: 'Unfinished' }).first().click();
  assert.ok((await frames).ok());
  await heading(page, (await call(`/games/${card.games[0].id}`)).state.player.name);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await heading(page, 'This server needs a key');
});

test('an observer sees every game with its owner, and is told why it cannot play', async (t) => {
  const server = await startServer(t, { keys });
  const page = await openPage(t, browser, server, '#/new', { expectsFailed: /40[13]/ });
  await unlock(page, OBSERVER);
  await page.getByRole('button', { name: 'Enter the dungeon' }).click();
  await page.getByRole('alert').getByText("This key is an observer's").waitFor();

  for (const key of [PLAYER, 'other-secret'])
    await server.callerWith(key)('/games', { class: 'rogue' });
  await page.reload();
  await heading(page, 'An observer cannot play');
  await page.getByRole('link', { name: 'Watch a game' }).click();
  await page.getByText('by <i>bob').waitFor();
  assert.equal(await page.getByRole('link', { name: 'Watch' }).count(), 2);
  assert.equal(await page.getByRole('link', { name: 'Continue' }).count(), 0);
  await page.getByLabel('Owner').fill('ada');
  await page.keyboard.press('Enter');
  await page.getByText('by <i>bob').waitFor({ state: 'detached' });
  await page.getByText('by ada').waitFor();
  assert.match(page.url(), /#\/games\?owner=ada$/);
});

test('a list and a whole screen say when the server is out of reach, and recover', async (t) => {
  const server = await startServer(t);
  const proxy = await startProxy(t, server);
  const page = await openPage(t, browser, proxy, '', { expectsFailed: /net::/ });
  await page.getByText('No games yet').waitFor();
  await page.clock.install();
  proxy.setDown(true);
  await page.getByLabel('Class').selectOption('rogue');
  const offline = page.getByRole('alert').getByText('cannot be reached');
  await offline.waitFor();
  await server.call('/games', { class: 'rogue', name: 'Meanwhile' });
  proxy.setDown(false);
  await page.clock.runFor(3000);
  await page.getByText('Meanwhile').waitFor();
  assert.equal(await offline.count(), 0);

  proxy.setDown(true);
  await page.getByRole('link', { name: 'Leaderboards' }).click();
  await heading(page, 'The server cannot be reached');
  proxy.setDown(false);
  await page.clock.runFor(3000);
  await heading(page, 'No entries yet');
});
