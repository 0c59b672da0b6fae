// Finds the figure for anything that a reply names, even if it is newer than this page.
import { h } from '../base/dom.js';
import { CAVERNS } from './caverns.js';
import { CELLARS } from './cellars.js';
import { CRYPTS } from './crypts.js';
import { FIXTURES, SET_PIECES, TRAPS } from './fixtures.js';
import { HEROES, stranger } from './heroes.js';
import { ITEMS, SACK } from './items.js';
import { penOf, pictureOf } from './pictures.js';
import { SANCTUM } from './sanctum.js';

const MONSTERS = { ...CELLARS, ...CAVERNS, ...CRYPTS, ...SANCTUM };
const STRANGERS = [0, 40, 90, 150, 190, 230, 280, 320].map(stranger);

/** @param {string} kind */
const strangerFor = (kind) =>
  STRANGERS[[...kind].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % STRANGERS.length];

/** @param {string} kind @returns {Sprite} */
export const monsterSprite = (kind) => MONSTERS[kind] ?? strangerFor(kind);

/** @param {string} kind */
export const heroFigure = (kind) => HEROES[kind] ?? strangerFor(kind).figure;

/** @param {{kind: string}} item */
export const itemFigure = ({ kind }) => ITEMS[kind] ?? SACK;

/** @param {string} kind */
export const trapSprite = (kind) => TRAPS[kind] ?? FIXTURES.trap;

/** @param {string} kind */
export const setPieceSprite = (kind) => SET_PIECES[kind] ?? FIXTURES.set_piece;

/** A figure as an element, to stand beside its name. @param {Stroke[]} figure @param {'small' | 'medium' | 'large'} size */
export function portrait(figure, size = 'small') {
  const pixels = { small: 32, medium: 64, large: 128 }[size] * (devicePixelRatio > 2 ? 3 : 2);
  const canvas = h('canvas', {
    class: `portrait ${size}`,
    width: pixels,
    height: pixels,
    'aria-hidden': 'true',
  });
  penOf(canvas).drawImage(pictureOf(figure, pixels), 0, 0);
  return canvas;
}
