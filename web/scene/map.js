// The known floor from above, with north up.
import { pictureOf } from '../art/pictures.js';
import { portrait } from '../art/sprites.js';
import { h } from '../base/dom.js';
import { at } from '../base/places.js';
import { counted, phrase } from '../base/words.js';
import { poseOf } from './camera.js';
import { clamp, createSurface } from './surface.js';
import { FLOORS, SPECK, SYMBOLS, WALLS } from './symbols.js';
import { terrainOf } from './terrain.js';

/** @param {string} name */
const symbolOf = (name) => SYMBOLS[name] ?? SYMBOLS.other;

/** The small map keeps the hero in its middle. @param {Easel} easel @param {Box} known @param {Spot} hero @param {boolean} whole @returns {Grid} */
function gridOf({ width, height, density }, known, hero, whole) {
  const fit = Math.min(width / (known.width + 1), height / (known.height + 1), 36);
  const cell = Math.max(
    Math.floor((whole ? fit : clamp(Math.min(width, height) / 15, 12, 20)) * density),
    1,
  );
  const x = whole ? known.x + known.width / 2 : hero.x + 0.5;
  const y = whole ? known.y + known.height / 2 : hero.y + 0.5;
  return {
    x: Math.round((width * density) / 2 - x * cell),
    y: Math.round((height * density) / 2 - y * cell),
    cell,
  };
}

/** Gives the tiles that need a symbol. @param {Pen} pen @param {Grid} grid @param {Terrain} terrain */
function drawGround(pen, grid, { known, nameAt, isInSight }) {
  const { cell } = grid;
  const [seam, speck] = [cell >= 10 ? 1 : 0, Math.ceil(cell / 9)];
  /** @type {[Spot, string][]} */
  const marks = [];
  for (let y = known.y; y < known.y + known.height; y++) {
    for (let x = known.x; x < known.x + known.width; x++) {
      const [name, left, top] = [nameAt(x, y), grid.x + x * cell, grid.y + y * cell];
      const isOff =
        left < -cell || top < -cell || left > pen.canvas.width || top > pen.canvas.height;
      if (name === 'unknown' || isOff) continue;
      const size = name === 'wall' ? cell : cell - seam;
      pen.fillStyle = (name === 'wall' ? WALLS : FLOORS)[Number(isInSight(x, y))];
      pen.fillRect(left, top, size, size);
      if (name === 'floor' && !isInSight(x, y)) {
        pen.fillStyle = SPECK;
        pen.fillRect(left + ((size - speck) >> 1), top + ((size - speck) >> 1), speck, speck);
      } else if (name !== 'floor' && name !== 'wall') marks.push([{ x, y }, name]);
    }
  }
  return marks;
}

/** @param {Easel} easel @param {Grid} grid @param {Sight} sight @param {Terrain} terrain */
function drawFloor({ pen }, grid, { state, target, cursor }, terrain) {
  const { cell } = grid;
  /** @param {Spot} tile @param {string} name */
  const mark = ({ x, y }, name, scale = 1, angle = 0) => {
    const size = cell + 2 * Math.round((cell * (scale - 1)) / 2);
    pen.translate(grid.x + (x + 0.5) * cell, grid.y + (y + 0.5) * cell);
    pen.rotate(angle);
    pen.drawImage(pictureOf(symbolOf(name).figure, size), -size / 2, -size / 2);
    pen.resetTransform();
  };
  pen.resetTransform();
  const tiles = drawGround(pen, grid, terrain);
  for (const tile of terrain.threatened) mark(tile, 'intent');
  for (const [tile, name] of tiles) mark(tile, name);
  for (const trap of state.map.traps) {
    if (terrain.nameAt(trap.x, trap.y) !== 'trap')
      mark({ x: trap.x + 0.3, y: trap.y - 0.3 }, 'trap', 0.7);
  }
  for (const place of state.map.sensed) mark(place, 'sensed');
  for (const item of state.items) {
    mark(
      item,
      item.price ? 'ware' : ['gold', 'key'].includes(item.category) ? item.category : 'item',
    );
  }
  for (const monster of state.monsters) {
    mark(monster, monster.champion ? 'champion' : monster.aware ? 'monster' : 'unaware');
    if (monster.id === target) mark(monster, 'target', 1.4);
  }
  mark(state.player, 'hero', 1.15, poseOf(state).angle);
  if (cursor) mark(cursor, 'target', 1.4);
}

/** @param {Sight} sight @param {Terrain} terrain */
function describe({ state: { floor, player, monsters, items, map }, manual }, { known }) {
  const symbol = manual.tiles.find(({ name }) => name === 'stairs')?.symbol ?? '';
  const row = map.explored.rows.findIndex((each) => each.includes(symbol));
  const stairs =
    row < 0
      ? 'not found yet'
      : `at ${known.x + map.explored.rows[row].indexOf(symbol)}, ${known.y + row}`;
  return (
    `Map of floor ${floor}. The hero is at ${player.x}, ${player.y}, facing ${player.facing}. ` +
    `Stairs ${stairs}. ${counted(monsters.length, 'monster')} in sight, ${counted(items.length, 'item')} known.`
  );
}

/** @param {{whole?: boolean}} options @returns {Scene} */
export function createMap({ whole = false } = {}) {
  const surface = createSurface('scene-map', draw);
  /** @type {{sight: Sight, terrain: Terrain} | null} */
  let shown = null;
  /** @type {(Grid & {density: number}) | null} */
  let drawn = null;

  function draw() {
    const easel = shown && surface.clear();
    if (!shown || !easel) return;
    const { sight, terrain } = shown;
    drawn = { ...gridOf(easel, terrain.known, sight.state.player, whole), density: easel.density };
    drawFloor(easel, drawn, sight, terrain);
  }

  /** @param {Sight} sight */
  function show(sight) {
    shown = { sight, terrain: terrainOf(sight) };
    surface.present(describe(sight, shown.terrain));
    draw();
  }

  /** @param {number} clientX @param {number} clientY */
  function pick(clientX, clientY) {
    const point = surface.locate(clientX, clientY);
    if (!point || !shown || !drawn) return null;
    const x = Math.floor((point.x * drawn.density - drawn.x) / drawn.cell);
    const y = Math.floor((point.y * drawn.density - drawn.y) / drawn.cell);
    if (shown.terrain.nameAt(x, y) === 'unknown') return null;
    return { x, y, monster: at(shown.sight.state.monsters, { x, y })?.id ?? null };
  }

  function stop() {
    surface.stop();
    shown = drawn = null;
  }

  return { element: surface.element, show, pick, stop };
}

/** Every symbol that a map can have under these rules. @param {Manual} manual */
export function mapLegend(manual) {
  const marks = Object.keys(SYMBOLS).filter(
    (name) => SYMBOLS[name].words && (manual.intents || !['intent', 'champion'].includes(name)),
  );
  const names = new Set([...marks, ...manual.tiles.map(({ name }) => name)]);
  /** @param {string} name */
  const row = (name) =>
    h('li', {}, portrait(symbolOf(name).figure), symbolOf(name).words ?? phrase(name));
  return h('ul', { class: 'map-legend', 'aria-label': 'Legend' }, [...names].map(row));
}
