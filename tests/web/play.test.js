// Playing by keyboard, mouse and touch, against the real server.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { cutGame, isThreatened, openGame } from './play-rig.js';
import { checkScreen, HOSTILE_NAME, launchBrowser, PHONE, startServer } from './rig.js';

const browser = await launchBrowser();
after(() => browser.close());
const server = await startServer({ after });
const stateOf = async (id, call = server.call) => (await call(`/games/${id}`)).state;
const newGame = (options) => server.call('/games', { rules: 2, seed: 42, ...options });
const isHunted = ({ monsters }) => monsters.some(({ aware }) => aware);
const said = (page, words) => page.getByRole('status').getByText(words).waitFor();

test('each key sends its command, in either case and on any layout', async (t) => {
  const { id } = await newGame({ class: 'wizard', name: HOSTILE_NAME });
  const { page, press, sent, button, dialog } = await openGame(t, browser, server, id);
  await checkScreen(page);
  const keys = {
    a: 'turn left',
    D: 'turn right',
    ArrowLeft: 'turn left',
    T: 'turn around',
    w: 'move forward',
    ArrowDown: 'move back',
    ',': 'move left',
    'Shift+ArrowRight': 'move right',
    x: 'search',
    Z: 'wait',
    h: 'hold',
    e: 'interact',
    g: 'travel stairs',
    v: 'take',
    n: 'descend',
    f: 'feature detect_magic',
    5: 'cast mage_armor',
    Space: 'attack',
    Enter: 'fight',
  };
  for (const [key, command] of Object.entries(keys)) assert.equal(await press(key), command, key);
  const russian = { key: 'ф', code: 'KeyA' };
  assert.equal(await sent(() => page.dispatchEvent('body', 'keydown', russian)), 'turn left');

  await page.keyboard.press('7');
  await said(page, 'Quick slot 7 is empty');
  await button('Search').focus();
  assert.equal(await press('Space'), 'search');
  assert.equal(await press('Enter'), 'search', 'the focus outlasts a redraw');

  await page.keyboard.press('c');
  await dialog.getByText(HOSTILE_NAME).waitFor();
  await page.keyboard.press('Escape');
  assert.equal(await press('O'), 'explore');
});

test('a held or queued key does nothing in a fight', async (t) => {
  const first = await cutGame(server.call, 2, 'fighter-short', isHunted);
  const calm = await newGame({ class: 'fighter' });
  const quiet = await openGame(t, browser, server, calm.id);
  for (let repeat = 0; quiet.commands.length < 2; repeat++) {
    assert.ok(repeat < 2000, 'a held key repeats while all is calm');
    await quiet.page.keyboard.down('a');
  }

  const { page, sent, settle, commands } = await openGame(t, browser, server, first.id);
  await page.evaluate(() => {
    const held = new Promise((resolve) => (window.release = resolve));
    const send = window.fetch;
    window.fetch = (...request) => held.then(() => send(...request));
  });
  await sent(async () => {
    for (const key of 'zzz') await page.keyboard.press(key);
    await page.keyboard.down('z');
    await page.evaluate(() => window.release());
  });
  for (let repeat = 0; repeat < 8; repeat++) {
    await page.waitForTimeout(30);
    await page.keyboard.down('z');
  }
  await settle();
  assert.deepEqual(commands, ['wait']);
});

test('Tab chooses the target of a spell, and then lets the focus out', async (t) => {
  const fits = ({ monsters }, next) => monsters.length === 2 && next?.startsWith('cast fire_bolt');
  const { id, state } = await cutGame(server.call, 2, 'wizard-short', fits);
  const { page, press, button, dialog } = await openGame(t, browser, server, id);
  const distance = ({ ahead, right }) => Math.abs(ahead) + Math.abs(right);
  const [, far] = state.monsters.toSorted((a, b) => distance(a) - distance(b));
  for (let count = 0; count < 3; count++) await page.keyboard.press('Tab');
  assert.equal(await page.locator(':is(a, button, [tabindex="0"]):focus').count(), 1);

  await page.locator('.game-monsters button', { hasText: far.name }).last().click();
  await dialog.getByRole('heading', { name: far.name }).waitFor();
  await checkScreen(page);
  await button('Aim at it').click();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  assert.equal(await press('1'), `cast fire_bolt ${far.id}`);
});

test('on a phone, an intent is told, and a tap dodges it', async (t) => {
  const fits = (state, next) => isThreatened(state) && next?.startsWith('move');
  const { id } = await cutGame(server.call, 2, 'fighter-short', fits);
  const { page, sent } = await openGame(t, browser, server, id, PHONE);
  const threat = page.locator('.play-threat');
  assert.match(await threat.textContent(), /aims at you: \w+, \d+d\d+ damage.*Brace/);
  await checkScreen(page);
  const boxes = () =>
    page
      .locator('.play-controls [role=group] button')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const before = await boxes();
  assert.ok(before.every(({ width, height }) => width >= 44 && height >= 44));
  assert.match(await sent(() => threat.getByRole('button').first().tap()), /^move/);
  assert.ok((await stateOf(id)).log.some(({ type }) => type === 'dodge'));
  assert.deepEqual(await boxes(), before);
});

test('the dialogs equip, drop, learn, set quick slots and travel', async (t) => {
  const { id, state } = await newGame({ class: 'wizard', first_floor: 5 });
  const { page, press, sent, button, dialog } = await openGame(t, browser, server, id);
  const open = async (key, name) => {
    await page.keyboard.press(key);
    await dialog.getByRole('heading', { name }).first().waitFor();
    await checkScreen(page);
  };
  await open('l', 'On offer');
  assert.equal(await press('2'), `learn ${state.player.talent_offer[1]}`);

  await open('I', 'Inventory');
  await dialog.getByText('Potion of Greater Healing ×4').waitFor();
  assert.equal(await sent(() => button('Take off Staff').click()), 'unequip weapon');
  await dialog.getByText('Your weapon slot is empty.').waitFor();
  await button('Equip Staff').focus();
  assert.match(await press('e'), /^equip/);
  await button('Use Potion of Healing').focus();
  await page.keyboard.press('ArrowDown');
  assert.equal(await press('d'), 'drop 1');
  await dialog.getByText('Potion of Greater Healing ×3').waitFor();

  await open('b', 'Spells and features');
  await button('Cast Blur').focus();
  await page.keyboard.press('1');
  await page.reload();
  await button(/^Blur/).waitFor();
  assert.equal(await press('1'), 'cast blur');

  await open('?', 'Help');
  await open('m', 'Map');
  await page.keyboard.press('ArrowDown');
  assert.equal(await press('Enter'), `travel ${state.player.x} ${state.player.y + 1}`);
});

test('a click takes an item, walks to a tile, or aims at a monster', async (t) => {
  const { id, state } = await newGame({ class: 'cleric', seed: 3 });
  const { page, sent, press, dialog } = await openGame(t, browser, server, id);
  await page.keyboard.press('m');
  await page.keyboard.press('Tab');
  await dialog.getByRole('status').getByText(state.items[0].name).waitFor();
  assert.equal(await press('Enter'), `take ${state.items[0].x} ${state.items[0].y}`);

  const click = async (selector, right, down) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    await page.mouse.click(x + width * right, y + height * down);
  };
  assert.match(await sent(() => click('.game-stage', 0.5, 0.9)), /^travel \d+ \d+$/);
  assert.match(await sent(() => click('.game-map', 0.5, 0.42)), /^travel \d+ \d+$/);

  const isAhead = ({ monsters }) => monsters.some(({ ahead, right }) => ahead === 1 && right === 0);
  const fight = await cutGame(server.call, 2, 'fighter-short', isAhead);
  await page.goto(`${server.url}/ui/#/play/${fight.id}`);
  await page.locator('.game-monsters button').first().waitFor();
  await click('.game-stage', 0.5, 0.6);
  await said(page, 'Target: ');
  const foe = fight.state.monsters.find(({ ahead, right }) => ahead === 1 && right === 0);
  assert.equal(await press('Enter'), `fight ${foe.id}`);
});

test('a wasted potion or rest is asked about, under rules 1', async (t) => {
  const { id } = await newGame({ class: 'fighter', rules: 1 });
  const { page, press, commands, dialog } = await openGame(t, browser, server, id);
  await page.keyboard.press('q');
  await dialog.getByText('Healing past that is wasted').waitFor();
  await checkScreen(page);
  await page.keyboard.press('n');
  await page.keyboard.press('r');
  await page.keyboard.press('2');
  await dialog.getByText('The rest costs a ration').waitFor();
  assert.deepEqual(commands, []);
  assert.equal(await press('y'), 'rest long');
});

test('a trap and a set piece are asked about, and a ware shows its price', async (t) => {
  const facesTrap = ({ interaction, map: { explored } }) =>
    interaction?.kind === 'disarm' &&
    explored.rows[interaction.y - explored.y][interaction.x - explored.x] === '^';
  const trap = await cutGame(server.call, 1, 'rogue-win', facesTrap);
  const { page, press, button, dialog } = await openGame(t, browser, server, trap.id);
  await page.keyboard.press('w');
  await dialog.getByRole('heading', { name: /^Risk the/ }).waitFor();
  assert.equal(await press('Enter'), 'move forward');

  const about = (kind) => (state, next) => state.interaction?.kind === kind && next === 'interact';
  const piece = await cutGame(server.call, 2, 'fighter-win', about('accept'));
  await page.goto(`${server.url}/ui/#/play/${piece.id}`);
  await button(/^Accept/).click();
  const { risk } = piece.state.set_pieces.find(({ x }) => x === piece.state.interaction.x);
  await dialog.getByText(risk).waitFor();
  assert.equal(await press('y'), 'interact');

  const shop = await cutGame(server.call, 2, 'fighter-win', about('buy'));
  await page.goto(`${server.url}/ui/#/play/${shop.id}`);
  const [price] = /\d+/.exec(await button(/^Buy · \d+ gold/).textContent());
  await press('e');
  assert.equal((await stateOf(shop.id)).player.gold, shop.state.player.gold - price);
});

test('the log scrolls by its keys, and Esc asks before leaving', async (t) => {
  const { id } = await cutGame(server.call, 2, 'fighter-short', ({ turn }) => turn === 150);
  const { page, commands, dialog } = await openGame(t, browser, server, id);
  const log = page.getByRole('log');
  await log.locator('li').nth(12).waitFor();
  for (const [key, way] of Object.entries({ k: -1, j: 1, PageUp: -1, PageDown: 1 })) {
    const before = await log.evaluate((box) => box.scrollTop);
    await page.keyboard.press(key);
    assert.equal(Math.sign((await log.evaluate((box) => box.scrollTop)) - before), way, key);
  }
  await page.keyboard.press('Escape');
  await dialog.getByRole('heading', { name: 'Leave this game?' }).waitFor();
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'hidden' });
  assert.match(page.url(), /#\/play\//);
  await page.keyboard.press('Escape');
  await page.keyboard.press('y');
  await page.waitForURL(/#\/games$/);
  assert.deepEqual(commands, []);
});

test('a clicked ware is asked about, and a double click drops one item', async (t) => {
  const fits = (state, next) =>
    state.interaction?.kind === 'buy' && next === 'interact' && !isHunted(state);
  const { id, state } = await cutGame(server.call, 2, 'fighter-win', fits);
  const { x, y, name } = state.interaction;
  const { price } = state.items.find((item) => item.x === x && item.y === y);
  const { page, press, sent, commands, button, dialog } = await openGame(t, browser, server, id);
  const map = page.locator('.game-map .scene');
  const { width, height } = await map.boundingBox();
  const [right, down] = [x - state.player.x, y - state.player.y];
  await map.click({ position: { x: width / 2 + 12 * right, y: height / 2 + 12 * down } });
  await dialog.getByRole('heading', { name: `Buy ${name}?` }).waitFor();
  assert.deepEqual(commands, []);
  assert.equal(await press('y'), `take ${x} ${y}`);
  const { player } = await stateOf(id);
  assert.equal(player.gold, state.player.gold - price);

  await page.keyboard.press('i');
  await sent(() => button(/^Drop/).evaluate((drop) => (drop.click(), drop.click())));
  assert.equal((await stateOf(id)).player.backpack.length, player.backpack.length - 1);
});

test("a scorecard's game is barred to another key, and to its owner once closed", async (t) => {
  const keyed = await startServer(t, { keys: ['ada ada-key', 'bob bob-key'] });
  const ada = keyed.callerWith('ada-key');
  const card = await ada('/scorecards', { challenge: 'sprint', agent: 'test' });
  const [{ id }] = card.games;
  const other = await openGame(t, browser, keyed, id, { key: 'bob-key' });
  await other.page.getByText('Only its owner plays').waitFor();

  const { page, press, commands } = await openGame(t, browser, keyed, id, { key: 'ada-key' });
  await press('a');
  await ada(`/scorecards/${card.id}/close`, {});
  await press('a');
  await page.getByText('scorecard has closed').waitFor();
  await page.reload();
  await page.getByText('scorecard has closed').waitFor();
  await page.keyboard.press('a');
  await page.getByRole('link', { name: 'Watch this game' }).click();
  await page.getByRole('button', { name: 'Take over from here' }).waitFor();
  assert.deepEqual([commands.length, other.commands.length], [2, 0]);
  assert.equal((await stateOf(id, ada)).turn, 1);
});

test('a lost answer is played once, and another client is caught up with', async (t) => {
  const { id } = await newGame({ class: 'rogue' });
  const { page, press, commands } = await openGame(t, browser, server, id);
  await page.evaluate(() => {
    const send = window.fetch;
    window.fetch = async (url, options) => {
      const answer = await send(url, options);
      if (!url.pathname.endsWith('/batch')) return answer;
      window.fetch = send;
      throw new TypeError('The answer is lost.');
    };
  });
  await press('a');
  assert.deepEqual(commands, ['turn left', 'turn left']);
  assert.equal((await stateOf(id)).turn, 1);

  await server.call(`/games/${id}/actions`, { command: 'wait' });
  await press('d');
  await said(page, 'moved on elsewhere');
  await press('d');
  assert.equal((await stateOf(id)).turn, 3);
});

test('with a key, the hints alone lead to an ending; an observer can only watch', async (t) => {
  const [mine, theirs] = ['a'.repeat(32), 'b'.repeat(32)];
  const keyed = await startServer(t, { keys: [`me ${mine}`, `them ${theirs} observer`] });
  const call = keyed.callerWith(mine);
  const { id } = await call('/games', { class: 'fighter', rules: 2, seed: 3, last_floor: 1 });

  const watcher = await openGame(t, browser, keyed, id, { key: theirs });
  await watcher.page.getByRole('link', { name: 'Watch this game' }).waitFor();
  await watcher.page.keyboard.press('i');
  assert.equal(await watcher.dialog.getByRole('button').count(), 1);

  const { page, settle } = await openGame(t, browser, keyed, id, { key: mine });
  const next = [
    'dialog[open] .play-answers button:not([aria-disabled])',
    '.play-controls .primary',
  ];
  for (let count = 0; (await stateOf(id, call)).status === 'playing'; count++) {
    assert.ok(count < 200, 'the hints go round in a circle');
    await page.evaluate((next) => {
      const inside = document.querySelector('dialog[open][data-name=talents] li button');
      (document.querySelector(next[0]) ?? inside ?? document.querySelector(next[1])).click();
    }, next);
    await settle();
    if (await page.locator('dialog[open][data-name=inventory]').count())
      await page.keyboard.press('Escape');
  }
  assert.equal((await stateOf(id, call)).status, 'victory');
  await page.getByRole('link', { name: 'New game' }).waitFor();
  await checkScreen(page);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await page.waitForURL(/#\/new/);
});
