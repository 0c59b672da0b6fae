// What stands in a dungeon: chests, fountains, stairs, traps and set pieces.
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
  flat,
  glow,
  group,
  limb,
  line,
  oval,
  shape,
} from './pen.js';
import { flame, skull, sword } from './parts.js';

const STONE = '#8d8a96';
const PALE = '#a5a2ae';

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

const pedestal = group(
  shape(STONE, 'M-15 64H15L18 92H-18'),
  shape(PALE, 'M-26 56H26L21 66H-21'),
  shape(PALE, 'M-25 90H25L28 100H-28'),
);

/** @param {Stroke[]} figure @returns {Sprite} */
const piece = (...figure) => ({ height: 0.85, figure });

/** Lies on the floor, inside a red ring. @param {Stroke[]} strokes @returns {Sprite} */
const trap = (...strokes) => ({
  height: 0.62,
  figure: [dot('#1a1016', 0, 92, 52, 10), line('#ff5a48', 2.6, ellipse(0, 92, 54, 11)), ...strokes],
});

/** @param {string} color @param {string} rune */
const glyph = (color, rune) => trap(glow(color, 0, 68, 36), at({ y: 66 }, limb(color, 3.4, rune)));

/** By the name of their tile. @type {Record<string, Sprite>} */
export const FIXTURES = {
  closed_chest: { height: 0.6, figure: [...chest, shape(GOLD, 'M-5 60H5V73H-5')] },
  locked_chest: {
    height: 0.6,
    figure: [
      ...chest,
      limb(STEEL, 3, 'M-7 66C-8 50 8 50 7 66'),
      shape(GOLD, 'M-12 65H12V85H-12'),
      line(INK, 3, 'M0 71V79'),
    ],
  },
  open_chest: {
    height: 0.6,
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
    height: 0.8,
    figure: [
      glow('#58c4f8', 0, 50, 50),
      limb('#c8f0ff', 5, 'M-15 34L0 48L15 34M-15 52L0 66L15 52'),
    ],
  },
  trap: glyph('#ff5a48', 'M0-18V6M0 16v0'),
  set_piece: piece(
    glow('#d06aff', 0, 34, 46),
    pedestal,
    shape('#d88cff', 'M0 8L13 28L0 50L-13 28'),
  ),
};

/** @type {Record<string, Sprite>} */
export const TRAPS = {
  dart: trap(
    shape(STONE, 'M-26 86H26L34 97H-34'),
    limb(STEEL, 2.4, 'M-24 70H22L13 64M22 70L13 76'),
    shape('#e03a3a', 'M-16 70L-30 62V78'),
  ),
  pit: trap(
    ...[-36, -18, 0, 18, 36].map((x) =>
      shape(STEEL, `M${x - 5} 95L${x} ${64 + Math.abs(x) / 4}L${x + 5} 95`),
    ),
  ),
  gas: trap(
    line(STEEL, 2.6, 'M-24 87V97M-8 85V99M8 85V99M24 87V97'),
    glow('#8ae03a', -12, 72, 28),
    glow('#8ae03a', 12, 56, 32),
  ),
  fire_glyph: glyph('#ff7a20', 'M0-20L18 14H-18ZM0 0V6'),
  alarm_glyph: glyph('#ffe14a', 'M-17 10Q-11 4-11-6C-11-22 11-22 11-6Q11 4 17 10ZM0 17v0'),
  teleport_glyph: glyph('#c08aff', 'M0 0C8-4 8 10-2 10C-16 8-12-14 2-14C22-12 20 16 2 19'),
  needle: {
    height: 0.6,
    figure: [shape('#ff5a48', 'M0 2L19 33H-19'), line(INK, 3.4, 'M0 14V22M0 28v0')],
  },
};

/** @type {Record<string, Sprite>} */
export const SET_PIECES = {
  three_gifts: piece(
    glow(GOLD, 0, 38, 42),
    pedestal,
    shape('#3a8ad8', 'M-16 28H16V55H-16'),
    limb(GOLD, 3, 'M0 55V27C-22 10-10 8 0 27C22 10 10 8 0 27M-15 40H15'),
  ),
  guarded_vault: piece(
    shape('#59616d', 'M-34 100V34Q0-2 34 34V100'),
    shape(INK, 'M-25 94V38Q0 12 25 38V94'),
    glow(GOLD, 0, 70, 34),
    shape(GOLD, 'M-14 88L-17 64L-7 73L0 60L7 73L17 64L14 88'),
    limb(STEEL, 2, 'M-15 31V94M0 25V94M15 31V94M-25 50H25'),
  ),
  duelling_ring: piece(
    limb('#c8a060', 3, ellipse(0, 90, 50, 10)),
    glow('#ff5a48', 0, 54, 42),
    both(at({ x: 22, y: 34, size: 1.5, degrees: 214 }, sword())),
  ),
  blood_altar: piece(
    shape('#5a5260', 'M-34 66H34L38 100H-38'),
    shape(STONE, 'M-44 56H44L40 68H-40'),
    flat('#c8182c', 'M-24 56H26V72Q22 80 18 66L10 68V88Q5 96 1 86V68L-12 66Q-16 86-20 66'),
    both(limb(BONE, 5, 'M35 54V42'), flame(35, 39, 0.6)),
    skull('#ff4040', 42),
  ),
  shrine_of_vigor: piece(
    glow('#ff5a6a', 0, 32, 42),
    pedestal,
    shape('#f0485a', 'M0 52C-40 24-12 2 0 22C12 2 40 24 0 52'),
  ),
  shrine_of_mastery: piece(
    glow('#7fe0ff', 0, 30, 42),
    pedestal,
    shape('#aef0ff', 'M0 4L7 22L25 29L7 36L0 53L-7 36L-25 29L-7 22'),
  ),
  forge: piece(
    flame(0, 52, 1.5),
    shape(WOOD, 'M-24 82H24L27 100H-27'),
    shape('#6d7480', 'M-48 52H36V63L14 68L22 83H-22L-14 68Q-38 66-48 52'),
    limb('#ffd070', 4, 'M-22 49H20'),
  ),
  gong: piece(
    limb('#8a2a20', 6, 'M-38 98V12M38 98V12M-47 15H47'),
    line(BONE, 1.4, 'M-10 18V30M10 18V30'),
    oval('#d8a030', 0, 54, 28),
    line('#8a5a14', 1.6, ellipse(0, 54, 19)),
    oval('#ffdc70', 0, 54, 8),
  ),
  scrying_pool: piece(
    basin[2],
    glow('#3af0c8', 0, 56, 46),
    oval('#3ad0b8', 0, 78, 39, 5),
    shape('#d8fff4', 'M-24 44Q0 20 24 44Q0 68-24 44'),
    oval('#14786a', 0, 44, 8),
  ),
  black_tome: piece(
    glow('#8ae03a', 0, 32, 44),
    pedestal,
    shape('#2a2234', 'M-20 8H20V55H-20'),
    line(GOLD, 2, 'M-14 9V54'),
    skull('#8ae03a', 29, 0.8),
  ),
  wheel_of_fortune: piece(
    limb(WOOD, 6, 'M-22 98L0 46L22 98'),
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((part) =>
      at(
        { y: 44, degrees: part * 45 },
        shape(part % 2 ? GOLD : '#b8283a', 'M0 0H34A34 34 0 0 1 24 24'),
      ),
    ),
    oval(STEEL, 0, 44, 5),
    shape('#fff', 'M-6 2H6L0 16'),
  ),
};
