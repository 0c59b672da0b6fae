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

/** A figure as an element, to stand beside its name. @param {Stroke[]} figure @param {'small' | 'medium' | 'large'} size */
export function portrait(figure, size = 'small') {
  const pixels = { small: 64, medium: 128, large: 256 }[size];
  const canvas = h('canvas', {
    class: `portrait ${size}`,
    width: pixels,
    height: pixels,
    'aria-hidden': 'true',
  });
  penOf(canvas).drawImage(pictureOf(figure, pixels), 0, 0);
  return canvas;
}
