// What is fixed to the frame of the view: the compass, and the warning of an intent.
import { GOLD, INK, flat } from '../art/pen.js';
import { nameOf } from '../base/manual.js';
import { threats } from '../base/places.js';
import { shortest } from './camera.js';
import { lettersOf } from './plates.js';
import { DANGER, measure, middleOf, panel, write } from './surface.js';

const HAZARD = 4;

/** Gives the room that it takes. @param {Easel} easel @param {number} angle */
export function drawCompass(easel, angle) {
  const unit = lettersOf(easel);
  const box = {
    x: easel.width / 2 - unit * 5,
    y: HAZARD + 2,
    width: unit * 10,
    height: unit * 1.8,
  };
  const { x, y } = middleOf(box);
  panel(easel.pen, box, '#5a506880', '#0e0b12b0');
  [...'N·E·S·W·'].forEach((letter, index) => {
    const off = shortest((index * Math.PI) / 4 - angle) / (Math.PI / 2);
    const isAhead = Math.abs(off) < 0.25;
    if (Math.abs(off) > 1.1) return;
    const spot = { x: x + off * unit * 3.7, y: y + 1 };
    write(easel.pen, letter, spot, unit * (isAhead ? 1.25 : 0.9), isAhead ? GOLD : '#aca2b6');
  });
  return box;
}

/** Says what is about to strike the hero, if anything is. @param {Sight} sight */
export function warningOf({ state, manual }) {
  const names = threats(state).map(({ intent }) => nameOf(manual.intents, intent?.kind ?? ''));
  if (names.length === 0 || state.status !== 'playing') return '';
  return `${names.length > 1 ? `${names.length} attacks` : names[0]} will strike your tile!`;
}

/** A striped frame and a banner. Gives the room that it takes. @param {Easel} easel @param {string} text @param {Box} compass */
export function drawWarning(easel, text, compass) {
  const { pen } = easel;
  pen.save();
  Object.assign(pen, {
    lineWidth: HAZARD * 2,
    lineCap: 'butt',
    lineJoin: 'miter',
    strokeStyle: INK,
  });
  pen.strokeRect(0, 0, easel.width, easel.height);
  pen.setLineDash([18, 14]);
  Object.assign(pen, { strokeStyle: '#ff6a2a' }).strokeRect(0, 0, easel.width, easel.height);
  pen.restore();

  const unit = lettersOf(easel) * 1.15;
  const width = measure(pen, text, unit) + unit * 3.2;
  const box = {
    x: (easel.width - width) / 2,
    y: compass.y + compass.height + 4,
    width,
    height: unit * 2,
  };
  const [x, y] = [box.x + unit * 1.3, middleOf(box).y];
  panel(pen, box, DANGER, '#8a1a0cf0');
  flat('#ffd84a', `M${x} ${y - unit * 0.7}l${unit * 0.8} ${unit * 1.35}h${-unit * 1.6}`)(pen);
  write(pen, '!', { x, y: y + unit * 0.2 }, unit * 0.9, INK);
  write(pen, text, { x: x + unit * 1.2, y: y + 1 }, unit, '#fff', 'left');
  return box;
}
