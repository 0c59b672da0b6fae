// The heroes, and the things that lie or stand in a dungeon.
import {
  BONE,
  GOLD,
  INK,
  STEEL,
  WOOD,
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
const STONE = '#8d8a96';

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

/** @param {string} color */
const potion = (color) => [
  glow(color, 0, 68, 48),
  shape('#c9e4ee', 'M-9 20H9V42C40 54 32 98 0 98C-32 98-40 54-9 42'),
  flat(color, 'M-24 64Q0 58 24 64C27 82 16 94 0 94C-16 94-27 82-24 64'),
  shape(WOOD, 'M-10 10H10L8 24H-8'),
  line('#fffd', 3.5, 'M-17 68Q-18 78-11 85'),
];

/** By kind where that is here, and otherwise by category. @type {Record<string, Stroke[]>} */
export const ITEMS = {
  gold: [
    glow(GOLD, 0, 72, 46),
    ...[
      [-24, 91],
      [22, 92],
      [0, 93],
      [-12, 81],
      [13, 81],
      [0, 70],
    ].map(([x, y]) => oval(GOLD, x, y, 16, 7)),
    oval('#ffdc70', 8, 52, 14),
    line('#a8761c', 2, ellipse(8, 52, 8)),
  ],
  key: [
    glow(GOLD, 0, 56, 46),
    at({ y: 56, degrees: 40 }, limb(GOLD, 7, `${ellipse(0, -26, 13)}M0-12V40H14M0 27H11`)),
  ],
  ration: [
    limb(BONE, 7, 'M10 62L36 36'),
    oval(BONE, 39, 33, 7),
    oval('#b8602c', -10, 74, 30, 23),
    line('#f0b070', 3, 'M-26 68L-18 78M-13 61L-4 72'),
  ],
  weapon: [at({ x: -20, y: 84, size: 1.9, degrees: 32 }, sword())],
  armor: [
    shape(STEEL, 'M-14 22Q0 34 14 22L40 32L36 54L25 50L22 94H-22L-25 50L-36 54L-40 32'),
    line(INK, 1.6, 'M0 32V74M-22 74H22M-22 84H22'),
  ],
  shield: [
    shape(STEEL, 'M-32 22H32Q38 78 0 98Q-38 78-32 22'),
    shape('#2f56a8', 'M-26 28H26Q30 74 0 91Q-30 74-26 28'),
    line(GOLD, 5, 'M0 38V78M-15 52H15'),
  ],
  ring: [
    glow('#7fe0ff', 0, 46, 40),
    limb(GOLD, 7, ellipse(0, 72, 22)),
    shape('#7fe0ff', 'M-14 40L-7 30H7L14 40L0 55'),
  ],
  amulet: [
    limb(GOLD, 2.5, 'M0 64C-46 10 46 10 0 64'),
    glow('#d06aff', 0, 76, 34),
    oval(GOLD, 0, 77, 18),
    oval('#d06aff', 0, 77, 11),
  ],
  potion: potion('#4ab8ff'),
  healing: potion('#f0384a'),
  scroll: [
    shape('#efe0b4', 'M-24 26H26V88H-24'),
    limb('#d5bf86', 11, 'M-27 25H29M-27 90H29'),
    line('#7a4ab8', 2.6, 'M-14 44H16M-14 55H10M-14 66H16'),
    oval('#c02a34', 14, 78, 6),
  ],
};

const box = [shape(WOOD, 'M-38 66H38L35 99H-35'), both(shape('#6d7480', 'M23 66H30L28 99H21'))];
const chest = [
  ...box,
  shape('#9a6435', 'M-39 66Q-39 38-24 38H24Q39 38 39 66'),
  both(shape('#6d7480', 'M23 38Q31 46 30 66H23Q24 46 17 38')),
];
const basin = [
  shape(STONE, 'M-6 46H6L9 80H-9'),
  shape(STONE, 'M-20 40H20Q16 52 0 52Q-16 52-20 40'),
  shape(STONE, 'M-42 78H42L35 100H-35'),
];

/** By the name of their tile. @type {Record<string, Sprite>} */
export const FIXTURES = {
  closed_chest: { height: 0.52, figure: [...chest, shape(GOLD, 'M-5 60H5V73H-5')] },
  locked_chest: {
    height: 0.52,
    figure: [
      ...chest,
      limb(STEEL, 3, 'M-7 66C-8 50 8 50 7 66'),
      shape(GOLD, 'M-12 65H12V85H-12'),
      line(INK, 3, 'M0 71V79'),
    ],
  },
  open_chest: {
    height: 0.52,
    figure: [
      shape('#5a361c', 'M-34 28H34L37 60H-37'),
      shape('#1e120c', 'M-35 57H35L38 67H-38'),
      ...box,
    ],
  },
  fountain: {
    height: 0.75,
    figure: [
      glow('#4ab8ff', 0, 52, 50),
      ...basin,
      oval('#58c4f8', 0, 78, 39, 5),
      both(line('#b8ecff', 2.2, 'M0 40C2 8 26 16 30 77M0 40C2 22 14 22 15 39')),
    ],
  },
  dry_fountain: { height: 0.75, figure: [...basin, oval('#4a4652', 0, 78, 39, 5)] },
  stairs: {
    height: 0.98,
    figure: [
      shape(STONE, 'M-44 100V40C-44-10 44-10 44 40V100'),
      shape('#07060c', 'M-33 100V42C-33 4 33 4 33 42V100'),
      glow('#58c4f8', 0, 66, 36),
      ...[0, 1, 2, 3].map((step) =>
        flat(
          ['#8d8a96', '#5f6a80', '#3f5470', '#28405c'][step],
          `M${step * 5 - 33} ${93 - step * 7}h${66 - step * 10}v${6 - step}h${step * 10 - 66}`,
        ),
      ),
      both(line(INK, 1.2, 'M33 80H44M33 60H44M33 40H44M27 24L35 15M12 14L16 4')),
      line('#b8ecff', 4, 'M-10 42L0 52L10 42'),
    ],
  },
  trap: {
    height: 0.5,
    figure: [
      oval('#3a2a2a', 0, 95, 50, 7),
      ...[-36, -18, 0, 18, 36].map((x) =>
        shape(STEEL, `M${x - 5} 96L${x} ${66 + Math.abs(x) / 4}L${x + 5} 96`),
      ),
      line('#ff5a48', 2, ellipse(0, 95, 54, 8)),
    ],
  },
  set_piece: {
    height: 0.8,
    figure: [
      glow('#d06aff', 0, 34, 46),
      shape(STONE, 'M-15 64H15L18 92H-18'),
      shape('#a5a2ae', 'M-26 56H26L21 66H-21'),
      shape('#a5a2ae', 'M-25 90H25L28 100H-28'),
      line('#e6b0ff', 1.6, 'M0 70L6 78L0 86L-6 78Z'),
      shape('#d88cff', 'M0 8L13 28L0 50L-13 28'),
      line('#fff', 1, 'M0 8L3 28L0 50M-13 28H13'),
    ],
  },
};

/** For a kind that is newer than this page. @type {Sprite} */
export const STRANGER = {
  height: 0.85,
  figure: [robe('#4a4458', '#2a2634'), oval('#4a4458', 0, 22, 14, 16), eyes('#ffffff', 6, 22)],
};
