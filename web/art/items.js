// The things that a hero can carry.
import {
  BONE,
  GOLD,
  INK,
  STEEL,
  WOOD,
  at,
  both,
  ellipse,
  flat,
  glow,
  group,
  limb,
  line,
  oval,
  shape,
} from './pen.js';
import { axe, flame, mace, spear, staff, sword } from './parts.js';

const LEATHER = '#96602f';

/** @param {Stroke[]} strokes Drawn from their grip, as in parts.js. */
const weapon = (size = 1.9, ...strokes) => [
  at({ x: -11 * size, y: 52 + 17 * size, size, degrees: 32 }, ...strokes),
];

/** @param {string} light */
const wand = (light) => [at({ x: -4, y: 56, degrees: 32 }, staff(light))];

/** @param {number} reach */
const bow = (reach, color = WOOD) =>
  group(
    line(BONE, 1.4, `M-6 ${-reach}V${reach}`),
    limb(color, 4.5, `M-6 ${-reach}Q34 0-6 ${reach}`),
  );

/** @param {number} size */
const crossbow = (size) => [
  at(
    { y: 56, size, degrees: -50 },
    limb(WOOD, 8, 'M-42 0H22'),
    bow(32, STEEL),
    shape(STEEL, 'M24-5L38 0L24 5'),
  ),
];

/** @param {string} color @param {Stroke[]} details */
const armor = (color, ...details) => [
  shape(color, 'M-14 22Q0 34 14 22L40 32L36 54L25 50L22 94H-22L-25 50L-36 54L-40 32'),
  ...details,
];

/** Rows across a breast. @param {string} color @param {number} width @param {string} link 8 wide. */
const rows = (color, width, link) =>
  line(color, width, [44, 55, 66, 77].map((y) => `M-20 ${y}${link.repeat(5)}`).join(''));
const belt = limb('#3a2618', 4, 'M-22 84H22');
const pauldrons = both(oval(STEEL, 31, 36, 14, 11));

/** @param {string} outline @param {string} field */
const shield = (outline, field) => [
  shape(STEEL, outline),
  at({ y: 10, size: 0.82 }, shape(field, outline)),
  line(GOLD, 5, 'M0 38V78M-15 52H15'),
];

/** @param {string} gem */
const ring = (gem) => [
  glow(gem, 0, 46, 40),
  limb(GOLD, 7, ellipse(0, 72, 22)),
  shape(gem, 'M-17 38L-9 26H9L17 38L0 56'),
];

/** @param {string} gem */
const amulet = (gem) => [
  limb(GOLD, 2.5, 'M0 64C-46 10 46 10 0 64'),
  glow(gem, 0, 74, 30),
  oval(GOLD, 0, 77, 20),
  oval(gem, 0, 77, 13),
];

const ROUND = 'C40 54 32 98 0 98C-32 98-40 54-9 42';
const CONE = 'L30 90Q32 98 22 98H-22Q-32 98-30 90L-9 42';
const SLIM = 'L17 50V92Q0 104-17 92V50L-9 42';

/** @param {string} color @param {Stroke[]} marks */
const potion = (color, flask = ROUND, ...marks) => [
  glow(color, 0, 64, 40),
  shape('#c9e4ee', `M-9 20H9V42${flask}`),
  at({ y: 15, size: 0.81 }, flat(color, `M9 42${flask}`)),
  shape(WOOD, 'M-10 10H10L8 24H-8'),
  ...marks,
];

/** @param {number[]} places */
const healing = (...places) =>
  potion('#f0384a', ROUND, ...places.map((x) => line('#fff', 3.4, `M${x - 4} 73h8m-4-4v8`)));

/** @param {string} ink @param {string} rune */
const scroll = (ink, rune) => [
  shape('#efe0b4', 'M-24 26H26V88H-24'),
  limb('#d5bf86', 11, 'M-27 25H29M-27 90H29'),
  at({ x: 1, y: 57 }, line(ink, 4, rune)),
];

/** @type {Record<string, Stroke[]>} */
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
  dagger: weapon(1.2, sword()),
  ember_dagger: weapon(1.2, glow('#ff7a20', 0, -22, 30), sword('#ffa04a')),
  viper_fang: weapon(1.3, glow('#6dff8a', 0, -22, 28), sword('#8ae070')),
  shortsword: weapon(1.55, sword()),
  longsword: weapon(1.9, sword()),
  greatsword: weapon(2.1, sword('#e4ecf4'), limb(GOLD, 2.6, 'M-11-9L-7-5H7L11-9')),
  flame_tongue: weapon(1.9, flame(0, -14, 1.4), sword('#ffc060')),
  scimitar: weapon(
    1.8,
    shape(STEEL, 'M-2-5Q2-28-8-46Q14-32 4-5'),
    limb(GOLD, 2.6, 'M-6-5H7M0-4V6'),
  ),
  rapier: weapon(1.8, limb(STEEL, 1.4, 'M0-5V-48'), limb(GOLD, 1.8, 'M-6-5H6Q10 6 0 7V-5')),
  mace: weapon(1.8, mace()),
  mace_of_dawn: weapon(1.8, glow('#ffe9a0', 0, -32, 22), mace(GOLD)),
  warhammer: weapon(1.8, limb(WOOD, 3.4, 'M0 8V-30'), shape(STEEL, 'M-12-41H12V-27H-12')),
  battleaxe: weapon(1.35, axe()),
  greataxe: weapon(1.6, axe('#7c8796')),
  spear: [at({ x: -6, y: 62, size: 1.15, degrees: 32 }, spear())],
  quarterstaff: [limb(WOOD, 6, 'M-28 96L28 8'), limb(BONE, 7, 'M-5 60L5 44')],
  staff_of_focus: wand('#7fe0ff'),
  staff_of_power: wand('#ff5ad0'),
  shortbow: [at({ y: 60, degrees: -30 }, bow(33))],
  longbow: [at({ y: 52, degrees: -30 }, bow(50, '#b07a3c'))],
  hand_crossbow: crossbow(0.8),
  light_crossbow: crossbow(1.15),
  leather: armor(LEATHER, belt),
  studded_leather: armor(LEATHER, rows(STEEL, 3.4, 'm4 0v0m4 0'), belt),
  chain_shirt: armor('#98a2b0', rows('#3a4250', 2.4, 'm3 0h2m3 0')),
  chain_mail: armor('#76808e', rows('#d8e0ea', 2.4, 'm3 0h2m3 0'), belt),
  scale_mail: armor('#c09a4a', rows('#5a4018', 1.6, 'q4 10 8 0')),
  splint: armor('#8a94a2', rows(INK, 1.6, 'm4-3v8m4-5'), belt),
  half_plate: armor(LEATHER, shape(STEEL, 'M-22 38H22L18 68L0 74L-18 68'), pauldrons),
  plate: armor('#dbe3ec', line(GOLD, 2.4, 'M0 32V74M-21 74H21M-21 84H21'), pauldrons),
  shield: shield('M-32 22H32Q38 78 0 98Q-38 78-32 22', '#2f56a8'),
  tower_shield: shield('M-29 10Q0 0 29 10V94Q0 104-29 94', '#a82622'),
  ring_of_protection: ring('#7fe0ff'),
  ring_of_accuracy: ring('#6dff8a'),
  ring_of_might: ring('#f0384a'),
  ring_of_fire_resistance: ring('#ff9a2e'),
  ring_of_free_action: ring('#ffffff'),
  ring_of_shadows: ring('#5a5078'),
  ring_of_wizardry: ring('#d06aff'),
  amulet_of_warding: amulet('#5a8ff0'),
  amulet_of_mending: amulet('#f0384a'),
  amulet_of_purity: amulet('#ffffff'),
  amulet_of_courage: amulet('#ff9a2e'),
  amulet_of_keen_sight: amulet('#6dff8a'),
  amulet_of_the_grave: amulet('#5a3a78'),
  potion_of_healing: healing(0),
  potion_of_greater_healing: healing(-7, 7),
  potion_of_superior_healing: healing(-13, 0, 13),
  antidote: potion('#4cc860', SLIM),
  potion_of_heroism: potion('#f0bd45', CONE),
  potion_of_speed: potion('#f4f04a', SLIM),
  potion_of_invisibility: potion('#b0a4e8', SLIM),
  potion_of_might: potion('#c03ad0', CONE),
  potion_of_stoneskin: potion('#7a7468', CONE),
  potion_of_clarity: potion('#4ab8ff'),
  alchemists_fire: potion('#ff7a20', ROUND, flame(0, 12)),
  scroll_of_burning_hands: scroll('#d8481a', 'M0 16V-16M0 16L-14-10M0 16L14-10'),
  scroll_of_magic_missile: scroll('#7a4ab8', 'M-14-12H6M-8 0H14M-14 12H6'),
  scroll_of_sleep: scroll('#2f56a8', 'M-11-13H11L-11 13H11'),
  scroll_of_misty_step: scroll('#2a8a9a', 'M-15-6q7-10 15 0t15 0M-15 9q7-10 15 0t15 0'),
  scroll_of_scorching_ray: scroll('#d8481a', 'M-13 14L13-14H0M13-14V0'),
  scroll_of_fireball: scroll('#c02a24', ellipse(0, 0, 14) + ellipse(0, 0, 4)),
  scroll_of_lightning_bolt: scroll('#9a6a00', 'M6-17L-9 2H9L-6 18'),
  scroll_of_hold_monster: scroll('#7a4ab8', 'M-13-13H13V13H-13ZM0-13V13'),
  scroll_of_enchant_weapon: scroll('#2a7a3a', 'M0-17V17M-9 7H9'),
  scroll_of_enchant_armor: scroll('#2a7a3a', 'M-12-13H12Q13 9 0 16Q-13 9-12-13'),
};

/** For a kind that is newer than this page. */
export const SACK = [
  shape('#b8945a', 'M-14 28H14L8 44C44 60 38 98 0 98S-44 60-8 44'),
  limb(WOOD, 4, 'M-10 44H10'),
];
