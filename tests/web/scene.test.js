// The figures, the view and the map, on a page that holds nothing else.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { checkScreen, golden, launchBrowser, openPage, PHONE, startServer } from './rig.js';

const browser = await launchBrowser();
after(() => browser.close());

/** Runs in the page. It leaves there a view, two maps, and what the tests need to look at them. */
async function furnish(rules) {
  const { createView } = await import('./scene/view.js');
  const { createMap, mapLegend } = await import('./scene/map.js');
  const manual = await (await fetch(`../rules?rules=${rules}`)).json();
  const scenes = { view: createView(), map: createMap(), whole: createMap({ whole: true }) };
  const boxes = Object.values(scenes).map(({ element }) => {
    const box = document.createElement('div');
    Object.assign(box.style, { width: '360px', height: '240px' });
    box.append(element);
    return box;
  });
  document.querySelector('main').replaceChildren(...boxes, mapLegend(manual));

  /** The canvas that has the figures. */
  const pixelsOf = (name) => {
    const copy = new OffscreenCanvas(360, 240).getContext('2d');
    copy.drawImage(scenes[name].element.lastChild, 0, 0, 360, 240);
    return new Uint32Array(copy.getImageData(0, 0, 360, 240).data.buffer);
  };
  const show = (state, more) =>
    Object.values(scenes).forEach((scene) =>
      scene.show({ state, manual, events: [], target: null, ...more }),
    );
  const pick = (name, { x, y }) => {
    const box = scenes[name].element.getBoundingClientRect();
    return scenes[name].pick(box.x + x + 0.5, box.y + y + 0.5);
  };
  /** The points that differ between two sights. */
  const changes = (name, one, other, more) => {
    show(one);
    const before = pixelsOf(name);
    show(other, more);
    const now = pixelsOf(name);
    return [...now.keys()]
      .filter((index) => now[index] !== before[index])
      .map((index) => ({
        x: index % 360,
        y: Math.floor(index / 360),
        isSolid: now[index] >>> 24 === 255,
      }));
  };
  window.bench = { manual, scenes, show, pick, changes };
}

async function openBench(t, rules = 2, device = {}) {
  const server = await startServer(t);
  const page = await openPage(t, browser, server, '#/nowhere', device);
  await page.evaluate(furnish, rules);
  const { state } = await server.call('/games', { class: 'fighter', rules, seed: 1 });
  return { server, page, hall: hallOf(state) };
}

/** A room from 5, 3 to 15, 12 inside its walls, with the hero at 10, 10 facing north. */
function hallOf(state) {
  const rows = ['#'.repeat(13), ...Array(10).fill(`#${'.'.repeat(11)}#`), '#'.repeat(13)];
  const terrain = { x: 4, y: 2, rows };
  return {
    ...state,
    player: { ...state.player, x: 10, y: 10, facing: 'north' },
    map: { explored: terrain, visible: terrain, traps: [], sensed: [] },
    monsters: [],
    items: [],
    set_pieces: [],
  };
}

const monsterAt = (ahead, right, more = {}) => ({
  id: 7,
  kind: 'orc',
  name: 'Orc',
  x: 10 + right,
  y: 10 - ahead,
  ahead,
  right,
  health: 'unhurt',
  aware: true,
  conditions: [],
  ...more,
});

test('every kind of both rules has a figure of its own, and every symbol is in the legend', async (t) => {
  const { page } = await openBench(t, 2, PHONE);
  await checkScreen(page);
  for (const rules of [1, 2]) {
    const { pictures, symbols, legend } = await page.evaluate(async (rules) => {
      const art = await import('./art/sprites.js');
      const { SYMBOLS } = await import('./scene/symbols.js');
      const { mapLegend } = await import('./scene/map.js');
      const manual = await (await fetch(`../rules?rules=${rules}`)).json();
      const isUnknown = (figureOf) => (row) =>
        [...'abcdefgh'].some((kind) => figureOf({ ...row, kind }) === figureOf(row));
      const pictures = Object.entries({
        monsters: ({ kind }) => art.monsterSprite(kind).figure,
        classes: ({ kind }) => art.heroFigure(kind),
        items: art.itemFigure,
        traps: ({ kind }) => art.trapSprite(kind).figure,
        set_pieces: ({ kind }) => art.setPieceSprite(kind).figure,
      }).flatMap(([list, figureOf]) =>
        (manual[list] ?? []).map((row) => [
          row.kind,
          !isUnknown(figureOf)(row) && art.portrait(figureOf(row)).toDataURL(),
        ]),
      );
      const drawn = Object.values(SYMBOLS).filter((symbol) => symbol !== SYMBOLS.other);
      return {
        pictures,
        symbols: drawn.map(({ figure }) => art.portrait(figure).toDataURL()),
        legend: [...mapLegend(manual).querySelectorAll('canvas')].map((each) => each.toDataURL()),
      };
    }, rules);
    const isShared = (picture) => pictures.filter(([, other]) => other === picture).length > 1;
    const lacking = pictures.filter(([, picture]) => !picture || isShared(picture));
    assert.deepEqual(
      lacking.map(([kind]) => kind),
      [],
    );
    assert.ok(pictures.length > 100);
    assert.equal(new Set(legend).size, legend.length);
    assert.ok(legend.every((picture) => symbols.includes(picture)));
    if (rules === 2) assert.equal(legend.length, symbols.length);
  }
});

test('pick finds the monster that is drawn there, or its plate or sign', async (t) => {
  const { page, hall } = await openBench(t, 2, { deviceScaleFactor: 2 });
  for (const [ahead, right] of [
    [1, 0],
    [3, -2],
    [7, 1],
    [0, 1],
    [0, -4],
    [-1, 0],
  ]) {
    const monster = monsterAt(ahead, right);
    for (const name of ['view', 'map', 'whole']) {
      const { found, middle } = await page.evaluate(
        ([name, hall, monster]) => {
          const { changes, pick } = window.bench;
          const points = changes(name, hall, { ...hall, monsters: [monster] }).filter(
            (point) => point.isSolid,
          );
          const mean = (axis) =>
            points.reduce((sum, point) => sum + point[axis], 0) / points.length;
          const found = points.map((point) => pick(name, point));
          return {
            found: found.map((each) => JSON.stringify(each)),
            middle: { x: mean('x'), y: mean('y') },
          };
        },
        [name, hall, monster],
      );
      const wanted = JSON.stringify({ x: monster.x, y: monster.y, monster: 7 });
      const share = found.filter((each) => each === wanted).length / found.length;
      assert.ok(found.length > 50 && share > 0.9, `${name} at ${ahead}, ${right}: ${share}`);
      if (right !== 0) assert.equal(Math.sign(middle.x - 180), Math.sign(right));
      if (name === 'view' && ahead < 0) assert.ok(middle.y > 200);
    }
  }
});

test('pick finds the tile that is striped, whichever way the hero faces', async (t) => {
  const { page, hall } = await openBench(t);
  for (const [facing, x, y] of [
    ['north', 11, 8],
    ['east', 11, 10],
    ['south', 9, 12],
    ['west', 8, 9],
  ]) {
    const monsters = [monsterAt(-1, -1, { intent: { kind: 'smash', tiles: [{ x, y }] } })];
    const state = { ...hall, theme: 'crypts', player: { ...hall.player, facing }, monsters };
    const found = await page.evaluate((state) => {
      const { scenes, show, pick } = window.bench;
      show(state);
      const copy = new OffscreenCanvas(360, 240).getContext('2d');
      copy.drawImage(scenes.view.element.firstChild, 0, 0, 360, 240);
      const { data } = copy.getImageData(0, 0, 360, 240);
      return [...Array(360 * 240).keys()]
        .filter((index) => data[4 * index] > 2 * data[4 * index + 2] + 40)
        .map((index) => pick('view', { x: index % 360, y: Math.floor(index / 360) }))
        .filter(({ monster }) => monster === null);
    }, state);
    const share = found.filter((each) => each.x === x && each.y === y).length / found.length;
    assert.ok(found.length > 200 && share > 0.9, `${facing}: ${share} of ${found.length}`);
  }
  const picked = await page.evaluate((hall) => {
    const { show, pick } = window.bench;
    show(hall);
    return [
      ['view', 180, 110],
      ['view', -5, 110],
      ['map', 180, 120],
      ['whole', 1, 1],
    ].map(([name, x, y]) => pick(name, { x, y }));
  }, hall);
  const [wall, hero] = [2, 10].map((y) => ({ x: 10, y, monster: null }));
  assert.deepEqual(picked, [wall, null, hero, null]);
});

test('in a crowd, each monster has a plate that covers no figure and no other', async (t) => {
  const { page, hall } = await openBench(t);
  const places = [
    [1, 0],
    [2, 0],
    [3, 0],
    [2, 1],
    [4, -1],
    [6, 2],
    [0, 1],
    [-1, 0],
  ];
  const monsters = places.map((place, id) =>
    monsterAt(...place, { id: id + 1, name: 'Venomous Orc' }),
  );
  const { plates, bodies } = await page.evaluate(
    async (state) => {
      const { cameraAt, poseOf } = await import('./scene/camera.js');
      const { monstersOf, place } = await import('./scene/props.js');
      const { layPlates } = await import('./scene/plates.js');
      const easel = { pen: new OffscreenCanvas(1, 1).getContext('2d'), width: 360, height: 240 };
      const props = monstersOf(state.monsters, [], { stride: 1, age: 1 });
      const placed = place(props, cameraAt(poseOf(state), easel), [99]);
      const plates = layPlates(easel, { state, manual: window.bench.manual }, placed, []);
      return { plates: plates.map(({ box }) => box), bodies: placed.map(({ body }) => body) };
    },
    { ...hall, monsters },
  );
  assert.deepEqual([plates.length, bodies.length], [8, 6]);
  const isBefore = (a, b) => a.x + a.width <= b.x || a.y + a.height <= b.y;
  for (const plate of plates) {
    assert.ok(
      plate.x >= 0 && plate.y >= 0 && plate.x + plate.width <= 360 && plate.y + plate.height <= 240,
    );
    for (const other of [...plates, ...bodies]) {
      assert.ok(other === plate || isBefore(plate, other) || isBefore(other, plate));
    }
  }
});

test('what a newer server names is drawn, and the view is told in words', async (t) => {
  const { page, hall } = await openBench(t);
  const intent = { kind: 'tail_whip', tiles: [{ x: 10, y: 10 }] };
  const place = { x: 9, y: 8, kind: 'new', name: 'New', category: 'new' };
  for (const more of [
    { items: [{ ...place, price: 5 }] },
    { set_pieces: [place] },
    { map: { ...hall.map, traps: [place] } },
    { monsters: [monsterAt(2, 1, { kind: 'dragon', name: 'Dragon', health: 'dazed', intent })] },
  ]) {
    const count = await page.evaluate(
      (states) => window.bench.changes('view', ...states).length,
      [hall, { ...hall, theme: 'abyss', ...more }],
    );
    assert.ok(count > 200, Object.keys(more)[0]);
  }
  assert.equal(
    await page.locator('.scene-view').getAttribute('aria-label'),
    'Abyss, facing north. Floor ahead. Dragon, 2 ahead, 1 right, dazed, Tail whip! ' +
      'Tail whip will strike your tile!',
  );
  await checkScreen(page);
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`a step and a blow come to rest, where reduced motion is "${reducedMotion}"`, async (t) => {
    const { page, hall } = await openBench(t, 2, { reducedMotion });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    const picture = () =>
      page.evaluate(() => window.bench.scenes.view.element.lastChild.toDataURL());
    const pictureAfter = async (milliseconds) => (await page.clock.runFor(milliseconds), picture());
    const show = (...sight) => page.evaluate((sight) => window.bench.show(...sight), sight);
    await show({ ...hall, monsters: [monsterAt(2, 0)] });
    await pictureAfter(1000);
    const player = { ...hall.player, y: 9 };
    const events = [{ type: 'attack', actor: 7, target: 0, outcome: 'hit', damage: 5 }];
    await show({ ...hall, turn: 1, player, monsters: [monsterAt(1, 0, { y: 8 })] }, { events });
    const [first, second, last] = [
      await picture(),
      await pictureAfter(64),
      await pictureAfter(1000),
    ];
    assert.equal(first === second, reducedMotion === 'reduce');
    assert.ok(second !== last);

    await page.evaluate(() => window.bench.scenes.view.element.lastChild.getContext('2d').reset());
    assert.ok((await picture()) === (await pictureAfter(5000)), 'it drew while nothing moved');
  });
}

for (const rules of [1, 2]) {
  test(`frames of a won game of rules ${rules} draw in every theme`, async (t) => {
    const { server, page } = await openBench(t, rules);
    const { id } = await server.call('/games', golden(rules, 'wizard-win'));
    const { themes, known, leastColors } = await page.evaluate(async (id) => {
      const { manual, scenes, show } = window.bench;
      const { frames } = await (await fetch(`../games/${id}/frames?every=89&limit=1000`)).json();
      const copy = new OffscreenCanvas(36, 24).getContext('2d', { willReadFrequently: true });
      const colors = frames.map(({ state, events }) => {
        show(state, { events, target: state.monsters[0]?.id ?? null });
        copy.drawImage(scenes.view.element.firstChild, 0, 0, 36, 24);
        return new Set(new Uint32Array(copy.getImageData(0, 0, 36, 24).data.buffer)).size;
      });
      return {
        themes: [...new Set(frames.map(({ state }) => state.theme))],
        known: manual.themes.map(({ kind }) => kind),
        leastColors: Math.min(...colors),
      };
    }, id);
    assert.deepEqual(themes, known);
    assert.ok(leastColors > 100, `a frame has only ${leastColors} colors`);
  });
}
