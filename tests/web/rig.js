// A real server and a real Chromium for each test file, and a fresh tab for each test.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

import axe from 'axe-core';
import { chromium } from 'playwright-core';

export const BUILD = process.env.TWELVEDEEP_BUILD ?? 'build';
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const HOSTILE_NAME = '<img src=x onerror=alert(1)>\u05d0';
export const HOSTILE_NOTE =
  '</li><script>alert(1)</script>\n\ndata: {}\n"&amp;\u202e' + 'W'.repeat(400);

export const golden = (rules, name) =>
  JSON.parse(readFileSync(`tests/golden/rules-${rules}/${name}.json`, 'utf8'));

const endings = new WeakMap();

/** The last to begin ends first, so that a tab does not see its server go. */
function whenDone(t, end) {
  if (!endings.has(t)) {
    endings.set(t, []);
    t.after(async () => {
      const faults = [];
      for (const each of endings.get(t))
        await Promise.resolve()
          .then(each)
          .catch((fault) => faults.push(fault));
      if (faults.length > 0) throw faults[0];
    });
  }
  endings.get(t).unshift(end);
}

/** `t` is a test's context, or anything else with `after`. `keys` are the lines of a file of keys. */
export async function startServer(t, { keys, flags = [], db } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'twelvedeep-'));
  if (keys) writeFileSync(join(folder, 'keys'), keys.join('\n'), { mode: 0o600 });
  if (db) writeFileSync(join(folder, 'games.db'), readFileSync(db));
  const all = [
    '--port',
    '0',
    '--db',
    db ? join(folder, 'games.db') : ':memory:',
    ...(keys ? ['--keys', join(folder, 'keys')] : []),
    ...flags,
  ];
  const child = spawn(join(BUILD, 'twelvedeep-server'), all, {
    env: {},
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  whenDone(t, () => (child.kill('SIGKILL'), rmSync(folder, { recursive: true, maxRetries: 3 })));
  const [line] = await once(createInterface(child.stdout), 'line');
  const url = line.replace('listening on ', '');
  const callerWith = (key) => async (path, body) => {
    const response = await fetch(url + path, {
      method: body ? 'POST' : 'GET',
      headers: key ? { Authorization: `Bearer ${key}` } : {},
      body: body && JSON.stringify(body),
    });
    const answer = await response.json();
    assert.ok(response.ok, JSON.stringify(answer));
    return answer;
  };
  return { url, call: callerWith(), callerWith };
}

/** Serves a server under a prefix. While `isDown`, it drops every connection. */
export async function startProxy(t, server, prefix = '/some/prefix') {
  let isDown = false;
  const proxy = createServer((asked, answer) => {
    if (isDown) return asked.socket.destroy();
    if (!asked.url.startsWith(`${prefix}/`)) return answer.writeHead(404).end();
    const { method, headers } = asked;
    const onward = request(
      server.url + asked.url.slice(prefix.length),
      { method, headers },
      (got) =>
        got.on('error', () => answer.destroy()).pipe(answer.writeHead(got.statusCode, got.headers)),
    );
    answer.on('close', () => onward.destroy());
    asked.pipe(onward.on('error', () => answer.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  whenDone(t, () => (proxy.closeAllConnections(), proxy.close()));
  const setDown = (down) => void ((isDown = down) && proxy.closeAllConnections());
  return { url: `http://127.0.0.1:${proxy.address().port}${prefix}`, setDown };
}

export const launchBrowser = (args = []) =>
  chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-quic',
      ...args,
    ],
  });

/**
 * The test fails on any error in the console, dialog, or request to another place. Chromium logs
 * each refused or broken request by itself, so a test that causes one says so in `expectsFailed`.
 */
export async function openPage(t, browser, base, hash = '', { expectsFailed, ...device } = {}) {
  const context = await browser.newContext({ ...DESKTOP, ...device });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('dialog', (dialog) => faults.push(dialog.message()));
  page.on('request', (sent) => sent.url().startsWith(`${base.url}/`) || faults.push(sent.url()));
  page.on('console', (message) => {
    const isExpected =
      message.text().startsWith('Failed to load') && expectsFailed?.test(message.text());
    if (message.type() === 'error' && !isExpected) faults.push(message.text());
  });
  const close = async () => {
    const seen = [...faults];
    await context.close();
    assert.deepEqual(seen, []);
  };
  whenDone(t, close);
  await page.goto(`${base.url}/ui/${hash}`);
  return page;
}

/** No serious fault of accessibility, and nothing wider than the screen. */
export async function checkScreen(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run()');
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`),
    [],
  );
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page is ${width} wide`);
}
