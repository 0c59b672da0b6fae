// Games cut at a moment worth playing, and a page that plays them.
import assert from 'node:assert/strict';

import { golden, openPage } from './rig.js';

/** Drawn in software, a large or moving view would take most of the time. */
const CHEAP = { viewport: { width: 1024, height: 640 }, reducedMotion: 'reduce' };

/** A copy of a golden game at the first turn whose state `fits`. */
export async function cutGame(call, rules, name, fits) {
  const { id } = await call('/games?fields=', golden(rules, name));
  for (let from = 0; from !== null;) {
    const { frames, next } = await call(`/games/${id}/frames?from=${from}`);
    const frame = frames.find(({ state }, index) => fits(state, frames[index + 1]?.action));
    if (frame) return call(`/games/${id}/forks`, { turn: frame.turn });
    from = next;
  }
  assert.fail(`${name} has no such turn`);
}

export const isThreatened = ({ monsters, player }) =>
  monsters.some(({ intent }) => intent?.tiles.some(({ x, y }) => x === player.x && y === player.y));

/** `sent(deed)` gives the command that the deed sent, once the page shows what came of it. */
export async function openGame(t, browser, base, id, { key, ...device } = {}) {
  const hash = key ? '#/nowhere' : `#/play/${id}`;
  const page = await openPage(t, browser, base, hash, { ...CHEAP, ...device });
  const commands = [];
  const commandOf = (request) => request.postDataJSON().steps[0].action;
  const isMove = (request) => request.url().endsWith('/batch');
  page.on('request', (request) => isMove(request) && commands.push(commandOf(request).command));
  if (key) {
    await page.evaluate(async (key) => (await import('./base/key.js')).storeKey(key, false), key);
    await page.goto(`${base.url}/ui/#/play/${id}`);
  }
  const settle = () =>
    page.locator('.play-controls[aria-busy=false]').waitFor({ state: 'attached' });
  await settle();
  const sent = async (deed) => {
    const [request] = await Promise.all([page.waitForRequest(isMove), deed()]);
    await settle();
    return commandOf(request).command;
  };
  const press = (key) => sent(() => page.keyboard.press(key));
  const button = (name) => page.getByRole('button', { name }).first();
  return { page, commands, sent, settle, press, button, dialog: page.getByRole('dialog') };
}
