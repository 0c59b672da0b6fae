// Writes a picture of every screen, for a phone and for a desktop, into the folder that it is given.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';

import { BUILD, DESKTOP, golden, launchBrowser, openPage, PHONE, startServer } from './rig.js';

const FIGHT = { replay: golden(2, 'wizard-win'), turn: 1330 };
const NOTE = 'Two at once, and the mimic is the worse. Throw them both back, then deal with it.';

/** Plays a stretch of a replay anew, so that its last turn has a note. */
async function importUpTo(server, name, turn, more = 0) {
  const { actions } = FIGHT.replay;
  const start = { ...FIGHT.replay, name, checksum: null, actions: actions.slice(0, turn - 1) };
  const { id } = await server.call('/games?fields=', start);
  const steps = actions.slice(turn - 1, turn + more).map((command, index) => ({
    game: id,
    action: { command, note: index === 0 ? NOTE : null },
  }));
  await server.call('/batch?fields=', { steps });
  return id;
}

async function furnish(server) {
  for (const policy of ['reference', 'naive']) {
    const flags = ['--server', server.url, '--challenge', 'sprint', '--policy', policy];
    execFileSync(join(BUILD, 'twelvedeep-bot'), flags, { stdio: 'ignore' });
  }
  const { entries } = await server.call('/leaderboards/sprint');
  const dead = await server.call('/games', { ...golden(2, 'rogue-death'), name: 'Wren' });
  const old = await server.call('/games', { ...golden(1, 'fighter-death'), name: 'Kael' });
  const watched = await importUpTo(server, 'Ysolde', FIGHT.turn, 900);
  const played = await importUpTo(server, 'Ysolde', FIGHT.turn);
  return {
    games: ['#/games'],
    new: ['#/new'],
    leaderboard: ['#/leaderboards/sprint'],
    scorecard: [`#/scorecards/${entries[0].scorecards[0]}`],
    replay: [`#/games/${watched}?turn=${FIGHT.turn}`],
    death: [`#/games/${dead.id}`],
    'rules-1': [`#/games/${old.id}?turn=900`],
    play: [`#/play/${played}`],
    inventory: [`#/play/${played}`, 'i'],
    spells: [`#/play/${played}`, 'b'],
    map: [`#/play/${played}`, 'm'],
    help: [`#/play/${played}`, '?'],
  };
}

test('every screen has its picture', async (t) => {
  const server = await startServer(t);
  const screens = await furnish(server);
  const browser = await launchBrowser();
  t.after(() => browser.close());
  for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    const page = await openPage(t, browser, server, '', device);
    for (const [name, [hash, key]] of Object.entries(screens)) {
      await page.goto(`${server.url}/ui/${hash}`);
      await page.reload();
      await page.waitForTimeout(1500);
      if (key) await page.keyboard.press(key);
      await page.screenshot({ path: join(process.argv[2], `${name}-${size}.png`) });
    }
  }
});
