// Leaderboards and scorecards.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';

import {
  BUILD,
  checkScreen,
  HOSTILE_NAME,
  launchBrowser,
  openPage,
  PHONE,
  startServer,
} from './rig.js';

const browser = await launchBrowser();
after(() => browser.close());

const open = (server, agent) => server.call('/scorecards', { challenge: 'lich', agent });
const close = (server, { id }) => server.call(`/scorecards/${id}/close`, {});

test('an empty board says how to enter, and that gives an entry on a shared axis', async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, browser, server, '#/leaderboards', PHONE);
  await page.getByText('Floors 1 to 3 · 3 games each as Fighter, Rogue, Cleric, Wizard').waitFor();
  await page.getByRole('link', { name: 'Lich' }).click();
  const [program, ...flags] = (await page.getByText('--challenge lich').innerText()).split(' ');
  await checkScreen(page);
  execFileSync(`${BUILD}/${program}`, flags, { stdio: 'ignore' });
  for (const agent of [HOSTILE_NAME, 'idle']) await close(server, await open(server, agent));
  await page.reload();

  const { entries } = await server.call('/leaderboards/lich');
  const rows = page.locator('summary');
  await rows.getByText(HOSTILE_NAME).waitFor();
  const [best, second, third] = await rows.allInnerTexts();
  assert.match(best, /3 attempts/);
  assert.doesNotMatch(best, /Too close/);
  assert.match(second, /Too close to call with #3\n/);
  assert.match(third, /Too close to call with #2\n/);

  const places = (selector, name) =>
    page
      .locator(selector)
      .evaluateAll((all, name) => all.map((e) => parseFloat(e.getAttribute(name))), name);
  const { mean_score, score_interval } = entries[0].result;
  const drawn = [await places('summary circle', 'cx'), await places('summary .interval', 'x1')];
  const expected = [mean_score, score_interval[0]].map((score) => [
    (100 * score) / score_interval[1],
    0,
    0,
  ]);
  assert.deepEqual(drawn, expected);

  await rows.first().press('Enter');
  await page.getByText('Wizard', { exact: true }).first().waitFor();
  await checkScreen(page);
  await page.getByRole('link', { name: /^Scorecard/ }).click();
  await page.getByRole('heading', { name: entries[0].agent }).waitFor();
  const { games } = await server.call(`/scorecards/${entries[0].scorecards[0]}`);
  assert.deepEqual(
    (await page.locator('.tiles a').evaluateAll((all) => all.map((a) => a.hash))).sort(),
    games.map(({ id }) => `#/games/${id}`).sort(),
  );
  await checkScreen(page);
});

test('more entries join those that are shown, and leave an open one open', async (t) => {
  const server = await startServer(t);
  for (let i = 0; i < 21; i++) await close(server, await open(server, `agent ${i}`));
  const page = await openPage(t, browser, server, '#/leaderboards/lich');
  await page.getByText('with #2, #3, #4 and 16 more').click();
  await page.getByRole('button', { name: 'Show more' }).click();
  await page.getByText('with #2, #3, #4 and 17 more').waitFor();
  assert.equal(await page.locator('summary').count(), 21);
  assert.equal(await page.locator('details[open]').count(), 1);
  assert.equal(await page.getByRole('button', { name: 'Show more' }).count(), 0);
});

test('an open scorecard is followed until it closes', async (t) => {
  const server = await startServer(t);
  const card = await open(server, HOSTILE_NAME);
  const page = await openPage(t, browser, server, `#/scorecards/${card.id}`);
  await page.getByRole('heading', { name: HOSTILE_NAME }).waitFor();
  assert.equal(await page.getByRole('link', { name: 'In progress' }).count(), 12);
  await close(server, card);
  await page.getByText('Closed', { exact: true }).waitFor();
  assert.equal(await page.getByRole('link', { name: 'Unfinished' }).count(), 12);
});
