// The dungeon as the hero sees it. It draws when it is shown something, and while that moves.
import { nameOf } from '../base/manual.js';
import { at } from '../base/places.js';
import { bearing, phrase } from '../base/words.js';
import { createBackdrop } from './backdrop.js';
import { blowsOf, drawBlows } from './blows.js';
import { cameraAt, poseBetween, poseOf } from './camera.js';
import { drawLabels, drawPlates, layPlates, stateOf } from './plates.js';
import { drawProp, monstersOf, place, propAt, thingsOf } from './props.js';
import { tileAt } from './rays.js';
import { drawCompass, drawWarning, warningOf } from './signs.js';
import { clamp, createSurface, holds } from './surface.js';
import { terrainOf } from './terrain.js';
import { worldOf } from './world.js';

/** In milliseconds. Turns that come sooner than HASTE after the last are not animated. */
const [STRIDE, BLOW, HASTE, SETTLE] = [170, 700, 90, 140];
/** A still picture of a blow is taken at this age. */
const STILL_AGE = 0.3;
const prefersStill = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {Sight} sight */
function describe(sight) {
  const { state, manual, target } = sight;
  const { forward } = cameraAt(poseOf(state), { width: 1, height: 1 });
  const [x, y] = [state.player.x + Math.round(forward.x), state.player.y + Math.round(forward.y)];
  const monsters = state.monsters.map((monster) => {
    const { name, health, id } = monster;
    const facts = [
      name,
      bearing(monster),
      phrase(health).toLowerCase(),
      stateOf(monster, manual),
      id === target && 'your target',
    ];
    return facts.filter(Boolean).join(', ').replace(/[^!]$/, '$&.');
  });
  const where = `${nameOf(manual.themes, state.theme)}, facing ${state.player.facing}.`;
  const before = `${phrase(terrainOf(sight).nameAt(x, y))} ahead.`;
  return [where, before, ...monsters, warningOf(sight)].join(' ').trim();
}

/** All that stays the same while one state is shown. @param {Sight} sight @param {State | undefined} last @param {Pose} pose Where the eye is now. @param {boolean} isHasty */
function stageOf(sight, last, pose, isHasty) {
  const { state } = sight;
  const terrain = terrainOf(sight);
  const to = poseOf(state);
  const isOnward = last?.floor === state.floor && last.turn < state.turn;
  const isStill = !isOnward || isHasty || prefersStill.matches;
  const glides =
    !isStill && state.turn === last.turn + 1 && Math.hypot(to.x - pose.x, to.y - pose.y) < 1.9;
  return {
    state,
    start: performance.now(),
    isStill,
    glides,
    from: glides ? pose : to,
    to,
    earlier: isStill ? [] : last.monsters,
    blows: blowsOf(isOnward ? sight.events : []),
    world: worldOf(sight, terrain),
    version: JSON.stringify([state.theme, state.floor, state.map, terrain.threatened]),
    things: thingsOf(sight, terrain),
  };
}

/** @param {ReturnType<typeof stageOf>} stage @param {number} elapsed @returns {Moment} */
function momentOf({ glides, isStill, blows }, elapsed) {
  const isOver = elapsed >= BLOW || blows.size === 0;
  return {
    stride: glides ? 1 - (1 - clamp(elapsed / STRIDE, 0, 1)) ** 2 : 1,
    age: isOver ? 1 : isStill ? STILL_AGE : elapsed / BLOW,
    isStill,
    blows,
  };
}

/** @param {Easel} easel @param {Sight} sight @param {Camera} camera @param {Placed[]} placed @param {Moment} moment */
function drawFront(easel, sight, camera, placed, moment) {
  for (const prop of placed) drawProp(easel, prop, moment);
  const taken = [drawCompass(easel, camera.angle)];
  const warning = warningOf(sight);
  if (warning) taken.push(drawWarning(easel, warning, taken[0]));
  const plates = layPlates(easel, sight, placed, taken);
  drawLabels(easel, placed, taken);
  drawPlates(easel, sight, plates);
  drawBlows(easel, placed, moment);
  return plates;
}

/** @returns {Scene} */
export function createView() {
  const backdrop = createBackdrop();
  const surface = createSurface('scene-view', draw, backdrop.canvas);
  /** @type {{sight: Sight, stage: ReturnType<typeof stageOf>} | null} */
  let shown = null;
  /** @type {{camera: Camera, placed: Placed[], plates: Plate[]} | null} */
  let drawn = null;
  let pose = { x: 0, y: 0, angle: 0 };
  let [frame, timer] = [0, 0];

  function cancel() {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  }

  function draw() {
    cancel();
    const easel = shown && surface.clear();
    if (!shown || !easel) return;
    const { sight, stage } = shown;
    const elapsed = performance.now() - stage.start;
    const moment = momentOf(stage, elapsed);
    const isMoving = moment.stride < 1 || (moment.age < 1 && !stage.isStill);
    const isSharp = moment.stride === 1 && elapsed >= SETTLE;
    pose = poseBetween(stage.from, stage.to, moment.stride);
    const camera = cameraAt(pose, easel);
    const depths = backdrop.draw(stage.world, stage.version, camera, isSharp);
    const monsters = monstersOf(stage.state.monsters, stage.earlier, moment);
    const placed = place([...stage.things, ...monsters], camera, depths);
    drawn = { camera, placed, plates: drawFront(easel, sight, camera, placed, moment) };
    if (isMoving) frame = requestAnimationFrame(draw);
    else if (!isSharp) timer = setTimeout(draw, SETTLE);
    else if (moment.age < 1) timer = setTimeout(draw, BLOW - elapsed);
  }

  /** @param {Sight} sight */
  function show(sight) {
    const last = shown?.stage;
    const isSame = last?.state === sight.state;
    if (isSame && shown?.sight.target === sight.target) return;
    const isHasty = performance.now() - (last?.start ?? 0) < HASTE;
    shown = { sight, stage: isSame ? last : stageOf(sight, last?.state, pose, isHasty) };
    surface.present(describe(sight));
    draw();
  }

  /** @param {number} clientX @param {number} clientY */
  function pick(clientX, clientY) {
    const point = surface.locate(clientX, clientY);
    if (!point || !shown || !drawn) return null;
    const prop = propAt(drawn.placed, point);
    const monster = drawn.plates.find(({ box }) => holds(box, point))?.monster ?? prop?.monster;
    const { x, y } = monster ?? prop?.tile ?? tileAt(shown.stage.world, drawn.camera, point);
    if (terrainOf(shown.sight).nameAt(x, y) === 'unknown') return null;
    const there = at(shown.sight.state.monsters, { x, y });
    return { x, y, monster: (monster ?? there)?.id ?? null };
  }

  function stop() {
    cancel();
    surface.stop();
    shown = drawn = null;
  }

  return { element: surface.element, show, pick, stop };
}
