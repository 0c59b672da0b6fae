// The heroes, and whoever is newer than this page.
import {
  GOLD,
  INK,
  STEEL,
  at,
  both,
  dot,
  ellipse,
  eyes,
  flat,
  glow,
  limb,
  line,
  oval,
  shape,
} from './pen.js';
import { flame, kilt, legs, mace, robe, staff, sword, torso } from './parts.js';

const SKIN = '#e3b08c';

/** @param {number} y */
const face = (y) => both(dot(INK, 4, y, 1.3), line(INK, 1, `M2 ${y - 3}L7 ${y - 3.5}`));

/** @type {Record<string, Stroke[]>} */
export const HEROES = {
  fighter: [
    shape('#a82622', 'M-18 32H18L28 92H-28'),
    legs('#7c8796', '#565e6b', 10),
    torso(STEEL, 31, 20),
    kilt('#a82622'),
    at({ x: -32, y: 56, size: 1.15 }, sword('#e4ecf4')),
    limb('#8d98a6', 8, 'M-19 37L-25 54L-32 56'),
    both(oval(STEEL, 20, 35, 9, 7)),
    limb('#d8302c', 5, 'M0 7Q4-6 17 2'),
    shape(STEEL, 'M-11 30V14Q0 0 11 14V30L0 34'),
    flat(INK, 'M-8 17H8V21H2V29H-2V21H-8'),
    shape(GOLD, 'M11 44H41Q43 74 26 84Q9 74 11 44'),
    shape('#2f56a8', 'M14 47H38Q39 71 26 80Q13 71 14 47'),
    line(GOLD, 2.6, 'M26 52V73M19 60H33'),
  ],
  rogue: [
    shape('#24503f', 'M-15 30H15L33 86L14 80L0 88L-24 82'),
    legs('#38303a', '#5b3a20', 8),
    torso('#6a4527', 33, 15),
    kilt('#38303a', 64, 11),
    line('#2a1a10', 3, 'M-11 37L9 61'),
    both(
      at({ x: 31, y: 56, size: 0.62, degrees: 24 }, sword('#e4ecf4')),
      limb('#2f6650', 6.5, 'M14 38L23 55L31 56'),
    ),
    shape('#37785e', 'M0 3Q15 10 15 30L20 37L0 43L-20 37L-15 30Q-15 10 0 3'),
    oval(SKIN, 0, 24, 8, 9),
    shape('#28222f', 'M-8 26H8L0 36'),
    face(22),
  ],
  cleric: [
    glow('#ffe9a0', 0, 18, 27),
    line(GOLD, 1.6, ellipse(0, 17, 17)),
    robe('#ece6d6', GOLD),
    at({ x: -32, y: 56 }, mace(GOLD)),
    limb('#cfd4dc', 8, 'M-15 38L-24 55L-32 56M15 38L26 52'),
    shape('#6b4020', 'M-12 34V18C-12 3 12 3 12 18V34'),
    oval('#b87c54', 0, 22, 8.5, 10),
    face(22),
    line(GOLD, 2, 'M-9 15H9'),
    oval(STEEL, 27, 60, 15),
    oval(GOLD, 27, 60, 5),
    line(GOLD, 1.8, 'M27 48V72M15 60H39M19 52L35 68M35 52L19 68'),
  ],
  wizard: [
    robe('#6a3cb0', GOLD),
    at({ x: 33, y: 58 }, staff('#ffb84a')),
    limb('#5a309c', 9, 'M14 38L23 56L30 54M-14 38L-26 52L-32 48'),
    oval(SKIN, 33, 54, 3.6),
    flame(-35, 44, 0.7),
    shape('#c8562a', 'M-10 18H10L15 44L6 36H-6L-15 44'),
    oval(SKIN, 0, 25, 8.5, 10),
    face(25),
    shape('#6a3cb0', 'M-23 20L-10 14L-5-2L-15-6L3-11L11 14L23 20Q0 24-23 20'),
    line(GOLD, 2.4, 'M-9 14H10'),
  ],
};

/** @param {number} hue @returns {Sprite} */
export const stranger = (hue) => ({
  height: 0.9,
  figure: [
    robe(`hsl(${hue} 45% 42%)`, INK),
    oval(`hsl(${hue} 45% 32%)`, 0, 22, 14, 16),
    eyes('#ffffff', 6, 22),
    line('#fff', 3.5, 'M-7 56C-7 44 9 45 7 56Q6 60 0 64V68M0 77v0'),
  ],
});
