// What several figures share. A weapon points up from its grip, which is at 0, 0.
import {
  BONE,
  GOLD,
  INK,
  STEEL,
  WOOD,
  at,
  both,
  dot,
  flat,
  glow,
  group,
  limb,
  line,
  oval,
  shape,
} from './pen.js';

export const sword = (blade = STEEL) =>
  group(
    shape(blade, 'M-3-5V-38L0-45L3-38V-5'),
    limb(WOOD, 3, 'M0-3V6'),
    limb(GOLD, 2.6, 'M-7-5H7'),
  );
export const axe = (blade = STEEL) =>
  group(limb(WOOD, 3.4, 'M0 18V-44'), both(shape(blade, 'M2-38L12-47Q20-34 12-21L2-29')));
export const spear = () =>
  group(limb(WOOD, 2.6, 'M0 34V-44'), shape(STEEL, 'M0-60L5-45L0-40L-5-45'));
export const mace = (head = STEEL) =>
  group(
    limb(WOOD, 3.4, 'M0 8V-28'),
    shape(head, 'M0-44L4-39L10-38L8-32L10-26L4-25L0-21L-4-25L-10-26L-8-32L-10-38L-4-39'),
  );

/** @param {string} light */
export const staff = (light) =>
  group(
    limb(WOOD, 3, 'M0 40V-36M0-36Q-9-42-5-51M0-36Q9-42 5-51'),
    glow(light, 0, -46, 17),
    oval(light, 0, -46, 4.5),
    dot('#fff', -1, -47, 1.8),
  );

/** @param {number} x @param {number} y of its foot */
export const flame = (x, y, size = 1, [outer, inner] = ['#ff6a1f', '#ffe066']) =>
  at(
    { x, y, size },
    glow(outer, 0, -8, 17),
    flat(outer, 'M0 0C-10 0-9-10-5-15L-3-11Q-4-19 2-24Q1-17 6-12C10-7 8 0 0 0'),
    flat(inner, 'M0-1C-6-2-4-8 0-14C1-9 7-3 0-1'),
  );

/** @param {string} light of its eyes @param {number} y */
export const skull = (light, y, size = 1) =>
  at(
    { y, size },
    shape(BONE, 'M-11 2C-14-16 14-16 11 2L7 6V13H-7V6'),
    both(dot(INK, 5, 0, 3.8), glow(light, 5, 0, 7), dot(light, 5, 0, 1.6)),
    flat(INK, 'M0 3L2 7H-2'),
    line(INK, 0.9, 'M-7 9.5H7M-3.5 8V13M0 8V13M3.5 8V13'),
  );

/** @param {string} color @param {string} boots @param {number} width @param {number} hips */
export const legs = (color, boots, width, hips = 64) =>
  both(
    limb(color, width, `M7 ${hips}L12 ${(hips + 100) / 2}L12 94`),
    shape(boots, `M${12 - width / 2} 90H${12 + width / 2}L${17 + width / 2} 99H${11 - width / 2}`),
  );

/** @param {string} color @param {string} trim */
export const robe = (color, trim) =>
  group(
    shape(color, 'M-15 33Q0 27 15 33L18 60L27 98Q0 103-27 98L-18 60'),
    line(trim, 2.6, 'M0 40V99M-25 95Q0 100 25 95'),
    line('#0004', 1.3, 'M-9 66L-14 93M9 66L14 93'),
  );

/** @param {number} x @param {number} y */
export const claws = (x, y, degrees = 0, color = BONE) =>
  at({ x, y, degrees }, limb(color, 1.6, 'M-2 0Q-7 4-6 10M0 0V12M2 0Q7 4 6 10'));

/** @param {string} color @param {number} y of the shoulders @param {number} wide */
export const torso = (color, y, wide, waist = 68) =>
  shape(
    color,
    `M${-wide} ${y + 4}Q0 ${y - 7} ${wide} ${y + 4}Q${wide} ${y + 20} ${wide * 0.62} ${waist}H${-wide * 0.62}Q${-wide} ${y + 20} ${-wide} ${y + 4}`,
  );

/** @param {string} color */
export const kilt = (color, y = 62, wide = 15) =>
  group(
    shape(
      color,
      `M${-wide} ${y}H${wide}L${wide + 3} ${y + 15}L7 ${y + 12}L0 ${y + 19}L-7 ${y + 12}L${-wide - 3} ${y + 15}`,
    ),
    limb('#3a2618', 3, `M${-wide} ${y}H${wide}`),
    oval(GOLD, 0, y, 2.8),
  );
