// Name plates, signs at the edges, and prices, each where it covers no monster and no other.
import { GOLD, flat, line } from '../art/pen.js';
import { pictureFor } from '../art/pictures.js';
import { monsterSprite } from '../art/sprites.js';
import { nameOf } from '../base/manual.js';
import { DANGER, PAPER, clamp, holds, measure, middleOf, panel, write } from './surface.js';

const GAP = 4;
const PIPS = 4;
/** @type {Record<string, [number, string]>} */
const BANDS = {
  unhurt: [4, '#7fd98b'],
  wounded: [3, '#e8d45a'],
  badly_wounded: [2, '#ffa04a'],
  near_death: [1, '#ff6a5a'],
};

/** The size of a plate's letters. @param {Easel} easel */
export const lettersOf = ({ width, height }) =>
  Math.round(clamp(Math.min(width / 56, height / 34), 11, 15));

/** @param {Monster} monster @param {Manual} manual */
export function stateOf({ intent, conditions, aware }, manual) {
  if (intent) return `${nameOf(manual.intents, intent.kind)}!`;
  const names = conditions.map(({ kind }) => nameOf(manual.conditions, kind));
  if (names.length === 0) return aware ? '' : 'Unaware';
  return names.length > 1 ? `${names[0]} +${names.length - 1}` : names[0];
}

/** @param {Box} one @param {Box} other */
const overlap = (one, other) =>
  one.x < other.x + other.width + GAP / 2 &&
  other.x < one.x + one.width + GAP / 2 &&
  one.y < other.y + other.height + GAP / 2 &&
  other.y < one.y + one.height + GAP / 2;

/** Takes the free place nearest to a wish. That is the wish, or lies against something taken.
 * @param {Easel} easel @param {Box[]} taken @param {Box} wish @param {number} reach */
function claim(easel, taken, { x, y, width, height }, reach = Infinity) {
  const xs = [x, ...taken.flatMap((box) => [box.x - width - GAP, box.x + box.width + GAP])];
  const ys = [y, ...taken.flatMap((box) => [box.y - height - GAP, box.y + box.height + GAP])];
  let best = null;
  for (const top of ys.map((each) => Math.round(clamp(each, GAP, easel.height - height - GAP)))) {
    for (const left of xs.map((each) => Math.round(clamp(each, GAP, easel.width - width - GAP)))) {
      const [distance, box] = [Math.hypot(left - x, top - y), { x: left, y: top, width, height }];
      if (distance < reach && !taken.some((other) => overlap(box, other)))
        [best, reach] = [box, distance];
    }
  }
  if (best) taken.push(best);
  return best;
}

/** Over its head, or at the edge that it is beyond. @param {Easel} easel @param {Monster} monster @param {Box | undefined} body @param {number} width @param {number} height */
function wishOf(easel, { ahead, right }, body, width, height) {
  if (body) return { x: middleOf(body).x - width / 2, y: body.y - height - 2 * GAP, width, height };
  const x = ((Math.sign(right) + 1) / 2) * (easel.width - width);
  return { x, y: easel.height * (ahead < 0 ? 1 : ahead > 0 ? 0.42 : 0.6), width, height };
}

/** Where there is no room for every name, the farthest monsters get only their health.
 * @param {Easel} easel @param {Sight} sight @param {Placed[]} placed @param {Box[]} taken */
export function layPlates(easel, { state, manual, target }, placed, taken) {
  const unit = lettersOf(easel);
  const { pen } = easel;
  const standing = placed.filter(({ monster, isSlain }) => monster && !isSlain);
  /** @param {Monster} monster */
  const bodyOf = (monster) => standing.find((prop) => prop.monster === monster)?.body;
  /** @param {Monster} monster */
  const rank = (monster) =>
    Math.hypot(monster.ahead, monster.right) +
    (bodyOf(monster) ? 0 : 3) -
    (monster.intent || monster.id === target ? 3 : 0);
  taken.push(...standing.map(({ body }) => body));
  return state.monsters
    .toSorted((one, other) => rank(one) - rank(other))
    .flatMap((monster) => {
      const body = bodyOf(monster);
      const name = measure(pen, monster.name, unit) + (monster.champion ? unit * 1.2 : 0);
      const words = Math.max(name, unit * 3.1 + measure(pen, stateOf(monster, manual), unit - 1));
      for (const text of [words, 0]) {
        const width = (text || unit * 2.7) + unit * (body ? 3.2 : 4.6);
        const box = claim(
          easel,
          taken,
          wishOf(easel, monster, body, width, unit * (text ? 2.7 : 2.2)),
        );
        if (box) return [{ box, monster, body, isBrief: !text }];
      }
      return [];
    });
}

/** Ties a plate to its monster. @param {Pen} pen @param {Plate} plate */
function drawLeader(pen, { box, body }) {
  if (!body) return;
  /** @param {Spot} spot @param {Box} within */
  const nearest = ({ x, y }, within, inset = 0) => ({
    x: clamp(x, within.x + within.width * inset, within.x + within.width * (1 - inset)),
    y: clamp(y, within.y + (within.height * inset) / 2, within.y + within.height * (1 - inset)),
  });
  const to = nearest(middleOf(box), body, 0.3);
  const from = nearest(to, box);
  const isOverhead = from.x === to.x && body.y - from.y < 3 * GAP && from.y < body.y;
  line('#f4eee2c0', 1.5, `M${from.x} ${from.y}L${to.x} ${isOverhead ? body.y : to.y}`)(pen);
}

/** Draws a shape whose unit is one letter. @param {Pen} pen @param {Spot} spot @param {number} unit @param {Stroke} stroke */
function stamp(pen, { x, y }, unit, stroke, angle = 0) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(unit / 10, unit / 10);
  stroke(pen);
  pen.restore();
}

/** @param {Easel} easel @param {Sight} sight @param {Plate} plate */
function drawPlate(easel, { manual, target }, { box, monster, body, isBrief }) {
  const { pen, density } = easel;
  const unit = lettersOf(easel);
  const edge =
    monster.id === target ? PAPER : monster.intent ? DANGER : monster.champion ? GOLD : undefined;
  panel(pen, box, edge, monster.intent ? '#3a0c08e8' : undefined);
  const { y } = middleOf(box);
  let x = box.x + unit * 0.25;
  if (!body) {
    const spot = { x: monster.right > 0 ? box.x + box.width - unit : x + unit * 0.75, y };
    stamp(
      pen,
      spot,
      unit,
      flat(DANGER, 'M0-7L6 5L0 2L-6 5'),
      Math.atan2(monster.right, monster.ahead),
    );
    if (monster.right <= 0) x += unit * 1.4;
  }
  const face = unit * 2.2;
  pen.drawImage(
    pictureFor(monsterSprite(monster.kind).figure, face * density),
    x,
    y - face / 2,
    face,
    face,
  );
  x += unit * 2.4;

  const [full, color] = BANDS[monster.health] ?? BANDS.unhurt;
  const lower = isBrief ? y : y + unit * 0.62;
  for (let pip = 0; pip < PIPS; pip++) {
    const tall = pip < full ? unit * 0.5 : 2;
    pen.fillStyle = pip < full ? color : '#7a7088';
    pen.fillRect(x + pip * unit * 0.7, lower - tall / 2, unit * 0.56, tall);
  }
  if (isBrief) return;
  const stateColor = monster.intent ? '#ffc8a8' : '#b8cdf0';
  write(
    pen,
    stateOf(monster, manual),
    { x: x + unit * 3.1, y: lower },
    unit - 1,
    stateColor,
    'left',
  );
  const upper = { x, y: y - unit * 0.52 };
  if (monster.champion) {
    stamp(pen, upper, unit, flat(GOLD, 'M1 4L0-4L3-1L5-5L7-1L10-4L9 4'));
    upper.x += unit * 1.2;
  }
  write(pen, monster.name, upper, unit, monster.champion ? GOLD : PAPER, 'left');
}

/** Corners round the chosen target. @param {Pen} pen @param {Box} box */
function drawTarget(pen, { x, y, width, height }) {
  const arm = Math.min(width, height) / 4;
  const [right, bottom] = [x + width, y + height];
  const corners =
    `M${x} ${y + arm}V${y}h${arm}M${right} ${y + arm}V${y}h${-arm}` +
    `M${x} ${bottom - arm}V${bottom}h${arm}M${right} ${bottom - arm}V${bottom}h${-arm}`;
  line('#000a', 4.5, corners)(pen);
  line(PAPER, 2, corners)(pen);
}

/** @param {Easel} easel @param {Sight} sight @param {Plate[]} plates */
export function drawPlates(easel, sight, plates) {
  for (const plate of plates) drawLeader(easel.pen, plate);
  for (const plate of plates) drawPlate(easel, sight, plate);
  const chosen = plates.find(({ monster }) => monster.id === sight.target);
  if (chosen) drawTarget(easel.pen, chosen.body ?? chosen.box);
}

/** The prices of wares and the names of set pieces, where there is room near them.
 * @param {Easel} easel @param {Placed[]} placed @param {Box[]} taken */
export function drawLabels(easel, placed, taken) {
  const unit = lettersOf(easel);
  taken.push(...placed.filter(({ label }) => label).map(({ body }) => body));
  for (const { label, body, spans, isLoose, isRemembered } of placed.toReversed()) {
    const middle = middleOf(body);
    if (!label || isRemembered || !spans.some((span) => holds(span, middle))) continue;
    const width = measure(easel.pen, label, unit) + unit;
    const height = unit * 1.6;
    const y = isLoose ? body.y + body.height + GAP : body.y - height - GAP;
    const box = claim(easel, taken, { x: middle.x - width / 2, y, width, height }, 5 * unit);
    if (!box) continue;
    panel(easel.pen, box);
    write(easel.pen, label, middleOf(box), unit, isLoose ? GOLD : '#d8bcff');
  }
}
