// Follows one ray for each column of the picture, to the wall that it meets.
import { POST } from '../art/textures.js';
import { rayThrough } from './camera.js';
import { ARCH, OPEN, SPAN } from './world.js';

/** Gives what stops the ray, and then the arches before that, the farthest first.
 * @param {World} world @param {Camera} camera @param {number} column */
export function castRay({ left, top, shapes }, camera, column) {
  const ray = rayThrough(camera, column);
  const [fromX, fromY] = [camera.x - left, camera.y - top];
  const [strideX, strideY] = [Math.abs(1 / ray.x), Math.abs(1 / ray.y)];
  let nextX = (ray.x < 0 ? fromX % 1 : 1 - (fromX % 1)) * strideX;
  let nextY = (ray.y < 0 ? fromY % 1 : 1 - (fromY % 1)) * strideY;
  let cell = Math.floor(fromY) * SPAN + Math.floor(fromX);
  /** @type {Hit[]} */
  const hits = [];
  for (;;) {
    const isAcross = nextX < nextY;
    const depth = Math.max(isAcross ? nextX : nextY, 0.01);
    if (isAcross) nextX += strideX;
    else nextY += strideY;
    cell += isAcross ? Math.sign(ray.x) : Math.sign(ray.y) * SPAN;
    if (shapes[cell] === OPEN) continue;
    const [x, y] = [fromX + ray.x * depth, fromY + ray.y * depth];
    const share = (isAcross ? y : x) % 1;
    const along = (isAcross ? ray.x > 0 : ray.y < 0) ? share : 1 - share;
    const slant = Math.abs(isAcross ? ray.x : ray.y) / Math.sqrt(ray.x ** 2 + ray.y ** 2);
    hits.unshift({ cell, depth, along, x, y, slant });
    if (shapes[cell] !== ARCH || Math.abs(along - 0.5) > 0.51 - POST) return hits;
  }
}

/** The known tile whose wall, floor or ceiling is at a point of the screen.
 * @param {World} world @param {Camera} camera @param {Spot} point */
export function tileAt(world, camera, point) {
  const [{ cell, depth }] = castRay(world, camera, point.x);
  const reach = camera.focus / 2 / Math.abs(point.y - camera.horizon);
  if (reach >= depth)
    return { x: world.left + (cell % SPAN), y: world.top + Math.floor(cell / SPAN) };
  const ray = rayThrough(camera, point.x);
  return { x: Math.floor(camera.x + ray.x * reach), y: Math.floor(camera.y + ray.y * reach) };
}
