// The front door: the live list, opening a replay, and starting a game.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import {
  checkScreen,
  golden,
  HOSTILE_NAME,
  launchBrowser,
  openPage,
  PHONE,
  startServer,
} from './rig.js';

const browser = await launchBrowser();
after(() => browser.close());

const rowOf = (page, name) => page.getByRole('listitem').filter({ hasText: name });
const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ');
const linksOf = (locator) => locator.locator('.go a').evaluateAll((all) => all.map((a) => a.hash));

/** The state of the game that the page has gone to. */
async function gameAt(page, server, pattern) {
  await page.waitForURL(pattern);
  return (await server.call(`/games/${pattern.exec(page.url())[1]}`)).state;
}
const played = (page, server) => gameAt(page, server, /#\/play\/(.+)$/);

test('a row tells of its hero, its end and its origin', async (t) => {
  const server = await startServer(t);
  const card = await server.call('/scorecards', { challenge: 'lich', agent: 'idle' });
  await server.call(`/scorecards/${card.id}/close`, {});
  const dead = await server.call('/games', { ...golden(1, 'rogue-death'), name: 'Dead' });
  const live = await server.call('/games', { class: 'cleric', name: HOSTILE_NAME, sealed: true });
  const page = await openPage(t, browser, server, '', PHONE);

  const { monsters, traps, conditions } = await server.call('/rules');
  const { summary, floor, player } = dead.state;
  const killer = [...monsters, ...traps, ...conditions].find(
    ({ kind }) => kind === summary.cause.kind,
  );
  assert.match(
    await textOf(rowOf(page, 'Dead')),
    RegExp(`Level ${player.level} Rogue Floor ${floor} .* Died ${killer.name} .* Import · rules 1`),
  );
  assert.deepEqual(await linksOf(rowOf(page, 'Dead')), [`#/games/${dead.id}?turn=0`]);
  const hostile = rowOf(page, HOSTILE_NAME);
  assert.match(await textOf(hostile), /In progress Turn 0 Sealed · rules 2/);
  assert.deepEqual(await linksOf(hostile), [`#/games/${live.id}`, `#/play/${live.id}`]);
  const closed = rowOf(page, 'Unfinished');
  assert.equal(await closed.locator(`a[href="#/scorecards/${card.id}"]`).count(), 12);
  assert.equal(await closed.getByRole('link', { name: 'Continue' }).count(), 0);
  await checkScreen(page);
});

test('filters and paging are kept in the address', async (t) => {
  const server = await startServer(t);
  for (let i = 0; i <= 20; i++)
    await server.call('/games', { class: 'rogue', name: `Thief ${i}.` });
  await server.call('/games', { class: 'wizard', name: 'Mage' });
  const page = await openPage(t, browser, server);
  await page.getByLabel('Class').selectOption('rogue');
  await rowOf(page, 'Mage').waitFor({ state: 'detached' });
  await page.getByRole('link', { name: 'Older' }).click();
  assert.match(page.url(), /#\/games\?class=rogue&cursor=\d+$/);
  await page.reload();
  await rowOf(page, 'Thief 0.').waitFor();
  assert.equal(await page.getByRole('listitem').count(), 1);
  assert.equal(await page.getByLabel('Class').inputValue(), 'rogue');
  await page.getByLabel('Origin').selectOption('fork');
  assert.match(page.url(), /#\/games\?class=rogue&origin=fork$/);
  await page.getByRole('link', { name: 'Show all games' }).click();
  await rowOf(page, 'Mage').waitFor();
});

test('the list refreshes, keeps the focus, and rests while the tab is hidden', async (t) => {
  const server = await startServer(t);
  const { id } = await server.call('/games', { class: 'rogue', name: 'First' });
  const page = await openPage(t, browser, server, '#/leaderboards');
  await page.clock.install();
  await page.getByRole('link', { name: 'Games', exact: true }).click();
  const watch = await rowOf(page, 'First').getByRole('link', { name: 'Watch' }).elementHandle();
  await watch.focus();
  await server.call(`/games/${id}/actions`, { command: 'wait' });
  await server.call('/games', { class: 'rogue', name: 'Second' });
  await page.clock.runFor(3000);
  await rowOf(page, 'Second').waitFor();
  assert.match(await textOf(rowOf(page, 'First')), /Turn 1 /);
  assert.ok(await watch.evaluate((link) => link === document.activeElement));

  await page.evaluate(() => {
    const { fetch } = window;
    window.asked = 0;
    window.fetch = (...all) => (window.asked++, fetch(...all));
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  });
  await page.clock.runFor(60_000);
  assert.equal(await page.evaluate('asked'), 0);
  await server.call('/games', { class: 'rogue', name: 'Third' });
  await page.evaluate('delete document.hidden');
  await page.clock.runFor(3000);
  await rowOf(page, 'Third').waitFor();
});

test('a replay opens at turn 0, however it was saved, and a bad one says why not', async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, browser, server, '', { expectsFailed: /422/ });
  await page.getByText('No games yet').waitFor();
  const replay = { class: 'rogue', name: 'Zoë', rules: 2, seed: '7', actions: ['wait', 'search'] };
  const saved = `\ufeff${JSON.stringify(replay, null, 2).replaceAll('\n', '\r\n')}\r\n`;
  async function choose(content) {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByRole('button', { name: 'Open a replay' }).click(),
    ]);
    await chooser.setFiles({
      name: HOSTILE_NAME,
      mimeType: 'text/plain',
      buffer: Buffer.from(content),
    });
  }
  async function drop(text) {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'replay.json'));
      return transfer;
    }, text);
    await page.dispatchEvent('.door', 'drop', { dataTransfer });
  }

  for (const [content, why] of [
    ['', /not JSON/],
    ['{"class": "rogue"}', /no "actions"/],
    [Buffer.from(saved.slice(1), 'latin1'), /UTF-8/],
    [Buffer.alloc(4 * 2 ** 20 + 1), /too large: the limit is 4 MiB/],
    [JSON.stringify({ ...replay, checksum: '0'.repeat(16) }), /checksum/],
  ]) {
    await choose(content);
    await page.getByRole('alert').filter({ hasText: why }).getByText(HOSTILE_NAME).waitFor();
  }
  assert.deepEqual((await server.call('/games')).games, []);

  for (const open of [
    () => choose(saved),
    () => choose(Buffer.from(saved, 'utf16le')),
    () => drop(saved),
  ]) {
    await open();
    const { turn, player } = await gameAt(page, server, /#\/games\/(.+)\?turn=0$/);
    assert.deepEqual([turn, player.name], [2, 'Zoë']);
    await page.goBack();
  }
});

test('one click starts a game under the newest rules, which is then on offer', async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, browser, server, '#/new', PHONE);
  await page.getByRole('button', { name: 'Enter the dungeon' }).tap();
  const { rules, player } = await played(page, server);
  assert.deepEqual([rules, player.class], [(await server.call('/')).rules, 'fighter']);
  const { hash } = new URL(page.url());
  await page.goBack();
  assert.equal(await page.getByRole('link', { name: 'Continue' }).getAttribute('href'), hash);
  await checkScreen(page);
});

test('a seed goes with its rules, and a game can be shorter', async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, browser, server, '#/new', { expectsFailed: /400/ });
  const seed = page.getByLabel('Seed', { exact: true });
  await page.getByRole('radio', { name: 'Fighter' }).press('ArrowRight');
  await page.getByLabel('Name').fill(` ${HOSTILE_NAME} `);
  await page.getByText('More:').click();
  await seed.fill('twelve');
  await page.getByLabel('Last floor').selectOption('3');
  await page.getByLabel('Its rules').selectOption('1');
  await page.getByText((await server.call('/rules?rules=1')).classes[1].description).waitFor();
  await seed.press('Enter');
  await page.getByRole('alert').getByText("'seed' takes a whole number").waitFor();
  await checkScreen(page);
  await seed.fill(' 18446744073709551615 ');
  await seed.press('Enter');
  const old = await played(page, server);
  assert.deepEqual(
    [old.rules, old.seed, old.player.class, old.player.name],
    [1, '18446744073709551615', 'rogue', HOSTILE_NAME],
  );

  await page.goBack();
  await page.getByText('More:').click();
  await seed.fill('5');
  await page.getByLabel('Its rules').selectOption('1');
  await seed.clear();
  await page.getByLabel('First floor').selectOption('4');
  await page.getByLabel('Last floor').selectOption('6');
  await seed.press('Enter');
  const short = await played(page, server);
  assert.deepEqual([short.rules, short.floor, short.last_floor], [2, 4, 6]);
});

test('the games that release 1.0.0 stored are listed, and open', async (t) => {
  const server = await startServer(t, { db: 'tests/fixtures/1.0.0/games.db' });
  const { games } = await server.call('/games');
  assert.ok(games.length > 0 && games.every(({ origin }) => origin === null));
  const page = await openPage(t, browser, server);
  const link = page.locator(`.go a[href^="#/games/${games[0].id}"]`);
  await link.waitFor();
  assert.doesNotMatch(await textOf(page.locator('main')), /null|undefined/);
  await link.click();
  await page.getByRole('heading', { name: /^Floor \d+/ }).waitFor();
});
