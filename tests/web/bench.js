// Measures the page against its targets. It needs an idle machine.
import { readdirSync } from 'node:fs';

import { golden, launchBrowser, openPage, startServer } from './rig.js';

const JUMPS = 60;
const PLAYBACK_SECONDS = 5;
// An agent that plays ten turns a second, for an hour.
const HOUR_OF_TURNS = 36_000;
const LONGEST_GAME = 100_000;
// No monster wanders into this world's first room, so a hero can turn on the spot for ever.
const QUIET_SEED = 1;

const endings = [];
const run = { after: (end) => endings.push(end) };

function show(what, value, unit, { atMost, atLeast } = {}) {
  const isMet = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const bound = atMost === undefined ? `at least ${atLeast}` : `at most ${atMost}`;
  const verdict = (atMost ?? atLeast) === undefined ? '' : `${isMet ? 'ok' : 'MISSED'}: ${bound}`;
  const figure = value.toFixed(Math.abs(value) < 100 ? 2 : 0);
  console.log(`${what.padEnd(58)} ${figure.padStart(10)} ${unit.padEnd(13)} ${verdict}`.trimEnd());
  if (!isMet) process.exitCode = 1;
}

const atTurn = (page, turn) =>
  page.getByText(new RegExp(`^Turn ${turn.toLocaleString('en')} of`)).waitFor({ timeout: 120_000 });
const surveyed = (page) =>
  page.locator('.chart > svg[aria-busy=false]').waitFor({ timeout: 120_000 });

async function measureSize(server) {
  const files = readdirSync('web', { recursive: true }).filter(
    (name) => name.includes('.') && !name.endsWith('.d.ts'),
  );
  let bytes = 0;
  for (const name of files) {
    const response = await fetch(`${server.url}/ui/${name}`);
    if (!response.ok) throw new Error(`${name} is not served`);
    bytes += (await response.arrayBuffer()).byteLength;
  }
  show(`The page's ${files.length} files, as served`, bytes / 1000, 'KB', { atMost: 300 });
}

/** In the page: the time from moving the slider until that turn has been drawn and painted. */
async function timeJump(turn) {
  const frame = () => new Promise(requestAnimationFrame);
  const slider = document.querySelector('.chart input');
  const place = document.querySelector('.game-timeline .place');
  const start = performance.now();
  slider.value = turn;
  slider.dispatchEvent(new Event('input'));
  while (!place.textContent.startsWith(`Turn ${turn.toLocaleString('en')} of`)) await frame();
  await frame();
  return performance.now() - start;
}

/** The turns are spread over the game, and each is far from the last. */
async function measureJumps(page, turns) {
  const times = [];
  for (let jump = 1; jump <= JUMPS; jump++) {
    times.push(await page.evaluate(timeJump, Math.floor(((jump * 0.618034) % 1) * turns)));
  }
  times.sort((a, b) => a - b);
  show(`A jump in a game of ${turns} turns, median of ${JUMPS}`, times[JUMPS / 2], 'ms');
  show('The worst of them', times.at(-1), 'ms', { atMost: 200 });
}

/** In the page: the frames painted, and those of them that showed a new turn, in a second. */
async function countFrames(seconds) {
  const place = document.querySelector('.game-timeline .place');
  const [start, shown] = [performance.now(), new Set()];
  let frames = 0;
  for (; performance.now() - start < seconds * 1000; frames++) {
    await new Promise(requestAnimationFrame);
    shown.add(place.textContent);
  }
  return { frames: frames / seconds, turns: shown.size / seconds };
}

async function playFrom(page, turn, speed) {
  await page.evaluate(timeJump, turn);
  await page.getByLabel('Turns a second').selectOption(String(speed));
  await page.getByRole('button', { name: 'Play', exact: true }).click();
}

async function measurePlayback(page) {
  await playFrom(page, 4020, 5);
  const slow = await page.evaluate(countFrames, PLAYBACK_SECONDS);
  show('Playback at 5 turns a second, animated', slow.frames, 'frames/s', { atLeast: 30 });
  await playFrom(page, 6000, 100);
  const fast = await page.evaluate(countFrames, PLAYBACK_SECONDS);
  show('At 100, counting only frames with a new turn', fast.turns, 'frames/s', { atLeast: 30 });
}

/** What is still held after a collection: the heap with its arrays, and the nodes of the DOM. */
async function memoryOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { nodes } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { megabytes: (usedSize + backingStorageSize) / 1e6, nodes };
}

/** `play` plays some turns, and gives their number. A first call fills the caches. */
async function measureMemory(page, what, play) {
  await play();
  const before = await memoryOf(page);
  let turns = 0;
  while (turns < HOUR_OF_TURNS) turns += await play();
  const after = await memoryOf(page);
  show(`Memory after ${turns} turns ${what}`, after.megabytes, 'MB');
  show('Its growth', after.megabytes - before.megabytes, 'MB', { atMost: 2 });
  show('The growth of the DOM', after.nodes - before.nodes, 'nodes', { atMost: 200 });
}

async function measureReplay(browser, server) {
  const { id, state } = await server.call('/games', golden(1, 'fighter-win'));
  const start = performance.now();
  const page = await openPage(run, browser, server, `#/games/${id}`);
  await surveyed(page);
  show('From a new tab to the whole timeline', (performance.now() - start) / 1000, 's');
  await measureJumps(page, state.turn);
  await measurePlayback(page);
  await measureMemory(page, 'of replay', async () => {
    await playFrom(page, 0, 1000);
    await atTurn(page, state.turn);
    return state.turn;
  });
  await page.close();
}

/** The hero writes a note every ten turns. */
async function measureLive(browser, server) {
  const { id } = await server.call('/games', { class: 'fighter', seed: QUIET_SEED });
  const action = { commands: Array(10).fill('turn left'), note: 'A thought. '.repeat(20) };
  const page = await openPage(run, browser, server, `#/games/${id}`);
  let turn = 0;
  await measureMemory(page, 'followed live', async () => {
    const first = turn;
    while (turn < first + 6000) {
      turn = (await server.call(`/games/${id}/actions?fields=`, action)).state.turn;
      if (turn % 2000 === 0) await atTurn(page, turn);
    }
    return turn - first;
  });
  await page.close();
}

async function measureLongest(browser, server) {
  const open = async (turns) => {
    const actions = Array(turns).fill('turn left');
    const { id } = await server.call('/games', { class: 'fighter', seed: QUIET_SEED, actions });
    const start = performance.now();
    const page = await openPage(run, browser, server, `#/games/${id}`);
    await surveyed(page);
    const seconds = (performance.now() - start) / 1000;
    const { megabytes } = await memoryOf(page);
    await page.close();
    return { seconds, megabytes };
  };
  const [short, long] = [await open(1000), await open(LONGEST_GAME)];
  show(`The whole timeline of ${LONGEST_GAME} turns`, long.seconds, 's');
  show('Its memory beyond that of 1000 turns', long.megabytes - short.megabytes, 'MB', {
    atMost: 2,
  });
}

const browser = await launchBrowser();
try {
  const server = await startServer(run);
  await measureSize(server);
  for (const measure of [measureReplay, measureLive, measureLongest])
    await measure(browser, server);
} finally {
  for (const end of endings) await end();
  await browser.close();
}
