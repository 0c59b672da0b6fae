// The map's symbols, which differ in shape as well as color. Each is drawn from -12 to 12.
import { GOLD, INK, at, dot, ellipse, flat, group, line } from '../art/pen.js';
import { PAPER } from './surface.js';

const SQUARE = 'M-12-12H12V12H-12';
const HORNED = 'M-10-11L-4-6H4L10-11L9 3L0 11L-9 3Z';
const [RED, BROWN, BLUE, VIOLET] = ['#ff5a4c', '#e0a058', '#6cc8ff', '#d09aff'];

/** @param {string} color @param {string} path */
const solid = (color, path) => group(line(INK, 3, `${path}Z`), flat(color, path));
const glare = flat(INK, 'M-6-2L-1 1L-5 3M6-2L1 1L5 3');
const keyhole = flat(INK, `${ellipse(0, -2, 3)}M0-2L-3 6H3`);
const CHEST = 'M-10 8V-3Q-10-8-5-8H5Q10-8 10-3V8Z';
const DROP = 'M0-11C14 4 6 10 0 10S-14 4 0-11';

/** The colors of bare tiles: remembered, and in sight. */
export const WALLS = ['#575068', '#9a8fa8'];
export const FLOORS = ['#1c1826', '#54462f'];
export const SPECK = '#5a5270';

/** Tiles go by the manual's names. The others have their words here. @type {[string, Stroke, string?][]} */
const DRAWINGS = [
  ['hero', solid('#ffffff', 'M0-11L10 10L0 5L-10 10'), 'Hero, pointing ahead'],
  ['monster', group(solid(RED, HORNED), glare), 'Monster'],
  ['unaware', group(solid(INK, HORNED), line(RED, 2.4, HORNED)), 'Unaware monster'],
  ['champion', group(solid(GOLD, 'M-11-10L-5-5L0-12L5-5L11-10L9 3L0 11L-9 3'), glare), 'Champion'],
  ['target', line(PAPER, 2.4, 'M-11-5V-11H-5M11-5V-11H5M-11 5V11H-5M11 5V11H5'), 'Target'],
  [
    'intent',
    group(flat('#7a1408', SQUARE), line('#ff8a3a', 3, 'M-12 0L0-12M-12 12L12-12M0 12L12 0')),
    'About to be struck',
  ],
  ['item', solid('#8ff0a0', 'M0-8L7 0L0 8L-7 0'), 'Item'],
  ['gold', solid(GOLD, ellipse(0, 0, 5.5)), 'Gold'],
  ['key', line(GOLD, 2.8, `${ellipse(-5, 0, 4)}M-1 0H10V5M5 0V4`), 'Key'],
  ['ware', group(solid(GOLD, 'M-10 0L-3-7H10V7H-3'), dot(INK, -2, 0, 2.2)), 'For sale'],
  ['sensed', line(VIOLET, 2.2, 'M0-9V9M-8-4.5L8 4.5M-8 4.5L8-4.5'), 'Sensed magic'],
  ['in_sight', flat(FLOORS[1], SQUARE), 'Floor in sight'],
  ['floor', group(flat(FLOORS[0], SQUARE), dot(SPECK, 0, 0, 2)), 'Remembered floor'],
  ['unknown', line('#3a3246', 1, `${SQUARE}Z`)],
  ['wall', flat(WALLS[1], SQUARE)],
  ['closed_door', group(solid(BROWN, 'M-8 11V-4C-8-14 8-14 8-4V11'), dot(INK, 4, 2, 1.8))],
  ['locked_door', group(solid('#ff8ab0', 'M-10-11H10V11H-10'), keyhole)],
  ['open_door', line(BROWN, 3, 'M-8 10V-3C-8-13 8-13 8-3V10')],
  ['entrance', line('#d8d0a8', 3.4, 'M-8 5L0-5L8 5')],
  ['stairs', group(solid(BLUE, 'M-11-11H11V11H-11'), flat(INK, 'M-8-8H-3V-2H3V3H8V8H-8'))],
  ['trap', group(solid('#ff8a5c', 'M0-10L11 9H-11'), line(INK, 2.6, 'M0-3V2M0 6v0'))],
  ['closed_chest', group(solid(BROWN, CHEST), line(INK, 2, 'M-10-1H10M0-1V3'))],
  ['locked_chest', group(solid('#ff8ab0', CHEST), keyhole)],
  ['open_chest', line('#a07a50', 2.6, 'M-9-3V7H9V-3')],
  ['fountain', solid(BLUE, DROP)],
  ['dry_fountain', line('#8a94a8', 2.2, DROP)],
  ['set_piece', solid(VIOLET, 'M0-11L3-4L11-3L5 2L7 10L0 6L-7 10L-5 2L-11-3L-3-4')],
  ['other', line(PAPER, 2.6, 'M-5-4C-5-12 7-11 5-3L0 3M0 9v0')],
];

export const SYMBOLS = Object.fromEntries(
  DRAWINGS.map(([name, stroke, words]) => [
    name,
    { figure: [at({ y: 45, size: 5 }, stroke)], words },
  ]),
);
