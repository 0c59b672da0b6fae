// Paints the walls, floor and ceiling, pixel by pixel, on a canvas that the browser stretches.
import { penOf } from '../art/pictures.js';
import { LEVELS, TEXELS } from '../art/textures.js';
import { h } from '../base/dom.js';
import { rayThrough } from './camera.js';
import { castRay } from './rays.js';
import { clamp, resize } from './surface.js';
import { DARK, SPAN } from './world.js';

/** A picture has as many pixels as this machine paints in time. One at rest gets five times as long. */
const PIXELS = [60_000, 120_000, 240_000, 480_000, 800_000];
const MILLISECONDS_TO_PAINT = 7;
const NIGHT = 0xff0b0608 | 0;
/** So many pixels of a row share one light. */
const RUN = 4;

/** Red, green and blue, where 256 leaves a color as it is. */
const light = new Int32Array(3);

/** Blends the four tiles nearest to a point. @param {Float32Array} field @param {number} x @param {number} y */
function sample(field, x, y) {
  const cell = ((y - 0.5) | 0) * SPAN + ((x - 0.5) | 0);
  const east = x - 0.5 - ((x - 0.5) | 0);
  const south = y - 0.5 - ((y - 0.5) | 0);
  const upper = field[cell] + (field[cell + 1] - field[cell]) * east;
  const lower = field[cell + SPAN] + (field[cell + SPAN + 1] - field[cell + SPAN]) * east;
  return upper + (lower - upper) * south;
}

/** Sets `light` for a point. @param {World} world @param {Camera} camera @param {number} x @param {number} y @param {number} gain */
function shine(world, camera, x, y, gain) {
  const { torch, lampColor } = world.textures;
  const east = x + world.left - camera.x;
  const south = y + world.top - camera.y;
  const far = east * east + south * south + 0.01;
  const beam = (east * camera.forward.x + south * camera.forward.y) ** 2 / far;
  const seen = Math.max(sample(world.brightness, x, y), 0) * gain * 256;
  const carried = (seen * beam * beam) / (1 + far * 0.13);
  const fixed = (seen * sample(world.lamplight, x, y)) / (1 + far * 0.015);
  light[0] = carried * torch[0] + fixed * lampColor[0] + seen * 0.12;
  light[1] = carried * torch[1] + fixed * lampColor[1] + seen * 0.14;
  light[2] = carried * torch[2] + fixed * lampColor[2] + seen * 0.24;
}

/** @param {number} color @param {number} glow @param {number} red @param {number} green @param {number} blue */
const lit = (color, glow, red, green, blue) =>
  Math.min((((color & 255) * red) >> 8) + (glow & 255) + 8, 255) |
  (Math.min(((((color >> 8) & 255) * green) >> 8) + ((glow >> 8) & 255) + 6, 255) << 8) |
  (Math.min(((((color >> 16) & 255) * blue) >> 8) + ((glow >> 16) & 255) + 11, 255) << 16) |
  (255 << 24);

/** The level of detail for something of which a tile takes so many pixels. @param {number} pixels */
const levelFor = (pixels) => clamp(Math.floor(Math.log2(TEXELS / pixels) + 0.4), 0, LEVELS - 1);

/** @param {Raster} frame @param {World} world @param {Camera} camera @param {number} column @param {Hit} hit */
function paintWall({ pixels, columns, rows, horizon, focus }, world, camera, column, hit) {
  const tall = focus / hit.depth;
  const first = Math.max(Math.ceil(horizon - tall / 2 - 0.5), 0);
  const end = Math.min(Math.ceil(horizon + tall / 2 - 0.5), rows) * columns;
  let pixel = first * columns + column;
  if (world.shapes[hit.cell] === DARK) {
    for (; pixel < end; pixel += columns) pixels[pixel] = NIGHT;
    return;
  }
  shine(world, camera, hit.x, hit.y, 0.85 + 0.45 * hit.slant);
  const red = light[0];
  const green = light[1];
  const blue = light[2];
  const level = levelFor(tall * Math.sqrt(hit.slant));
  const size = TEXELS >> level;
  const colors = world.faces[hit.cell].colors[level];
  const lights = world.faces[hit.cell].lights?.[level];
  const across = Math.min(hit.along * size, size - 1) | 0;
  const step = ((size * 65536) / tall) | 0;
  let down = ((first + 0.5 - horizon + tall / 2) * step) | 0;
  for (; pixel < end; pixel += columns, down += step) {
    const texel = ((down >> 16) & (size - 1)) * size + across;
    const color = colors[texel];
    if (color < 0) pixels[pixel] = lit(color, lights ? lights[texel] : 0, red, green, blue);
  }
}

/** One row of the floor or the ceiling, wherever no wall is nearer.
 * @param {Raster} frame @param {World} world @param {Camera} camera @param {number} row @param {Float32Array} depths */
function paintRow({ pixels, columns, horizon, focus }, world, camera, row, depths) {
  const depth = focus / 2 / Math.abs(row + 0.5 - horizon);
  if (depth > SPAN) return;
  const textures = row < horizon ? world.ceilings : world.floors;
  const gain = row < horizon ? 0.62 : 0.95;
  const level = levelFor((0.6 * focus) / depth ** 1.6);
  const size = TEXELS >> level;
  const ray = rayThrough(camera, camera.width / columns / 2);
  const [stepX, stepY] = [(-camera.forward.y * depth) / focus, (camera.forward.x * depth) / focus];
  let x = camera.x - world.left + ray.x * depth;
  let y = camera.y - world.top + ray.y * depth;
  let {
    colors: [colors],
  } = textures[0];
  let lights;
  let [cell, litUntil, red, green, blue] = [-1, 0, 0, 0, 0];
  for (let column = 0; column < columns; column++, x += stepX, y += stepY) {
    if (depth > depths[column]) continue;
    if (cell !== (y | 0) * SPAN + (x | 0)) {
      cell = (y | 0) * SPAN + (x | 0);
      colors = textures[cell].colors[level];
      lights = textures[cell].lights?.[level];
    }
    if (column >= litUntil) {
      shine(world, camera, x, y, gain);
      red = light[0];
      green = light[1];
      blue = light[2];
      litUntil = column + RUN;
    }
    const texel = ((y * size) & (size - 1)) * size + ((x * size) & (size - 1));
    const glow = lights ? lights[texel] : 0;
    pixels[row * columns + column] = lit(colors[texel], glow, red, green, blue);
  }
}

/** Gives the depth of the wall in each column. @param {ImageData} image @param {World} world @param {Camera} camera */
function paint({ data, width: columns, height: rows }, world, camera) {
  const scale = columns / camera.width;
  const [horizon, focus] = [(camera.horizon * rows) / camera.height, camera.focus * scale];
  const frame = { pixels: new Int32Array(data.buffer), columns, rows, horizon, focus };
  const rays = Array.from({ length: columns }, (_, column) =>
    castRay(world, camera, (column + 0.5) / scale),
  );
  const depths = Float32Array.from(rays, (hits) => hits[0].depth + 0.001);
  for (let row = 0; row < rows; row++) paintRow(frame, world, camera, row, depths);
  rays.forEach((hits, column) =>
    hits.forEach((hit) => paintWall(frame, world, camera, column, hit)),
  );
  return depths;
}

export function createBackdrop() {
  const canvas = h('canvas');
  let image = new ImageData(1, 1);
  let depths = new Float32Array(1);
  let millisecondsPerPixel = MILLISECONDS_TO_PAINT / PIXELS[1];
  let painted = { key: '', isSharp: false };

  /** Paints only if something has changed. Gives the depth of the wall in each of its columns.
   * @param {World} world @param {string} version Differs if the world does. @param {Camera} camera @param {boolean} isSharp */
  function draw(world, version, camera, isSharp) {
    const key = version + JSON.stringify(camera);
    if (key === painted.key && (painted.isSharp || !isSharp)) return depths;
    painted = { key, isSharp };
    const affordable = ((isSharp ? 5 : 1) * MILLISECONDS_TO_PAINT) / millisecondsPerPixel;
    const budget = PIXELS.findLast((pixels) => pixels <= affordable) ?? PIXELS[0];
    const scale = Math.min(Math.sqrt(budget / camera.width / camera.height), devicePixelRatio);
    resize(canvas, Math.ceil(camera.width * scale), Math.ceil(camera.height * scale));
    if (image.width !== canvas.width || image.height !== canvas.height) {
      image = new ImageData(canvas.width, canvas.height);
    }
    const start = performance.now();
    depths = paint(image, world, camera);
    const cost = (performance.now() - start) / (image.width * image.height);
    millisecondsPerPixel += Math.min(cost - millisecondsPerPixel, millisecondsPerPixel) / 16;
    penOf(canvas).putImageData(image, 0, 0);
    return depths;
  }
  return { canvas, draw };
}
