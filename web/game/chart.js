// Draws a survey. However long the game, it has at most COLUMNS points.
import { svg } from '../base/dom.js';
import { MARK } from './survey.js';

const COLUMNS = 500;
// Where each lane lies, in hundredths of the height.
const [TOP, BOTTOM, FIGHTS, NOTES] = [20, 76, 80, 91];

/** Each column has the lowest HP of its turns, and all their marks. @param {Survey} survey @param {number} span */
function columnsOf({ length, hp, score, marks }, span) {
  const stride = Math.ceil(span / COLUMNS);
  return Array.from({ length: Math.ceil(length / stride) }, (_, index) => {
    const [from, to] = [index * stride, Math.min((index + 1) * stride, length)];
    return {
      x: ((to - 1) / span) * 100,
      hp: Math.min(...hp.subarray(from, to)),
      score: score[to - 1],
      marks: marks.subarray(from, to).reduce((all, each) => all | each),
    };
  });
}

/** @param {Survey} survey @param {number} span */
function floorBands({ length, floor }, span) {
  const floors = floor.subarray(0, length);
  return [...new Set(floors)].map((depth) => {
    const from = floors.indexOf(depth);
    const width = floors.lastIndexOf(depth) + 1 - from;
    const box = { x: `${(from / span) * 100}%`, width: `${(width / span) * 100}%` };
    const shade = depth % 2 === 0 && svg('rect', { width: '100%', height: '100%' });
    const word = from === 0 && width > span / 6 && 'Floor ';
    return svg('svg', box, shade, svg('text', { class: 'dim', x: 3, y: 12 }, word, depth));
  });
}

/** @param {Survey} survey @param {number} lastTurn */
export function drawChart(survey, lastTurn) {
  const span = Math.max(1, lastTurn);
  const columns = columnsOf(survey, span);
  const marked = (/** @type {number} */ mark) => columns.filter(({ marks }) => marks & mark);
  const curve = (/** @type {'hp' | 'score'} */ name) => {
    const most = Math.max(1, ...columns.map((column) => column[name]));
    return columns.map((each) => `${each.x},${BOTTOM - (each[name] / most) * (BOTTOM - TOP)}`);
  };
  /** @param {'blow' | 'note'} name @param {number} y */
  const ticks = (name, y) => {
    const strokes = marked(MARK[name]).map(({ x }) => `M${x},${y}v8h.1v-8z`);
    return svg('path', { class: name, d: strokes.join('') });
  };
  /** @param {'level' | 'death'} name @param {string} sign */
  const signs = (name, sign) =>
    marked(MARK[name]).map(({ x }) => svg('text', { class: name, x: `${x}%`, y: '74%' }, sign));
  const ground = [`${columns.at(-1)?.x ?? 0},${BOTTOM}`, `0,${BOTTOM}`];
  return [
    floorBands(survey, span),
    svg(
      'svg',
      { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
      svg('polygon', { points: [...curve('hp'), ...ground].join(' ') }),
      svg('polyline', { class: 'hp', points: curve('hp').join(' ') }),
      svg('polyline', { class: 'score', points: curve('score').join(' ') }),
      ticks('blow', FIGHTS),
      ticks('note', NOTES),
    ),
    signs('level', '▲'),
    signs('death', '✕'),
  ];
}
