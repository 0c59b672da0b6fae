// What stands in the view: where it is, and its figure.
import { FIXTURES } from '../art/fixtures.js';
import { GROUND } from '../art/pen.js';
import { outlineOf, pictureFor } from '../art/pictures.js';
import { itemFigure, monsterSprite, setPieceSprite, trapSprite } from '../art/sprites.js';
import { isAt } from '../base/places.js';
import { SETBACK, between, relativeTo } from './camera.js';
import { clamp, holds } from './surface.js';

const REACH = 10;
const NEAREST = 0.62;
/** What lies at the hero's feet is drawn this far off, where it shows. */
const UNDERFOOT = 0.86;

/** All but the monsters. @param {Sight} sight @param {Terrain} terrain */
export function thingsOf({ state }, terrain) {
  /** @type {Prop[]} */
  const props = [];
  /** @param {Spot} tile @param {Sprite} sprite @param {Partial<Prop>} more */
  const add = ({ x, y }, sprite, more = {}) => {
    if (Math.hypot(x - state.player.x, y - state.player.y) > REACH) return;
    const isRemembered = !terrain.isInSight(x, y);
    props.push({ tile: { x, y }, at: { x, y }, shift: 0, sprite, isRemembered, ...more });
  };
  for (let y = state.player.y - REACH; y <= state.player.y + REACH; y++) {
    for (let x = state.player.x - REACH; x <= state.player.x + REACH; x++) {
      const name = terrain.nameAt(x, y);
      if (name in FIXTURES && name !== 'trap' && name !== 'set_piece')
        add({ x, y }, FIXTURES[name]);
    }
  }
  for (const trap of state.map.traps) add(trap, trapSprite(trap.kind));
  for (const piece of state.set_pieces ?? []) {
    add(piece, setPieceSprite(piece.kind), { label: piece.name });
  }
  for (const item of state.items) {
    const pile = state.items.filter((other) => isAt(other, item));
    const shift = (pile.indexOf(item) - (pile.length - 1) / 2) * Math.min(0.24, 0.7 / pile.length);
    const label = item.price ? `${item.price} gold` : undefined;
    add(item, { height: 0.34, figure: itemFigure(item) }, { shift, label, isLoose: true });
  }
  return props;
}

/** Moves each monster to the side of its tile where nearer ones hide it least. @param {Monster[]} monsters */
function shiftsOf(monsters) {
  /** @type {Map<Monster, number>} */
  const shifts = new Map();
  /** @param {Monster} monster @param {number} shift */
  const bearing = ({ ahead, right }, shift) => (right + shift) / (ahead + SETBACK);
  for (const monster of monsters
    .filter(({ ahead }) => ahead > 0)
    .sort((one, other) => one.ahead - other.ahead)) {
    /** @param {number} shift */
    const hidden = (shift) =>
      [...shifts].reduce((sum, [other, its]) => {
        const apart = Math.abs(bearing(monster, shift) - bearing(other, its));
        return sum + Math.max(0.35 / (other.ahead + SETBACK) - apart, 0);
      }, 0);
    shifts.set(
      monster,
      [0, 0.42, -0.42].reduce((best, shift) => (hidden(shift) < hidden(best) ? shift : best)),
    );
  }
  return shifts;
}

/** @param {Monster[]} monsters @param {Monster[]} earlier @param {Moment} moment @returns {Prop[]} */
export function monstersOf(monsters, earlier, { stride, age, isStill, blows }) {
  const slain = isStill || age >= 1 ? [] : earlier.filter(({ id }) => blows.get(id)?.isSlain);
  const shifts = shiftsOf(monsters);
  return [...slain, ...monsters].map((monster) => ({
    tile: { x: monster.x, y: monster.y },
    at: between(earlier.find(({ id }) => id === monster.id) ?? monster, monster, stride),
    shift: shifts.get(monster) ?? 0,
    sprite: monsterSprite(monster.kind),
    monster,
    isSlain: slain.includes(monster),
  }));
}

/** @param {Box} square @param {number} depth @param {Camera} camera @param {Float32Array} depths */
function spansOf(square, depth, camera, depths) {
  const width = camera.width / depths.length;
  const end = Math.min((square.x + square.width) / width, depths.length);
  /** @type {Box[]} */
  const spans = [];
  let span = null;
  for (let column = Math.max(Math.floor(square.x / width), 0); column < end; column++) {
    if (depths[column] < depth - 0.45) span = null;
    else if (span) span.width += width;
    else spans.push((span = { x: column * width, y: 0, width, height: camera.height }));
  }
  return spans;
}

/** Those in the picture, the farthest first. @param {Prop[]} props @param {Camera} camera @param {Float32Array} depths @returns {Placed[]} */
export function place(props, camera, depths) {
  const placed = props.flatMap((prop) => {
    const { side, depth: real } = relativeTo(camera, prop.at);
    const isUnderfoot = prop.isLoose && real > 0.3 && Math.abs(side) < 0.5;
    const depth = isUnderfoot ? Math.max(real, UNDERFOOT) : real;
    if (depth < NEAREST) return [];
    const scale = camera.focus / depth;
    const least = prop.monster ? Math.max(40, camera.focus * 0.15) : 18;
    const size = Math.max(prop.sprite.height * scale, least);
    const middle = camera.width / 2 + (side + prop.shift) * scale;
    const margin = prop.monster ? 0 : size / 2;
    if (middle < -margin || middle > camera.width + margin) return [];
    const [x, y] = [middle - size / 2, camera.horizon + scale / 2 - size * GROUND];
    const square = { x, y, width: size, height: size };
    const spans = spansOf(square, depth, camera, depths);
    if (spans.length === 0 && !prop.monster) return [];
    const outline = outlineOf(prop.sprite.figure);
    const body = {
      x: x + outline.x * size,
      y: y + outline.y * size,
      width: outline.width * size,
      height: outline.height * size,
    };
    return [{ ...prop, depth, square, body, spans }];
  });
  return placed.sort((one, other) => other.depth - one.depth);
}

/** @param {Placed} prop */
function tintOf({ monster, depth, isRemembered }) {
  if (monster) return undefined;
  return isRemembered ? '#08060b99' : depth > 4 ? '#08060b50' : undefined;
}

/** Makes a monster lunge, reel or fall. Gives a tint if it flashes. @param {Pen} pen @param {Placed} prop @param {Moment} moment */
function act(pen, { monster, square, isSlain }, { age, isStill, blows }) {
  const blow = monster && !isStill && age < 1 && blows.get(monster.id);
  if (!blow) return undefined;
  const lunge = blow.hasStruck ? Math.sin(clamp(age * 3 - 0.6, 0, 1) * Math.PI) * 0.14 : 0;
  const reel = blow.damage > 0 ? Math.sin(age * 28) * Math.max(1 - age * 2.5, 0) * 0.04 : 0;
  const [x, y] = [square.x + square.width / 2, square.y + square.height * GROUND];
  pen.translate(x + reel * square.width, y + (lunge * square.height) / 2);
  pen.scale(1 + lunge, isSlain ? 1 - age * age : 1 + lunge);
  pen.translate(-x, -y);
  if (isSlain) pen.globalAlpha = 1 - age;
  return blow.damage > 0 && age < 0.2 ? '#ffffffa0' : undefined;
}

/** @param {Easel} easel @param {Placed} prop @param {Moment} moment */
export function drawProp({ pen, density }, prop, moment) {
  const { square, body, spans, sprite, monster } = prop;
  const isWhole = spans.length === 1 && spans[0].width >= square.width;
  /** @param {string} [tint] */
  const draw = (tint) => {
    const picture = pictureFor(sprite.figure, square.width * density, tint);
    pen.drawImage(picture, square.x, square.y, square.width, square.height);
  };
  pen.save();
  if (!isWhole) {
    // A monster in sight shows, in shadow, through the corner that would hide it.
    if (monster && !prop.isSlain) draw('#141a3a60');
    pen.beginPath();
    for (const { x, width, height } of spans) pen.rect(Math.round(x), 0, Math.ceil(width), height);
    pen.clip();
  }
  const tint = act(pen, prop, moment) ?? tintOf(prop);
  const [x, y] = [square.x + square.width / 2, square.y + square.height * GROUND];
  pen.beginPath();
  pen.ellipse(x, y, body.width * 0.48, body.width * 0.09, 0, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: '#0006' }).fill();
  draw(tint);
  pen.restore();
}

/** The nearest figure that is drawn at a point, or else a monster whose limbs are round it. @param {Placed[]} placed @param {Spot} point */
export function propAt(placed, point) {
  const near = placed.filter(
    ({ body, spans, monster, isSlain }) =>
      !isSlain && holds(body, point) && (monster || spans.some((span) => holds(span, point))),
  );
  const solid = near.findLast(({ sprite, square: { x, y, width } }) =>
    outlineOf(sprite.figure).covers((point.x - x) / width, (point.y - y) / width),
  );
  return solid ?? near.findLast(({ monster }) => monster) ?? near.at(-1);
}
