// Turns figures into pixels, and keeps the most recent.
import { BOX, group } from './pen.js';

const MOST_PIXELS_KEPT = 8_000_000;
const MASK = 40;

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {Pen} */ (canvas.getContext('2d'));

/** @param {number} width @param {number} height */
export function newPen(width, height, willReadFrequently = false) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = /** @type {Pen} */ (canvas.getContext('2d', { willReadFrequently }));
  pen.lineJoin = pen.lineCap = 'round';
  return pen;
}

/** @param {Stroke[]} figure @param {number} size */
function drawFigure(figure, size) {
  const pen = newPen(size, size, true);
  pen.setTransform(size / BOX, 0, 0, size / BOX, size / 2, (15 * size) / BOX);
  group(...figure)(pen);
  return pen;
}

/** @type {Map<Stroke[], Map<string, HTMLCanvasElement>>} The least recently used come first. */
const kept = new Map();
let pixelsKept = 0;

/** @param {number} pixels */
function makeRoom(pixels) {
  pixelsKept += pixels;
  for (const [figure, pictures] of kept) {
    if (pixelsKept <= MOST_PIXELS_KEPT) return;
    for (const { width } of pictures.values()) pixelsKept -= width * width;
    kept.delete(figure);
  }
}

/**
 * A figure on a square. A pale rim keeps a dark figure apart from a dark wall.
 * @param {Stroke[]} figure @param {number} size @param {string} tint A color to lay over it.
 */
export function pictureOf(figure, size, tint = '#0000') {
  const pictures = kept.get(figure) ?? new Map();
  kept.delete(figure);
  if (!pictures.has(size + tint)) {
    makeRoom(size * size);
    const pen = newPen(size, size);
    Object.assign(pen, { shadowColor: '#ffe8c8a8', shadowBlur: 1.5 + size / 200 });
    pen.drawImage(drawFigure(figure, size).canvas, 0, 0);
    Object.assign(pen, { shadowBlur: 0, globalCompositeOperation: 'source-atop', fillStyle: tint });
    pen.fillRect(0, 0, size, size);
    pictures.set(size + tint, pen.canvas);
  }
  kept.set(figure, pictures);
  return /** @type {HTMLCanvasElement} */ (pictures.get(size + tint));
}

/** The same, at the first of a few sizes that has enough pixels. @param {Stroke[]} figure @param {number} pixels @param {string} [tint] */
export const pictureFor = (figure, pixels, tint) =>
  pictureOf(figure, [48, 80, 128, 200, 320].find((size) => size >= pixels) ?? 512, tint);

/** @type {WeakMap<Stroke[], Outline>} */
const outlines = new WeakMap();

/** @param {Stroke[]} figure @returns {Outline} */
function trace(figure) {
  const { data } = drawFigure(figure, MASK).getImageData(0, 0, MASK, MASK);
  const cells = [...Array(MASK * MASK).keys()].filter((cell) => data[4 * cell + 3] > 150);
  const columns = cells.map((cell) => cell % MASK);
  const [left, top] = [Math.min(...columns), Math.floor(cells[0] / MASK)];
  const solid = new Set(cells);
  return {
    x: left / MASK,
    y: top / MASK,
    width: (Math.max(...columns) + 1 - left) / MASK,
    height: (Math.floor(cells[cells.length - 1] / MASK) + 1 - top) / MASK,
    covers: (x, y) => solid.has(Math.floor(y * MASK) * MASK + Math.floor(x * MASK)),
  };
}

/** @param {Stroke[]} figure */
export function outlineOf(figure) {
  const outline = outlines.get(figure) ?? trace(figure);
  outlines.set(figure, outline);
  return outline;
}
