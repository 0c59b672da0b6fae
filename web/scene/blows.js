// Shows what a request's events did: cuts, bursts, numbers, and the red edge of being hurt.
import { glow, flat, at } from '../art/pen.js';
import { lettersOf } from './plates.js';
import { PAPER, font, middleOf, write } from './surface.js';

const HERO = 0;
/** @type {Record<string, string>} */
const BURSTS = {
  fire: '#ff7a20',
  cold: '#8fdcff',
  lightning: '#fff27a',
  radiant: '#ffe9a0',
  poison: '#8ae03a',
  acid: '#8ae03a',
};

/** By the id of whom they befell. @param {Entry[]} events */
export function blowsOf(events) {
  /** @type {Map<number, Blow>} */
  const blows = new Map();
  /** @param {number} id */
  const blowTo = (id) => {
    const flags = { isMissed: false, isCritical: false, isSlain: false, hasStruck: false };
    const blow = blows.get(id) ?? { damage: 0, healed: 0, damageType: 'physical', ...flags };
    blows.set(id, blow);
    return blow;
  };
  for (const { type, actor, target, outcome, damage, healed, damage_type } of events) {
    const isFelt = damage || healed || type === 'attack' || type === 'slain';
    if (!isFelt || typeof target !== 'number') continue;
    const blow = blowTo(target);
    blow.damage += damage ?? 0;
    blow.healed += healed ?? 0;
    blow.damageType = damage_type ?? blow.damageType;
    blow.isMissed ||= outcome === 'miss';
    blow.isCritical ||= outcome === 'critical';
    blow.isSlain ||= type === 'slain';
    if (actor && target === HERO) blowTo(actor).hasStruck = true;
  }
  return blows;
}

/** @param {Easel} easel @param {Blow} blow @param {Spot} spot @param {number} age @param {string} color */
function drawNumbers(easel, { damage, healed, isMissed, isCritical }, { x, y }, age, color) {
  const { pen } = easel;
  const size = lettersOf(easel) * (isCritical ? 3 : damage || healed ? 2.3 : 1.4);
  const lines = [
    [
      damage ? `−${damage}${isCritical ? '!' : ''}` : isMissed ? 'miss' : '',
      damage ? color : PAPER,
    ],
    [healed ? `+${healed}` : '', '#7fe98b'],
  ].filter(([text]) => text);
  pen.globalAlpha = Math.min((1 - age) * 4, 1);
  lines.forEach(([text, fill], index) => {
    const spot = { x, y: y - (age + index) * size };
    Object.assign(pen, {
      font: font(size),
      textAlign: 'center',
      strokeStyle: '#120d14',
      lineWidth: 5,
    });
    pen.strokeText(text, spot.x, spot.y);
    write(pen, text, spot, size, fill);
  });
  pen.globalAlpha = 1;
}

/** @param {Pen} pen @param {Blow} blow @param {Box} body @param {number} age */
function drawStrike(pen, { damageType }, body, age) {
  const mark =
    damageType === 'physical'
      ? flat('#fff', 'M40-42Q16 14-42 40Q6 2 40-42')
      : glow(BURSTS[damageType] ?? '#c08aff', 0, 0, 64);
  pen.globalAlpha = 1 - age;
  at({ ...middleOf(body), size: (body.height / 100) * (0.7 + age / 2) }, mark)(pen);
  pen.globalAlpha = 1;
}

/** @param {Easel} easel @param {number} strength */
function drawHurt({ pen, width, height }, strength) {
  const deep = Math.min(width, height) / 6;
  /** From an edge inwards. @param {number} x @param {number} y @param {number} right @param {number} down */
  const redden = (x, y, right, down) => {
    const fade = pen.createLinearGradient(x, y, x + right, y + down);
    fade.addColorStop(0, `rgb(220 20 20 / ${0.42 * strength})`);
    fade.addColorStop(1, 'rgb(220 20 20 / 0)');
    pen.fillStyle = fade;
    pen.fillRect(x, y, right || width, down || height);
  };
  redden(0, 0, deep, 0);
  redden(width, 0, -deep, 0);
  redden(0, height, 0, -deep);
}

/** @param {Easel} easel @param {Placed[]} placed @param {Moment} moment */
export function drawBlows(easel, placed, { age, isStill, blows }) {
  if (age >= 1) return;
  for (const { monster, body } of placed) {
    const blow = monster && blows.get(monster.id);
    if (!blow) continue;
    if (blow.damage > 0 && !isStill && age < 0.4) drawStrike(easel.pen, blow, body, age / 0.4);
    drawNumbers(easel, blow, middleOf(body), age, '#ffe680');
  }
  const suffered = blows.get(HERO);
  if (!suffered) return;
  if (suffered.damage > 0 && !isStill) drawHurt(easel, 1 - age);
  drawNumbers(easel, suffered, { x: easel.width * 0.3, y: easel.height * 0.86 }, age, '#ff6a5a');
}
