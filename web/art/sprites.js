// Finds the figure for anything that a reply names.
import { h } from '../base/dom.js';
import { CAVERNS } from './caverns.js';
import { CELLARS } from './cellars.js';
import { CRYPTS } from './crypts.js';
import { penOf, pictureOf } from './pen.js';
import { SANCTUM } from './sanctum.js';
import { HEROES, ITEMS, STRANGER } from './things.js';

const MONSTERS = { ...CELLARS, ...CAVERNS, ...CRYPTS, ...SANCTUM };

/** @param {string} kind @returns {Sprite} */
export const monsterSprite = (kind) => MONSTERS[kind] ?? STRANGER;

/** @param {string} kind */
export const heroFigure = (kind) => HEROES[kind] ?? STRANGER.figure;

/** @param {{kind: string, category: string}} item */
export const itemFigure = ({ kind, category }) =>
  ITEMS[kind.endsWith('healing') ? 'healing' : category] ?? ITEMS.scroll;

/** @type {WeakMap<HTMLCanvasElement, Stroke[]>} */
const shown = new WeakMap();

/** A figure as an element, to stand beside its name. @param {Stroke[]} figure @param {'small' | 'medium' | 'large'} size */
export function portrait(figure, size = 'small') {
  const pixels = { small: 128, medium: 256, large: 512 }[size];
  return h('canvas', {
    class: `portrait ${size}`,
    width: pixels,
    height: pixels,
    'aria-hidden': 'true',
    /** @param {HTMLCanvasElement} canvas */
    after(canvas) {
      if (shown.get(canvas) !== figure) {
        shown.set(canvas, figure);
        penOf(canvas).clearRect(0, 0, pixels, pixels);
        penOf(canvas).drawImage(pictureOf(figure, pixels), 0, 0);
      }
    },
  });
}
