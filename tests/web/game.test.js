// The game screen as a viewer has it: replays, live games, and what may be done with each.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';

import {
  checkScreen,
  golden,
  HOSTILE_NAME,
  HOSTILE_NOTE,
  launchBrowser,
  openPage,
  PHONE,
  startProxy,
  startServer,
} from './rig.js';

const browser = await launchBrowser();
after(() => browser.close());

const KEYS = ['ada ada-key', 'bob bob-key', 'judge judge-key observer'];
const HERO = { class: 'fighter', rules: 2, seed: 42 };
const SPIN = { command: 'turn left' };

const button = (page, name) => page.getByRole('button', { name, exact: true });
const sees = (page, text) => page.getByText(text).first().waitFor();
const atTurn = (page, turn) => sees(page, new RegExp(`^Turn ${turn.toLocaleString('en')} of`));
const surveyed = (page) => page.locator('.chart > svg[aria-busy=false]').waitFor();
const textOf = (page, selector) => page.locator(selector).innerText();

async function framesOf(call, id, fields) {
  const frames = [];
  for (let from = 0; from !== null;) {
    const page = await call(`/games/${id}/frames?limit=1000&from=${from}&fields=${fields}`);
    frames.push(...page.frames);
    from = page.next;
  }
  return frames;
}

async function unlock(page, key) {
  await page.getByLabel('Key', { exact: true }).fill(key);
  await button(page, 'Unlock').click();
}

for (const rules of [1, 2]) {
  test(`a death under rules ${rules} is explained, walked through, linked and taken over`, async (t) => {
    const server = await startServer(t);
    const replay = { ...golden(rules, 'wizard-death'), name: HOSTILE_NAME };
    const { id, state } = await server.call('/games', replay);
    const frames = await framesOf(server.call, id, 'events,player,monsters');
    const permissions = ['clipboard-read', 'clipboard-write'];
    const page = await openPage(t, browser, server, `#/games/${id}`, { permissions });
    await sees(page, state.summary.cause.text);
    await surveyed(page);
    assert.equal(await textOf(page, 'h1'), HOSTILE_NAME);
    await sees(page, `${state.seed}, rules ${rules}`);
    assert.equal(await page.locator('.chart .death').count(), 1);
    assert.equal(await page.locator('.chart .level').count(), state.player.level - 1);
    assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
    await checkScreen(page);

    await button(page, 'See the last fight').click();
    await page.locator('.game-ending').waitFor({ state: 'hidden' });
    const fight = Number(await page.getByRole('slider').inputValue());
    assert.ok(frames[fight].events.some((entry) => entry.actor_kind ?? entry.target_kind));
    const steps = {
      ArrowDown: fight - 100,
      ArrowLeft: fight - 101,
      ArrowUp: fight - 1,
      f: fight,
      End: state.turn,
      'Shift+F': fight,
      Home: 0,
      ArrowRight: 1,
    };
    for (const [key, turn] of Object.entries(steps)) {
      await page.keyboard.press(key);
      await atTurn(page, turn);
    }

    const isTelling = ({ state }) => state.monsters.some(({ intent }) => intent !== null);
    const {
      turn,
      action,
      events,
      state: then,
    } = frames.slice(0, -1).findLast((frame) => frame.events.length > 0 && isTelling(frame));
    await page.getByRole('slider').fill(String(turn));
    await atTurn(page, turn);
    await sees(page, `${then.player.hp} / ${then.player.max_hp}`);
    const now = await textOf(page, '.game-log .now');
    for (const text of [action, ...events.map((entry) => entry.text)])
      assert.ok(now.includes(text), text);
    const names = await page.locator('.game-monsters .name').allInnerTexts();
    assert.deepEqual(
      names,
      then.monsters.map(({ name }) => name),
    );
    assert.equal(
      await page.getByText(/will (strike|miss) the hero/).count(),
      then.monsters.filter(({ intent }) => intent).length,
    );

    const link = `${server.url}/ui/#/games/${id}?turn=${turn}`;
    await page.waitForURL(link);
    await button(page, 'Copy link').click();
    await sees(page, 'Copied the link');
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);
    await page.reload();
    await atTurn(page, turn);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download replay').click(),
    ]);
    assert.deepEqual(
      JSON.parse(readFileSync(await download.path())),
      await server.call(`/games/${id}/replay`),
    );

    await button(page, 'Take over from here').click();
    await page.waitForURL(/#\/play\//);
    const fork = await server.call(`/games/${page.url().split('/').at(-1)}`);
    assert.deepEqual(
      [fork.origin, fork.state.turn, fork.state.player],
      ['fork', turn, then.player],
    );
    await sees(page, events.at(-1).text);
  });
}

test('the timeline has the true HP of every turn', async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, browser, server, '#/new');
  for (const [rules, name] of [
    [1, 'cleric-death'],
    [2, 'fighter-win'],
    [2, 'cleric-short'],
  ]) {
    const { id, state } = await server.call('/games', golden(rules, name));
    const hp = await page.evaluate(
      async ([id, lastTurn]) => {
        const { emptySurvey, surveyGame } = await import('./game/survey.js');
        const model = { id, lastTurn, isOver: true, survey: emptySurvey(lastTurn) };
        await surveyGame({ model: () => model, update: (patch) => Object.assign(model, patch) });
        return [...model.survey.hp];
      },
      [id, state.turn],
    );
    const frames = await framesOf(server.call, id, 'player');
    assert.deepEqual(
      hp,
      frames.map((frame) => frame.state.player.hp),
    );
  }
});

test('playback runs to the end, with few changes of address', async (t) => {
  const server = await startServer(t);
  const { id, state } = await server.call('/games', golden(2, 'wizard-short'));
  const page = await openPage(t, browser, server, `#/games/${id}?turn=99999`, PHONE);
  await sees(page, `This game has turns 0 to ${state.turn}.`);
  await button(page, 'Take over from here').click({ force: true });
  await sees(page, 'Go back a turn');
  await button(page, 'Help').click();
  await sees(page, 'Next fight, previous');
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  let changes = 0;
  page.on('framenavigated', () => changes++);
  for (const key of ['Home', '+', '+', '+', '+', '+', '-']) await page.keyboard.press(key);
  await atTurn(page, 0);
  assert.equal(await page.getByLabel('Turns a second').inputValue(), '100');
  await page.getByRole('slider').press('Space');
  await atTurn(page, state.turn);
  await button(page, 'Play').waitFor();
  assert.ok(changes < state.turn / 2, `${changes} changes`);
});

test('a live game is followed through a lost connection, with its notes', async (t) => {
  const server = await startServer(t);
  const proxy = await startProxy(t, server);
  const { id } = await server.call('/games', { ...HERO, name: HOSTILE_NAME, max_turns: 8 });
  const act = (body) => server.call(`/games/${id}/actions`, body);
  const page = await openPage(t, browser, proxy, `#/games/${id}`, {
    ...PHONE,
    expectsFailed: /ERR_/,
  });
  await atTurn(page, 0);
  await act({ ...SPIN, note: HOSTILE_NOTE });
  await atTurn(page, 1);
  assert.equal(await page.locator('.game-log .now bdi').textContent(), HOSTILE_NOTE);
  assert.equal(await textOf(page, '.game-log .now code'), SPIN.command);
  for (const part of ['.game-stage', '.game-timeline']) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y + height <= PHONE.viewport.height, `${part} is on the first screen`);
  }
  await checkScreen(page);

  proxy.setDown(true);
  await sees(page, 'Reconnecting');
  await act({ commands: ['turn left', 'turn left'], note: 'Missed once' });
  await act({ ...SPIN, note: 'Missed twice' });
  proxy.setDown(false);
  await atTurn(page, 4);
  assert.deepEqual(await page.locator('.game-log bdi').allTextContents(), [
    HOSTILE_NOTE,
    'Missed once',
    'Missed twice',
  ]);
  await page.getByText('Reconnecting').waitFor({ state: 'hidden' });

  await surveyed(page);
  await button(page, 'Previous note').click();
  await act(SPIN);
  await sees(page, 'Turn 2 of 5');
  await button(page, 'Back to live').click();
  await atTurn(page, 5);
  await page.getByRole('link', { name: 'Continue' }).waitFor();
  const { state } = await act({ commands: ['turn left', 'turn left', 'turn left'] });
  await sees(page, state.summary.cause.text);
  await page.getByRole('link', { name: 'Continue' }).waitFor({ state: 'hidden' });
});

test('new turns leave the focus and the log where they are', async (t) => {
  const server = await startServer(t);
  const whole = await server.call('/games', golden(2, 'fighter-death'));
  const { turn } = whole.state;
  const { id, state } = await server.call(`/games/${whole.id}/forks`, { turn: turn - 2 });
  const page = await openPage(t, browser, server, `#/games/${id}`);
  const entry = page.locator('.game-log li', { hasText: `Turn ${turn - 12}` });
  await entry.scrollIntoViewIfNeeded();
  const before = await entry.boundingBox();
  await page.locator('.game-monsters button').first().focus();
  await server.call(`/games/${id}/actions`, { command: golden(2, 'fighter-death').actions.at(-2) });
  await atTurn(page, turn - 1);
  assert.ok(Math.abs((await entry.boundingBox()).y - before.y) <= 1);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').getByRole('heading', { name: state.monsters[0].name }).waitFor();
});

test('a game that is deleted while it is watched says so', async (t) => {
  const server = await startServer(t);
  const { id } = await server.call('/games', HERO);
  const page = await openPage(t, browser, server, `#/games/${id}`, { expectsFailed: /404/ });
  await surveyed(page);
  await fetch(`${server.url}/games/${id}`, { method: 'DELETE' });
  await sees(page, 'This game has been deleted');
});

test("a scorecard's game is sealed until the close, and each key is offered what it may do", async (t) => {
  const server = await startServer(t, { keys: KEYS });
  const ada = server.callerWith('ada-key');
  const card = await ada('/scorecards', { challenge: 'sprint', agent: 'test' });
  const [{ id }] = card.games;
  const page = await openPage(t, browser, server, `#/games/${id}`, { expectsFailed: /401/ });
  const offers = () => page.locator('.game-bar :is(button, a):visible').allInnerTexts();
  const watchWith = async (key) => {
    await Promise.all([page.waitForResponse(/games\?limit=1$/), unlock(page, key)]);
    await surveyed(page);
  };
  await watchWith('ada-key');
  await page.getByRole('link', { name: 'Continue' }).waitFor();

  await button(page, 'Forget key').click();
  await watchWith('judge-key');
  await ada(`/games/${id}/actions`, SPIN);
  await atTurn(page, 1);
  assert.deepEqual(await offers(), ['Copy link', 'Download replay']);

  await button(page, 'Forget key').click();
  await watchWith('bob-key');
  await button(page, 'Take over from here').waitFor();
  assert.deepEqual(await offers(), ['Copy link', 'Download replay', 'Take over from here']);
  await sees(page, 'Sealed, rules 2');
  await button(page, 'Download replay').click({ force: true });
  await sees(page, 'This game is sealed');

  await ada(`/scorecards/${card.id}/close`, {});
  await sees(page, 'Scorecard closed');
  await sees(page, `${(await ada(`/games/${id}`)).state.seed}, rules 2`);
  await button(page, 'Take over from here').click();
  await page.waitForURL(/#\/play\//);
  assert.equal((await server.callerWith('bob-key')('/games')).games[0].origin, 'fork');
});
